import { fail, ok } from '../../core/outcome'
import type { Job } from '../../schema/contracts/job'
import { isOpen } from '../../schema/job-status'
import type { ApiError } from '../../schema/problems'
import { backOff } from '../network/back-off'
import { type Answer, request } from '../network/request'
import { isUnanswered, withDeadline } from '../network/retry'

/** Asks after a job, less and less often, until it has ended or `signal` says that nobody waits any more. */
export async function jobEnded(tournamentId: string, job: Job, signal?: AbortSignal): Promise<Answer<void>> {
  const params = { id: tournamentId, job: job.id }
  let latest = job
  let retryAfterMs: number | undefined
  for (let turn = 0; isOpen(latest) && !signal?.aborted; turn++) {
    await backOff(Math.min(turn / 2, 3), { retryAfterMs })
    const answer = await request('GET', '/tournaments/{id}/jobs/{job}', { params, signal: withDeadline() })
    retryAfterMs = answer.ok ? undefined : answer.error.retryAfterMs
    if (answer.ok) latest = answer.value
    else if (!isUnanswered(answer.error)) return answer
  }
  const error = isOpen(latest) ? ({ code: 'job-cancelled' } as const) : latest.error
  return error ? fail<ApiError>(error) : ok(undefined)
}
