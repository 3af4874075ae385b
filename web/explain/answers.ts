import { type Accessor, createEffect, createSignal, on, onCleanup, untrack } from 'solid-js'
import { keyOf, type Question } from '../../core/explain/swiss/questions'
import type { KeptAnswer, KeptAnswers, UnderWay } from '../../schema/contracts/explanation'
import { type Answer, type ApiError, jobEnded, request, tournamentPath } from '../api'

export type Progress = { readonly state: 'working' } | { readonly state: 'failed'; readonly error: ApiError }

/** The kept answers of the round in view. */
export interface Answers {
  readonly kept: Accessor<KeptAnswers | undefined>
  to(question: Question): KeptAnswer | undefined
  progressOf(question: Question | 'refresh'): Progress | undefined
  /** Does nothing if the answer is there or under way. */
  ask(question: Question): Promise<void>
  /** Works out the outdated answers of every round again. */
  refresh(): Promise<void>
}

const keyFor = (task: Question | 'refresh'): string => (task === 'refresh' ? task : keyOf(task))

/** For one pairing of one round. `edits` is read so that the list of outdated rounds follows a hand edit. */
export function createAnswers(id: string, round: number, edits: Accessor<unknown>): Answers {
  const path = `${tournamentPath(id)}/answers`
  const [kept, setKept] = createSignal<KeptAnswers>()
  const [progress, setProgress] = createSignal<Partial<Record<string, Progress>>>({})
  const leaving = new AbortController()
  onCleanup(() => leaving.abort())
  let reads = 0
  let latestShown = 0

  const to = (question: Question): KeptAnswer | undefined =>
    kept()?.answers.find((answer) => keyOf(answer.question) === keyOf(question))

  /** An answer that has not changed keeps its identity, and so whatever the reader has folded open in it. */
  async function read(): Promise<Answer<unknown>> {
    const turn = ++reads
    const fetched = await request<KeptAnswers>('GET', path, { query: { round } })
    if (!fetched.ok || turn < latestShown) return fetched
    latestShown = turn
    const answers = fetched.value.answers.map((answer) => {
      const known = untrack(() => to(answer.question))
      return known?.at === answer.at && known.version === answer.version ? known : answer
    })
    setKept({ ...fetched.value, answers })
    return fetched
  }

  async function workOut(address: string, body?: unknown): Promise<Answer<unknown>> {
    const started = await request<UnderWay>('POST', address, { body })
    if (!started.ok) return started
    for (const job of started.value.jobs) {
      const ended = await jobEnded(id, job, leaving.signal)
      if (!ended.ok) return ended
    }
    return read()
  }

  async function track(key: string, task: () => Promise<Answer<unknown>>): Promise<void> {
    if (untrack(progress)[key]?.state === 'working') return
    setProgress((all) => ({ ...all, [key]: { state: 'working' } }))
    const outcome = await task()
    setProgress((all) => ({ ...all, [key]: outcome.ok ? undefined : { state: 'failed', error: outcome.error } }))
  }

  createEffect(on(edits, () => void read()))

  return {
    kept,
    to,
    progressOf: (task) => progress()[keyFor(task)],
    async ask(question) {
      if (!untrack(() => to(question))) await track(keyFor(question), () => workOut(path, { round, question }))
    },
    refresh: () => track('refresh', () => workOut(`${path}/refresh`)),
  }
}
