import { useLocation } from '@solidjs/router'
import { createMemo, createSignal, For, type JSX, Show, untrack } from 'solid-js'
import { dutchExplainText } from '#locales/dutch-explain'
import type { Alternative } from '../../../../core/systems/dutch/explain/alternatives'
import { absentOn } from '../../../../core/systems/dutch/explain/hindsight'
import { questionsIn, type WhyQuestion } from '../../../../core/systems/dutch/explain/questions'
import type { PairedBracket } from '../../../../core/systems/dutch/explain/study'
import { nameList } from '../../../../core/text/lists'
import { Few } from '../../../explain/parts'
import { Reasons } from '../../../public/explain/Reasons'
import { Button, useText } from '../../../ui'
import { AlternativeDetail, isEquallyGood, VerdictText } from './AlternativeView'
import { cardAnchor, equalsAnchor } from './anchors'
import { BoardCard, ByeCard } from './cards'
import { QuestionView } from './QuestionView'
import { useFieldView } from './view'

const EQUALS_SHOWN = 3

/** In a larger field a group's cards are drawn when they are asked for. */
const MOST_PLAYERS_UNFOLDED = 100

function EquallyGood(props: { bracket: PairedBracket; questions: readonly WhyQuestion[] }): JSX.Element {
  const { study, voice, answers } = useFieldView()
  const t = useText(dutchExplainText)
  // Keyed by the alternative itself, so that those already shown are not redrawn when another question is answered.
  const equals = createMemo(
    () =>
      new Map<Alternative, WhyQuestion>(
        props.questions.flatMap((question) =>
          (answers.to(question)?.alternatives.filter(isEquallyGood) ?? []).map((each) => [each, question] as const),
        ),
      ),
  )
  const heading = (question: WhyQuestion, { player }: Alternative): string =>
    (question.kind === 'bye' ? t().ifBye : t().ifFloat)({
      name: voice().name(player),
      chosen: voice().name(question.player),
    })
  const order = () => [
    voice().reason(t().fixedOrder.tie, 'choice'),
    voice().reason(t().fixedOrder.rearranged, 'transposition'),
    voice().reason(t().fixedOrder.exchanged, 'exchange'),
  ]
  return (
    <Show when={equals().size > 0}>
      <section id={equalsAnchor(study, props.bracket.score)} class="card stack tight equals" aria-label={t().equals}>
        <h4>{t().equals}</h4>
        <div class="muted small fixed-order">
          <Reasons reasons={order()} text={voice().common} />
        </div>
        <Few each={[...equals().keys()]} shown={EQUALS_SHOWN}>
          {(alternative) => (
            <Show when={equals().get(alternative)}>
              {(question) => (
                <article class="alternative">
                  <h5>{heading(question(), alternative)}</h5>
                  <VerdictText alternative={alternative} />
                  <AlternativeDetail alternative={alternative} />
                </article>
              )}
            </Show>
          )}
        </Few>
      </section>
    </Show>
  )
}

export function Scoregroup(props: { bracket: PairedBracket }): JSX.Element {
  const { study, voice, hindsight } = useFieldView()
  const t = useText(dutchExplainText)
  const location = useLocation()
  const bracket = untrack(() => props.bracket)
  const questions = questionsIn(study, bracket)
  const bye = study.bye?.score === bracket.score ? study.bye : null
  const anchors = new Set(
    bracket.pairs
      .flat()
      .concat(bye ?? [])
      .map(({ id }) => `#${cardAnchor(id)}`),
  )
  const [isAsked, setAsked] = createSignal(study.players.length <= MOST_PLAYERS_UNFOLDED || bracket.pairs.length < 4)
  const isUnfolded = createMemo((was: boolean) => was || isAsked() || anchors.has(location.hash), false)
  const notPaired = (): string[] => absentOn(hindsight().absent, bracket.score).map(voice().name)
  const fromAbove = (): string => nameList(bracket.mdps.map(({ id }) => voice().name(id)))
  return (
    <section class="scoregroup stack tight">
      <div>
        <h3>{t().group({ score: voice().score(bracket.score) })}</h3>
        <p class="muted small">
          {t().players({ count: bracket.residents.length })}
          {bracket.mdps.length > 0 && ` · ${t().fromAbove({ names: fromAbove() })}`}
          {notPaired().length > 0 && ` · ${t().notInThisRound({ names: nameList(notPaired()) })}`}
        </p>
      </div>
      <Show
        when={isUnfolded()}
        fallback={
          <p class="screen-only">
            <Button onClick={() => setAsked(true)}>{t().showCards({ count: bracket.pairs.length })}</Button>
          </p>
        }
      >
        <div class="board-cards">
          <For each={bracket.pairs}>{(pair) => <BoardCard pair={pair} />}</For>
          <Show when={bye}>{(player) => <ByeCard player={player()} />}</Show>
        </div>
      </Show>
      <For each={questions}>
        {(question) => <QuestionView question={question} equals={equalsAnchor(study, bracket.score)} />}
      </For>
      <EquallyGood bracket={bracket} questions={questions} />
    </section>
  )
}
