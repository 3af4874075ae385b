import { createSignal, For, type JSX, Show } from 'solid-js'
import { dutchExplainText } from '#locales/dutch-explain'
import type { PlayerId } from '../../../../core/model'
import { arises, questionKey, type WhyQuestion } from '../../../../core/systems/dutch/explain/questions'
import { useTournament } from '../../../api'
import { LazyFold } from '../../../explain/parts'
import { PlayerPicker } from '../../../players/PlayerPicker'
import { useText } from '../../../ui'
import { AlternativeDetail, VerdictBadge, VerdictText } from './AlternativeView'
import { Awaited } from './QuestionView'
import { useFieldView } from './view'

type PairQuestion = Extract<WhyQuestion, { kind: 'pair' }>

function PairAnswer(props: { question: PairQuestion }): JSX.Element {
  return (
    <Awaited question={props.question}>
      {(answer) => (
        <For each={answer.alternatives}>
          {(alternative) => (
            <>
              <p>
                <VerdictBadge verdict={alternative.verdict} />
              </p>
              <VerdictText alternative={alternative} />
              <AlternativeDetail alternative={alternative} />
            </>
          )}
        </For>
      )}
    </Awaited>
  )
}

/** Why did these two not meet? */
export function TwoPlayers(): JSX.Element {
  const { study, voice, answers } = useFieldView()
  const live = useTournament()
  const t = useText(dutchExplainText)
  const [chosen, setChosen] = createSignal<readonly PlayerId[]>([])

  function question(): PairQuestion | undefined {
    const [player, other] = chosen()
    const asked = player && other && study.has(player) ? ({ kind: 'pair', player, other } as const) : undefined
    return asked && arises(study, asked) ? asked : undefined
  }

  /** A third name replaces the second, since one player usually asks about several others. */
  function choose(players: PlayerId[]): void {
    setChosen(players.length > 2 ? players.toSpliced(1, 1) : players)
    const asked = question()
    if (asked) void answers.ask(asked)
  }

  /** What can be said without pairing again. */
  function remark(): string | undefined {
    const outsider = chosen().find((id) => !study.has(id))
    const { pairByCategory } = live.tournament().settings
    if (outsider) return (pairByCategory ? t().notInCategory : t().notInPairing)({ name: voice().name(outsider) })
    return chosen().length === 2 && !question() ? t().didMeet : undefined
  }

  function earlier() {
    const asked = question()
    return answers
      .all()
      .filter(
        (each) =>
          each.question.kind === 'pair' &&
          study.has(each.question.player) &&
          questionKey(each.question) !== (asked && questionKey(asked)),
      )
  }

  return (
    <section class="card stack tight two-players screen-only" aria-label={t().whyNotMeet}>
      <h3>{t().whyNotMeet}</h3>
      <PlayerPicker label={t().chooseTwo} value={chosen()} onChange={choose} />
      <Show when={remark()}>
        <p role="status">{remark()}</p>
      </Show>
      <Show when={question()} keyed>
        {(asked) => <PairAnswer question={asked} />}
      </Show>
      <For each={earlier()}>
        {({ question: asked }) =>
          asked.kind === 'pair' && (
            <LazyFold summary={t().whyNot({ first: voice().name(asked.player), second: voice().name(asked.other) })}>
              <PairAnswer question={asked} />
            </LazyFold>
          )
        }
      </For>
    </section>
  )
}
