import type { Tournament } from '../../core/model'
import type { Outcome } from '../../core/outcome'
import type { Work } from '../../core/work'
import type { JobKind } from '../../schema/contracts/job'
import type { Failure } from '../../schema/problems'
import type { TournamentStore } from '../base/database'
import type { Env, JobMessage } from '../base/env'
import type { Change } from '../store/change'
import type { JobRow } from '../store/jobs'

type JobRequest = Pick<JobRow, 'round' | 'request'>

/** A job's input as the present tournament gives it, and how to turn its parts' answers into a change. */
export interface Prepared<Input, Part> {
  readonly input: Input
  conclude(parts: readonly Part[]): Outcome<Change, Failure>
}

/** `Input` and `Part` are plain JSON. */
export interface JobDefinition<Input = unknown, Part = unknown> {
  queue(env: Env): Queue<JobMessage>
  /** Runs in the object, when a lease is taken and again when the answer comes. */
  prepare(tournament: Tournament, job: JobRequest, store: TournamentStore): Outcome<Prepared<Input, Part>, Failure>
  /**
   * The work, in the smallest parts that it has. A consumer does some of them in order and leaves the rest to another, so
   * a part may use what earlier ones found, but must give the same answer without it.
   */
  parts(input: Input): Work<Part>[]
  /** For an analysis: the steps that the object may spend on it before it goes to the queue. */
  stepsInObject?(input: Input): number
  /** Why the job ends when its input is no longer what it began with. */
  outdated(job: JobRequest): Failure
  /** For a pairing: whether a failure is left to the desk that asked, instead of being shown to all the staff. */
  tellsOnlyItsSender?(job: JobRequest): boolean
}

export type JobDefinitions = Readonly<Record<JobKind, JobDefinition>>
