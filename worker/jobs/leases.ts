import { fail } from '../../core/outcome'
import type { JobKind } from '../../schema/contracts/job'
import { LEASE_MS } from '../object/job-dispatch'
import type { OpenJob } from '../object/job-list'
import { tellStaff } from '../object/staff-sockets'
import type { TournamentWriter } from '../object/writer'
import { jobView } from '../store/jobs'
import { failJob, GIVEN_UP, MAX_ATTEMPTS, prepare, storeAnswer } from './ending'

/**
 * What a tournament's object answers a consumer. Only the end of a job takes a turn or a trip to D1. Any call may be
 * repeated, and a message may come twice, late or never.
 */

/** One consumer's go at a job, beginning with part `from`. */
export interface Claim {
  readonly jobId: string
  readonly from: number
  readonly consumer: string
}

export interface Lease {
  readonly kind: JobKind
  readonly input: unknown
  /** The steps done so far, from which reports count on. */
  readonly steps: number
}

export type Report =
  | { readonly type: 'progress'; readonly steps: number }
  /** The answers of some parts, each as JSON. */
  | { readonly type: 'parts'; readonly steps: number; readonly parts: readonly string[]; readonly isLast: boolean }
  /** The consumer threw, and its message will come again. */
  | { readonly type: 'interrupted' }
  | { readonly type: 'dead-letter' }

/** The job, if it still needs the part that the claim begins with. */
function claimed(writer: TournamentWriter, { jobId, from }: Claim): OpenJob | undefined {
  const job = writer.jobs.find(jobId)
  return job?.partsDone === from && job.stage !== 'answered' ? job : undefined
}

function renew(writer: TournamentWriter, job: OpenJob): OpenJob {
  const renewed: OpenJob = { ...job, status: 'working', stage: 'leased', dueAt: Date.now() + LEASE_MS }
  writer.jobs.put(renewed)
  tellStaff(writer.state, { type: 'progress', job: jobView(renewed) })
  return renewed
}

export async function takeLease(writer: TournamentWriter, claim: Claim): Promise<Lease | null> {
  const stored = await writer.current()
  const job = claimed(writer, claim)
  // A consumer asks twice when the first reply was lost.
  const isRepeat = job?.consumer === claim.consumer
  if (!stored || !job || (job.stage !== 'sent' && !isRepeat)) return null
  const attempts = job.attempts + (isRepeat ? 0 : 1)
  const prepared = attempts <= MAX_ATTEMPTS ? prepare(writer, stored, job) : fail(GIVEN_UP)
  if (!prepared.ok) {
    await failJob(writer, job.id, prepared.error)
    return null
  }
  renew(writer, { ...job, attempts, consumer: claim.consumer })
  return { kind: job.kind, input: prepared.value.input, steps: job.steps }
}

async function takeParts(
  writer: TournamentWriter,
  job: OpenJob,
  { steps, parts, isLast }: Extract<Report, { type: 'parts' }>,
): Promise<void> {
  writer.jobs.keepParts(job, parts)
  const further = renew(writer, { ...job, steps, attempts: 0, consumer: null, partsDone: job.partsDone + parts.length })
  if (isLast) writer.jobs.put({ ...further, stage: 'answered' })
  else writer.jobs.hold(further)
  await writer.jobs.dispatch()
  if (isLast) await storeAnswer(writer, job.id)
}

/** Answers whether the work was still wanted. It is also taken from a consumer whose lease has ended. */
export async function takeReport(writer: TournamentWriter, claim: Claim, report: Report): Promise<boolean> {
  const job = claimed(writer, claim)
  if (!job) return false
  switch (report.type) {
    case 'progress':
      renew(writer, { ...job, steps: Math.max(job.steps, report.steps) })
      break
    case 'parts':
      await takeParts(writer, job, report)
      break
    case 'interrupted':
      if (job.consumer === claim.consumer) writer.jobs.put({ ...job, stage: 'sent', dueAt: Date.now() + LEASE_MS })
      break
    case 'dead-letter':
      if (job.stage !== 'leased') await failJob(writer, job.id, GIVEN_UP)
  }
  return true
}
