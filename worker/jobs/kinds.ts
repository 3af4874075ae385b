import type { Tournament } from '../../core/model'
import type { Outcome } from '../../core/outcome'
import type { Work } from '../../core/work'
import type { JobKind } from '../../schema/contracts/job'
import type { Failure } from '../../schema/problems'
import type { Env } from '../env'
import { explanationJob } from '../explain/job'
import { previewJob } from '../preview/job'
import type { Change } from '../store/commit'
import type { Shelf } from '../store/database'
import type { JobRow } from '../store/jobs'
import { pairingJob } from './pairing'

/** A message holds only ids. The consumer fetches the input when it takes the lease. */
export interface JobMessage {
  readonly tournamentId: string
  readonly jobId: string
}

export type JobOrder = Pick<JobRow, 'round' | 'request'>

/** A job as it stands against the present tournament. */
export interface Prepared<Input, Answer> {
  readonly input: Input
  conclude(answer: Answer): Outcome<Change, Failure>
}

/** `Input` and `Answer` are plain JSON. */
export interface JobDefinition<Input = unknown, Answer = unknown> {
  queue(env: Env): Queue<JobMessage>
  /** Runs in the object, when the lease is taken and again when the answer comes. */
  prepare(tournament: Tournament, job: JobOrder, shelf: Shelf): Outcome<Prepared<Input, Answer>, Failure>
  /** Runs in a consumer. */
  work(input: Input): Work<Answer>
  /** For an analysis: the steps that the object may spend on it before it goes to the queue. */
  stepsInObject?(input: Input): number
  /** Why the job ends when its input is no longer what it began with. */
  outdated(job: JobOrder): Failure
}

export const JOBS: Record<JobKind, JobDefinition> = {
  pairing: pairingJob,
  preview: previewJob,
  explanation: explanationJob,
}
