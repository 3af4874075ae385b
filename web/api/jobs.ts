import { fail, ok } from '../../core/outcome'
import type { Job } from '../../schema/contracts/job'
import { isOpen } from '../../schema/job-status'
import type { ApiError } from '../../schema/problems'
import { type Answer, request } from './request'
import { backOff, isUnanswered } from './retry'

/** Asks after a job, less and less often, until it has ended or `signal` says that nobody waits any more. */
export async function jobEnded(tournamentId: string, job: Job, signal?: AbortSignal): Promise<Answer<void>> {
  let latest = job
  for (let turn = 0; isOpen(latest) && !signal?.aborted; turn++) {
    await backOff(Math.min(turn / 2, 3))
    const answer = await request('GET', '/tournaments/{id}/jobs/{job}', { params: { id: tournamentId, job: job.id } })
    if (answer.ok) latest = answer.value
    else if (!isUnanswered(answer.error)) return answer
  }
  const error = isOpen(latest) ? ({ code: 'job-cancelled' } as const) : latest.error
  return error ? fail<ApiError>(error) : ok(undefined)
}
