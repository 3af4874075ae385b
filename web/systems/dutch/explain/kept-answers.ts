import { type Accessor, createEffect, createMemo, on, untrack } from 'solid-js'
import { fail, ok } from '../../../../core/outcome'
import { questionKey, type WhyQuestion } from '../../../../core/systems/dutch/explain/questions'
import type { KeptAnswer, KeptAnswers, UnderWay } from '../../../../schema/contracts/explanation'
import { type Answer, fromRoute, jobEnded, request, useTournament } from '../../../api'
import { useSettledFetch } from '../../../api/once-settled'
import { withDeadline } from '../../../network/retry'

/** What the server keeps about the round in view. */
export interface Kept {
  readonly answers: Accessor<KeptAnswers | undefined>
  /** Has the server answer and keep it. `signal` ends the wait, but not the server's work. */
  ask(question: WhyQuestion, signal: AbortSignal): Promise<Answer<KeptAnswer>>
  /** Works out the outdated answers of every round again. */
  refresh(signal: AbortSignal): Promise<Answer<unknown>>
}

export const answerAmong = (answers: readonly KeptAnswer[] | undefined, asked: WhyQuestion): KeptAnswer | undefined =>
  answers?.find(({ question }) => questionKey(question) === questionKey(asked))

/** An answer that has not changed keeps its identity, and so whatever the reader has folded open in it. */
function asShownBefore(answer: KeptAnswer, before: KeptAnswers | undefined): KeptAnswer {
  const known = answerAmong(before?.answers, answer.question)
  return known?.at === answer.at && known.version === answer.version ? known : answer
}

/** `edits` is read so that the list of outdated rounds follows a hand edit. */
export function createKept(round: number, edits: Accessor<unknown>): Kept {
  const { id } = useTournament()
  const params = { id }
  const fetched = useSettledFetch(() => fromRoute('/tournaments/{id}/answers', { params, query: { round } }), {
    keepsValueOn: () => true,
  })
  const answers = createMemo((before?: KeptAnswers) => {
    const fresh = fetched.value()
    return fresh && { ...fresh, answers: fresh.answers.map((answer) => asShownBefore(answer, before)) }
  })
  createEffect(on(edits, fetched.reload, { defer: true }))

  async function workOut(starting: Promise<Answer<UnderWay>>, signal: AbortSignal): Promise<Answer<unknown>> {
    const started = await starting
    if (!started.ok) return started
    for (const job of started.value.jobs) {
      const ended = await jobEnded(id, job, signal)
      if (!ended.ok) return ended
    }
    await fetched.reload()
    const error = fetched.error()
    return error ? fail(error) : started
  }

  return {
    answers,
    async ask(question, signal) {
      const asked = { params, body: { round, question }, signal: withDeadline() }
      const done = await workOut(request('POST', '/tournaments/{id}/answers', asked), signal)
      if (!done.ok) return done
      const answer = answerAmong(untrack(answers)?.answers, question)
      return answer ? ok(answer) : fail({ code: 'explanation-outdated', round })
    },
    refresh: (signal) =>
      workOut(request('POST', '/tournaments/{id}/answers/refresh', { params, signal: withDeadline() }), signal),
  }
}
