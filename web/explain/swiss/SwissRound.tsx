import { createMemo, For, type JSX, Show, untrack } from 'solid-js'
import type { SwissField } from '../../../core/explain/basis'
import { diffBetween } from '../../../core/explain/swiss/diff'
import { Study } from '../../../core/explain/swiss/study'
import { hasVirtualPoints } from '../../../core/explain/voice'
import { pairDutch } from '../../../core/pairing/dutch/engine'
import { dutchSystem } from '../../../core/pairing/dutch/system'
import { listOf } from '../../../core/text/catalogue'
import { numberList } from '../../../core/text/facts'
import { samePairs } from '../../../core/tournament/boards'
import type { Round } from '../../../core/tournament/model'
import { advance } from '../../../core/work'
import { describeFailure, useTournament } from '../../api'
import { Reasons } from '../../public/explain/Reasons'
import { Button, Notice, useLanguage, useText } from '../../ui'
import { type Answers, createAnswers } from '../answers'
import { ScoregroupMap } from '../map/ScoregroupMap'
import { CategoryHeading, createBoardNumbers, LazyFold, useVoice } from '../parts'
import { text } from '../text'
import { DiffView } from './DiffView'
import { Scoregroup } from './Scoregroup'
import { TwoPlayers } from './TwoPlayers'
import { FieldContext, useField } from './view'

/** The page stands still while it pairs, so it gives up on a round that would take more than a moment. */
const COMPARISON_STEPS = 20_000_000

function Outdated(props: { answers: Answers }): JSX.Element {
  const t = useText(text)
  const language = useLanguage()
  const rounds = (): number[] => props.answers.kept()?.outdatedRounds ?? []
  const progress = () => props.answers.progressOf('refresh')
  function failure(): string | undefined {
    const now = progress()
    return now?.state === 'failed' ? describeFailure(now.error, language()) : undefined
  }
  return (
    <Show when={rounds().length > 0}>
      <Notice
        tone="warning"
        actions={
          <Button busy={progress()?.state === 'working'} onClick={() => void props.answers.refresh()}>
            {t().refresh}
          </Button>
        }
      >
        {t().outdatedRounds(numberList(language(), rounds()))} {failure()}
      </Notice>
    </Show>
  )
}

/** For boards that the program did not pair: what the rules give for the same players. */
function Comparison(): JSX.Element {
  const { study } = useField()
  const t = useText(text)
  const paired = advance(pairDutch(study.input), COMPARISON_STEPS)
  const byRules = paired.done ? paired.answer : undefined
  const agrees = samePairs(byRules ?? null, study.field.answer)
  const diff = byRules && !agrees && diffBetween(study.field.answer, byRules)
  return (
    <>
      <Show when={agrees}>
        <Notice tone="success">{t().agrees}</Notice>
      </Show>
      <Show when={byRules === null}>
        <Notice tone="warning">{t().noLegalPairing}</Notice>
      </Show>
      <Show when={diff} keyed>
        {(differences) => (
          <section class="card">
            <LazyFold summary={t().differs(differences.changed)}>
              <DiffView diff={differences} heading={t().byRules} />
            </LazyFold>
          </section>
        )}
      </Show>
    </>
  )
}

function Departures(): JSX.Element {
  const live = useTournament()
  const { study, numberOf } = useField()
  const t = useText(text)
  const language = useLanguage()
  const { input, answer, plain } = study.field
  const diff = plain && diffBetween(answer, plain)
  function causes(): string {
    const inUse = [
      input.apart.some(({ strength }) => strength !== 'rule') && t().causes.wishes,
      Object.keys(input.byeWishes).length > 0 && t().causes.byePreferences,
    ].filter((cause) => cause !== false)
    const hasExtraPoints = inUse.length === 0 || (hasVirtualPoints(input) && live.tournament().settings.extraPoints)
    return listOf(language(), hasExtraPoints ? [...inUse, t().causes.extraPoints] : inUse)
  }
  const moved = (): number[] => (diff ? diff.real.boards.flatMap((pair) => numberOf(pair) ?? []) : [])
  return (
    <Show when={plain !== undefined}>
      <section class="card stack tight departures">
        <h3>{t().departuresTitle}</h3>
        <p>
          {t().departures(causes())} {moved().length > 0 && t().boardsMoved(listOf(language(), moved()))}
        </p>
        <Show when={diff} keyed fallback={<p>{t().noLegalPairing}</p>}>
          {(differences) => <DiffView diff={differences} heading={t().byRules} />}
        </Show>
      </section>
    </Show>
  )
}

function FieldAccount(props: { field: SwissField; round: Round; answers: Answers; afterwards: boolean }): JSX.Element {
  const { field, answers, afterwards } = untrack(() => ({ ...props }))
  const study = new Study(field)
  const voice = useVoice(field.input)
  const numberOf = createBoardNumbers(() => props.round)
  return (
    <FieldContext.Provider value={{ study, voice, numberOf, answers, afterwards }}>
      <CategoryHeading category={field.category} />
      <Show when={afterwards}>
        <Comparison />
      </Show>
      <Departures />
      <Show when={hasVirtualPoints(field.input)}>
        <Reasons reasons={[{ text: voice().text.virtualCounts, rule: 'virtual' }]} text={voice().text} />
      </Show>
      <ScoregroupMap />
      <TwoPlayers />
      <For each={study.brackets}>{(bracket) => <Scoregroup bracket={bracket} />}</For>
    </FieldContext.Provider>
  )
}

/** Mounted anew for each pairing of a round. */
export function SwissRound(props: { round: Round; fields: readonly SwissField[]; afterwards: boolean }): JSX.Element {
  const live = useTournament()
  const t = useText(text)
  const edits = createMemo(() => props.round.handEdit ?? props.round.alteration)
  const answers = createAnswers(
    live.id,
    untrack(() => props.round.number),
    edits,
  )
  const version = (): string => props.round.pairedWith?.version ?? dutchSystem.version
  return (
    <>
      <Show when={props.afterwards}>
        <Notice title={t().afterwardsTitle}>{t().afterwards}</Notice>
      </Show>
      <Show when={version() !== dutchSystem.version}>
        <Notice>{t().earlierEngine(version())}</Notice>
      </Show>
      <Outdated answers={answers} />
      <For each={props.fields}>
        {(field) => <FieldAccount field={field} round={props.round} answers={answers} afterwards={props.afterwards} />}
      </For>
    </>
  )
}
