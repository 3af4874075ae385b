import { type Accessor, createMemo, createSignal, onCleanup, onMount, untrack } from 'solid-js'
import type { DutchField } from '../../../../core/systems/dutch/explain/field'
import {
  ANSWER_VERSION,
  fieldWith,
  questionKey,
  type WhyQuestion,
} from '../../../../core/systems/dutch/explain/questions'
import type { KeptAnswer } from '../../../../schema/contracts/explanation'
import { type ApiError, useTournament } from '../../../api'
import { onceSettled, whenServerIsBack } from '../../../api/once-settled'
import { serverFirst } from '../../../api/server-first'
import { thread } from '../../../background/thread'
import { eitherSignal } from '../../../network/either-signal'
import { answerAmong, createKept } from './kept-answers'
import { answerQuestion } from './work'

type Progress =
  /** `done` counts the candidates, once this browser does the work. */
  { readonly state: 'working'; readonly done?: number } | { readonly state: 'failed'; readonly error: ApiError }

/** The answers about the round in view: those that the server keeps, and those worked out in this browser. */
export interface Answers {
  /** Newest first. */
  readonly all: Accessor<readonly KeptAnswer[]>
  readonly outdatedRounds: Accessor<readonly number[]>
  isOutdated(answer: KeptAnswer): boolean
  to(question: WhyQuestion): KeptAnswer | undefined
  progressOf(question: WhyQuestion | 'refresh'): Progress | undefined
  /** Does nothing if the answer is there or under way. */
  ask(question: WhyQuestion): Promise<void>
  stop(question: WhyQuestion): void
  /** Works out the outdated answers of every round again. */
  refresh(): Promise<void>
}

const questions = thread(
  () => new Worker(new URL('./questions.worker.ts', import.meta.url), { type: 'module' }),
  answerQuestion,
)

const keyFor = (task: WhyQuestion | 'refresh'): string => (task === 'refresh' ? task : questionKey(task))

/** For one pairing of one round. `edits` are its hand edits. */
export function createAnswers(round: number, fields: readonly DutchField[], edits: Accessor<unknown>): Answers {
  const live = useTournament()
  const kept = createKept(round, edits)
  const [madeHere, setMadeHere] = createSignal<readonly KeptAnswer[]>([])
  const [progress, setProgress] = createSignal<Partial<Record<string, Progress>>>({})
  const running = new Map<string, AbortController>()
  const leaving = new AbortController()
  onMount(questions.prepare)
  onCleanup(() => leaving.abort())

  // An answer made here stays when the server's follows, and with it whatever the reader has folded open.
  const all = createMemo(() => [
    ...madeHere(),
    ...(kept.answers()?.answers ?? []).filter(({ question }) => !answerAmong(madeHere(), question)),
  ])
  const note = (key: string, now: Progress | undefined): void => void setProgress((each) => ({ ...each, [key]: now }))

  async function track(key: string, task: (signal: AbortSignal) => Promise<ApiError | undefined>): Promise<void> {
    if (running.has(key)) return
    const stopping = new AbortController()
    running.set(key, stopping)
    note(key, { state: 'working' })
    const error = await task(eitherSignal(stopping.signal, leaving.signal)).catch((fault: unknown): ApiError => {
      console.error(fault)
      return { code: 'job-failed' }
    })
    running.delete(key)
    note(key, error && { state: 'failed', error })
  }

  async function answerHere(question: WhyQuestion, signal: AbortSignal): Promise<KeptAnswer | undefined> {
    const onParts = (done: number): void => note(keyFor(question), { state: 'working', done })
    const alternatives = await questions.run(
      { field: fieldWith(fields, question.player)!, question },
      { signal, onParts },
    )
    if (!alternatives) return undefined
    const answer = { question, version: ANSWER_VERSION, at: new Date().toISOString(), alternatives }
    setMadeHere((earlier) => [answer, ...earlier])
    return answer
  }

  async function ask(question: WhyQuestion): Promise<void> {
    if (answerAmong(untrack(all), question)) return
    await track(keyFor(question), async (signal) => {
      const answer = await serverFirst(live, signal, {
        server: (over) => kept.ask(question, over),
        here: (over) => answerHere(question, over),
      })
      return answer ? undefined : { code: 'job-cancelled' }
    })
  }

  /** Spectators see only the answers that the server keeps, so it is asked what was answered without it. */
  async function passOn(): Promise<void> {
    for (const { question } of untrack(madeHere).toReversed()) {
      if (leaving.signal.aborted || answerAmong(untrack(kept.answers)?.answers, question)) continue
      await onceSettled(live, () => kept.ask(question, leaving.signal))
    }
  }
  whenServerIsBack(passOn)

  return {
    all,
    outdatedRounds: () => kept.answers()?.outdatedRounds ?? [],
    isOutdated: (answer) => !madeHere().includes(answer) && answer.version !== kept.answers()?.version,
    to: (question) => answerAmong(all(), question),
    progressOf: (task) => progress()[keyFor(task)],
    ask,
    stop: (question) => running.get(keyFor(question))?.abort(),
    refresh: () =>
      track('refresh', async (signal) => {
        const done = await onceSettled(live, () => kept.refresh(signal))
        return done.ok ? undefined : done.error
      }),
  }
}
