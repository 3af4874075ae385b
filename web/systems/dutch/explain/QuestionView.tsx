import { createMemo, For, type JSX, Match, Show, Switch } from 'solid-js'
import { dutchExplainText } from '#locales/dutch-explain'
import { uiText } from '#locales/ui'
import type { Alternative } from '../../../../core/systems/dutch/explain/alternatives'
import { breachesIn } from '../../../../core/systems/dutch/explain/obstacles'
import { candidatesFor, type WhyQuestion } from '../../../../core/systems/dutch/explain/questions'
import { isBetter } from '../../../../core/systems/dutch/explain/verdict'
import type { KeptAnswer } from '../../../../schema/contracts/explanation'
import { type ApiError, describeFailure } from '../../../api'
import { Few, LazyFold } from '../../../explain/parts'
import { Reasons } from '../../../public/explain/Reasons'
import { Badge, Button, Notice, type Tone, useLanguage, useText } from '../../../ui'
import { AlternativeDetail, isEquallyGood, useVerdictLabel, VerdictBadge, VerdictText } from './AlternativeView'
import { WITHIN_PAGE } from './anchors'
import { useFieldView } from './view'

const CANDIDATES_SHOWN = 6

function Working(props: { question: WhyQuestion }): JSX.Element {
  const { study, answers } = useFieldView()
  const [t, ui] = [useText(dutchExplainText), useText(uiText)]
  const total = createMemo(() => candidatesFor(study, props.question).length)
  function done(): number | undefined {
    const progress = answers.progressOf(props.question)
    return progress?.state === 'working' ? progress.done : undefined
  }
  return (
    <p class="row muted">
      <span class="spinner" />
      <span role="status">{t().working}</span>
      <Show when={done() !== undefined}>
        <Show when={total() > 1}>
          <span class="numeric">{t().candidatesDone({ done: done() ?? 0, total: total() })}</span>
        </Show>
        <Button size="small" onClick={() => answers.stop(props.question)}>
          {ui().stop}
        </Button>
      </Show>
    </p>
  )
}

/** The answer once it is there; until then, that it is being worked out or why that failed. */
export function Awaited(props: { question: WhyQuestion; children: (answer: KeptAnswer) => JSX.Element }): JSX.Element {
  const { answers } = useFieldView()
  const [t, ui] = [useText(dutchExplainText), useText(uiText)]
  const language = useLanguage()
  function failure(): ApiError | undefined {
    const progress = answers.progressOf(props.question)
    return progress?.state === 'failed' ? progress.error : undefined
  }
  return (
    <Switch>
      <Match when={answers.to(props.question)} keyed>
        {(answer) => (
          <>
            <Show when={answers.isOutdated(answer)}>
              <Notice tone="warning">{t().outdatedAnswer({ version: answer.version })}</Notice>
            </Show>
            {props.children(answer)}
          </>
        )}
      </Match>
      <Match when={failure()}>
        {(error) => (
          <Notice
            tone={error().code === 'job-cancelled' ? 'neutral' : 'danger'}
            actions={<Button onClick={() => void answers.ask(props.question)}>{ui().retry}</Button>}
          >
            {describeFailure(error(), language())}
          </Notice>
        )}
      </Match>
      <Match when={true}>
        <Working question={props.question} />
      </Match>
    </Switch>
  )
}

function CandidateVerdict(props: { alternative: Alternative; equals: string }): JSX.Element {
  const { voice } = useFieldView()
  const t = useText(dutchExplainText)
  return (
    <div class="alternative">
      <p class="row">
        <b>{voice().name(props.alternative.player)}</b> <VerdictBadge verdict={props.alternative.verdict} />
      </p>
      <Show
        when={!isEquallyGood(props.alternative)}
        fallback={
          <a class="small" href={`#${props.equals}`} target={WITHIN_PAGE}>
            {t().seeEquals}
          </a>
        }
      >
        <VerdictText alternative={props.alternative} />
        <Show when={props.alternative.change}>
          <LazyFold class="small" summary={t().showBoards}>
            <AlternativeDetail alternative={props.alternative} />
          </LazyFold>
        </Show>
      </Show>
    </div>
  )
}

function Conclusion(props: { alternatives: readonly Alternative[] }): JSX.Element {
  const { study, afterwards } = useFieldView()
  const isIllegal = afterwards && breachesIn(study).length > 0
  const t = useText(dutchExplainText)
  const labelOf = useVerdictLabel()
  const better = (): number => props.alternatives.filter(({ verdict }) => isBetter(verdict)).length
  function tally(): { label: string; tone: Tone; count: number }[] {
    const counts = new Map<string, { label: string; tone: Tone; count: number }>()
    for (const { verdict } of props.alternatives) {
      const { label, tone } = labelOf(verdict)
      counts.set(label, { label, tone, count: (counts.get(label)?.count ?? 0) + 1 })
    }
    return [...counts.values()]
  }
  function sentence(): string {
    const { length } = props.alternatives
    if (length === 0) return t().nobodyElse
    if (better() > 0) return t().notBest({ count: better() })
    return isIllegal ? t().cannotBeBest : t().isBest({ count: length, isAfterwards: afterwards })
  }
  return (
    <>
      <Notice tone={better() > 0 || isIllegal ? 'warning' : 'success'}>{sentence()}</Notice>
      <Show when={props.alternatives.length > CANDIDATES_SHOWN}>
        <p class="row">
          <For each={tally()}>
            {(same) => (
              <Badge tone={same.tone}>
                {same.count} × {same.label}
              </Badge>
            )}
          </For>
        </p>
      </Show>
    </>
  )
}

/** Why this floater, or this taker of the bye, and not another. Opening it asks. */
export function QuestionView(props: { question: WhyQuestion; equals: string }): JSX.Element {
  const { study, voice, answers } = useFieldView()
  const t = useText(dutchExplainText)
  const name = (): string => voice().name(props.question.player)
  const higherScores = () =>
    study.bye?.byeWish === 'must' ? { text: t().mustHaveBye({ name: name() }) } : voice().reason(t().higherScores, 'C5')
  return (
    <LazyFold
      class="question card"
      summary={props.question.kind === 'bye' ? t().whyBye({ name: name() }) : t().whyFloat({ name: name() })}
      onOpen={() => void answers.ask(props.question)}
    >
      <Awaited question={props.question}>
        {(answer) => (
          <>
            <Conclusion alternatives={answer.alternatives} />
            <Few each={answer.alternatives} shown={CANDIDATES_SHOWN}>
              {(alternative) => <CandidateVerdict alternative={alternative} equals={props.equals} />}
            </Few>
            <Show when={props.question.kind === 'bye' && answer.alternatives.length < study.players.length - 1}>
              <div class="alternative muted">
                <Reasons reasons={[higherScores()]} text={voice().common} />
              </div>
            </Show>
          </>
        )}
      </Awaited>
    </LazyFold>
  )
}
