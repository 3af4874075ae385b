import { type Accessor, createEffect, createMemo, createSignal, on, onCleanup, untrack } from 'solid-js'
import { fail } from '../../../../core/outcome'
import { questionKey, type WhyQuestion } from '../../../../core/systems/dutch/explain/questions'
import type { KeptAnswer, KeptAnswers, UnderWay } from '../../../../schema/contracts/explanation'
import { type Answer, type ApiError, fromRoute, jobEnded, request, useFetched } from '../../../api'

type Progress = { readonly state: 'working' } | { readonly state: 'failed'; readonly error: ApiError }

/** The kept answers of the round in view. */
export interface Answers {
  readonly kept: Accessor<KeptAnswers | undefined>
  to(question: WhyQuestion): KeptAnswer | undefined
  progressOf(question: WhyQuestion | 'refresh'): Progress | undefined
  /** Does nothing if the answer is there or under way. */
  ask(question: WhyQuestion): Promise<void>
  /** Works out the outdated answers of every round again. */
  refresh(): Promise<void>
}

const keyFor = (task: WhyQuestion | 'refresh'): string => (task === 'refresh' ? task : questionKey(task))

/** An answer that has not changed keeps its identity, and so whatever the reader has folded open in it. */
function asShownBefore(answer: KeptAnswer, before: KeptAnswers | undefined): KeptAnswer {
  const known = before?.answers.find(({ question }) => questionKey(question) === questionKey(answer.question))
  return known?.at === answer.at && known.version === answer.version ? known : answer
}

/** For one pairing of one round. `edits` is read so that the list of outdated rounds follows a hand edit. */
export function createAnswers(id: string, round: number, edits: Accessor<unknown>): Answers {
  const params = { id }
  const fetched = useFetched(() => fromRoute('/tournaments/{id}/answers', { params, query: { round } }), {
    keepsValueOn: () => true,
  })
  const kept = createMemo((before?: KeptAnswers) => {
    const fresh = fetched.value()
    return fresh && { ...fresh, answers: fresh.answers.map((answer) => asShownBefore(answer, before)) }
  })
  const [progress, setProgress] = createSignal<Partial<Record<string, Progress>>>({})
  const leaving = new AbortController()
  onCleanup(() => leaving.abort())

  const to = (question: WhyQuestion): KeptAnswer | undefined =>
    kept()?.answers.find((answer) => questionKey(answer.question) === questionKey(question))

  async function workOut(starting: Promise<Answer<UnderWay>>): Promise<Answer<unknown>> {
    const started = await starting
    if (!started.ok) return started
    for (const job of started.value.jobs) {
      const ended = await jobEnded(id, job, leaving.signal)
      if (!ended.ok) return ended
    }
    await fetched.reload()
    const error = fetched.error()
    return error ? fail(error) : started
  }

  async function track(key: string, task: () => Promise<Answer<unknown>>): Promise<void> {
    if (untrack(progress)[key]?.state === 'working') return
    setProgress((all) => ({ ...all, [key]: { state: 'working' } }))
    const outcome = await task()
    setProgress((all) => ({ ...all, [key]: outcome.ok ? undefined : { state: 'failed', error: outcome.error } }))
  }

  createEffect(on(edits, fetched.reload, { defer: true }))

  return {
    kept,
    to,
    progressOf: (task) => progress()[keyFor(task)],
    async ask(question) {
      if (untrack(() => to(question))) return
      const body = { round, question }
      await track(keyFor(question), () => workOut(request('POST', '/tournaments/{id}/answers', { params, body })))
    },
    refresh: () => track('refresh', () => workOut(request('POST', '/tournaments/{id}/answers/refresh', { params }))),
  }
}
