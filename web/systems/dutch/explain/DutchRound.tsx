import { dequal } from 'dequal'
import { createMemo, For, type JSX, Show, untrack } from 'solid-js'
import { dutchExplainText } from '#locales/dutch-explain'
import type { Pairs, PlayerId, Round } from '../../../../core/model'
import { dutchEngine } from '../../../../core/systems/dutch/engine'
import { pairDutch } from '../../../../core/systems/dutch/engine/pair'
import { diffBetween } from '../../../../core/systems/dutch/explain/diff'
import {
  type DutchField,
  dutchFieldReader,
  hasOwnRules,
  hasVirtualPoints,
} from '../../../../core/systems/dutch/explain/field'
import { dutchHindsight } from '../../../../core/systems/dutch/explain/hindsight'
import { breachesIn } from '../../../../core/systems/dutch/explain/obstacles'
import { Study } from '../../../../core/systems/dutch/explain/study'
import { describeObstacle } from '../../../../core/systems/dutch/explain/verdict-wording'
import { dutchVoice } from '../../../../core/systems/dutch/explain/voice'
import { seatedIn } from '../../../../core/systems/explaining/hand-edits'
import { listOf, nameList, numberList } from '../../../../core/text/lists'
import { samePairs } from '../../../../core/tournament/boards'
import { advance } from '../../../../core/work'
import { describeFailure, useTournament } from '../../../api'
import { Explained } from '../../../explain/Explained'
import { CategoryHeading, createBoardNumbers, LazyFold, useVoice } from '../../../explain/parts'
import { Reasons } from '../../../public/explain/Reasons'
import { Button, Notice, useLanguage, useText } from '../../../ui'
import { type Answers, createAnswers } from './answers'
import { DiffView } from './DiffView'
import { Scoregroup } from './Scoregroup'
import { ScoregroupMap } from './ScoregroupMap'
import { TwoPlayers } from './TwoPlayers'
import { FieldViewContext, useFieldView } from './view'
import './dutch.css'

/** The page is frozen while it pairs, so it gives up on a round that would take more than a moment. */
const COMPARISON_STEPS = 20_000_000

/** Null with no legal pairing, and undefined when it was not worked out. */
type ByRules = Pairs<PlayerId> | null | undefined

function pairByRules({ input }: DutchField): ByRules {
  const paired = advance(pairDutch(input), COMPARISON_STEPS)
  return paired.done ? paired.answer : undefined
}

function Outdated(props: { answers: Answers }): JSX.Element {
  const t = useText(dutchExplainText)
  const language = useLanguage()
  const rounds = (): readonly number[] => props.answers.outdatedRounds()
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
        {t().outdatedRounds({ rounds: numberList(language(), rounds()) })} {failure()}
      </Notice>
    </Show>
  )
}

/** For boards that the program did not pair: what the rules give for the same players. */
function Comparison(props: { byRules: ByRules }): JSX.Element {
  const { study, voice, followsRules } = useFieldView()
  const t = useText(dutchExplainText)
  const { input, field } = study
  const byRules = untrack(() => props.byRules)
  const diff = byRules && !followsRules && diffBetween(field.answer, byRules)
  const breaches = breachesIn(study)
  return (
    <>
      <Show when={breaches.length > 0}>
        <Notice tone="warning" title={t().breachesTitle}>
          <Reasons reasons={breaches.map((breach) => describeObstacle(voice(), breach))} text={voice().common} />
        </Notice>
      </Show>
      <Show when={hasOwnRules(input)}>
        <p class="muted">{t().withOwnRules}</p>
      </Show>
      <Show when={followsRules}>
        <Notice tone="success">{t().agrees}</Notice>
      </Show>
      <Show when={byRules === null}>
        <Notice tone="warning">{t().noLegalPairing}</Notice>
      </Show>
      <Show when={diff} keyed>
        {(differences) => (
          <section class="card">
            <LazyFold summary={t().differs({ count: differences.changed })}>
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
  const { study, numberOf } = useFieldView()
  const t = useText(dutchExplainText)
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
          {t().departures({ causes: causes() })}{' '}
          {moved().length > 0 && t().boardsMoved({ boards: listOf(language(), moved()) })}
        </p>
        <Show when={diff} keyed fallback={<p>{t().noLegalPairing}</p>}>
          {(differences) => <DiffView diff={differences} heading={t().byRules} />}
        </Show>
      </section>
    </Show>
  )
}

function FieldExplained(props: {
  field: DutchField
  round: Round
  answers: Answers
  afterwards: boolean
}): JSX.Element {
  const { field, answers, afterwards } = untrack(() => ({ ...props }))
  const live = useTournament()
  const t = useText(dutchExplainText)
  const study = new Study(field)
  // A result of this round changes nothing here, and must not redo the pages that are open.
  const hindsight = createMemo(() => dutchHindsight(live.tournament(), props.round, field), undefined, {
    equals: dequal,
  })
  const commonVoice = useVoice()
  const voice = createMemo(() => dutchVoice(commonVoice(), field.input))
  const changed = (): string[] => hindsight().changed.map(({ id }) => voice().name(id))
  const numberOf = createBoardNumbers(() => props.round)
  const hasBye = (id: PlayerId): boolean => seatedIn(props.round).byes.includes(id)
  const byRules = afterwards ? pairByRules(field) : field.answer
  const followsRules = samePairs(byRules ?? null, field.answer)
  return (
    <FieldViewContext.Provider value={{ study, voice, numberOf, hasBye, hindsight, answers, afterwards, followsRules }}>
      <CategoryHeading category={field.category} />
      <Show when={changed().length > 0}>
        <Notice>{t().rescored({ names: nameList(changed()) })}</Notice>
      </Show>
      <Show when={afterwards}>
        <Comparison byRules={byRules} />
      </Show>
      <Departures />
      <Show when={hasVirtualPoints(field.input)}>
        <Reasons reasons={[voice().reason(voice().text.virtualCounts, 'virtual')]} text={voice().common} />
      </Show>
      <ScoregroupMap />
      <TwoPlayers />
      <For each={study.brackets}>{(bracket) => <Scoregroup bracket={bracket} />}</For>
    </FieldViewContext.Provider>
  )
}

/** Mounted anew for each pairing of a round. */
function PairingExplained(props: { round: Round; fields: readonly DutchField[]; afterwards: boolean }): JSX.Element {
  const t = useText(dutchExplainText)
  const edits = createMemo(() => props.round.handEdit ?? props.round.alteration)
  const answers = createAnswers(
    untrack(() => props.round.number),
    untrack(() => props.fields),
    edits,
  )
  const version = (): string => props.round.pairedWith?.version ?? dutchEngine.version
  return (
    <>
      <Show when={props.afterwards}>
        <Notice title={t().afterwardsTitle}>{t().afterwards}</Notice>
      </Show>
      <Show when={version() !== dutchEngine.version}>
        <Notice>{t().earlierEngine({ version: version() })}</Notice>
      </Show>
      <Outdated answers={answers} />
      <For each={props.fields}>
        {(field) => (
          <FieldExplained field={field} round={props.round} answers={answers} afterwards={props.afterwards} />
        )}
      </For>
    </>
  )
}

export default function DutchRound(props: { round: Round }): JSX.Element {
  return (
    <Explained explainer={dutchFieldReader} round={props.round}>
      {(basis) => (
        <PairingExplained round={props.round} fields={basis.fields} afterwards={basis.kind === 'afterwards'} />
      )}
    </Explained>
  )
}
