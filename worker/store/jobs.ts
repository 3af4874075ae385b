import { and, eq, inArray, type SQL } from 'drizzle-orm'
import type { Job } from '../../schema/contracts/job'
import { isOpen } from '../../schema/job-status'
import { jobs } from '../../schema/tables/requests'
import type { Statement, TournamentStore } from '../base/database'

export type JobRow = typeof jobs.$inferSelect

const named = ({ id }: TournamentStore, jobId: string): SQL | undefined =>
  and(eq(jobs.tournamentId, id), eq(jobs.id, jobId))

export const jobView = ({ id, kind, round, status, startedAt, steps, error }: JobRow): Job => ({
  id,
  kind,
  round,
  status,
  startedAt,
  steps,
  error,
})

/** Starts a job or ends it. Ending does not bring back a job that was deleted meanwhile. */
export function saveJob(store: TournamentStore, job: JobRow): Statement {
  if (isOpen(job)) return store.db.insert(jobs).values(job)
  const { status, attempts, steps, error } = job
  return store.db.update(jobs).set({ status, attempts, steps, error }).where(named(store, job.id))
}

export const findJob = (store: TournamentStore, jobId: string): Promise<JobRow | undefined> =>
  store.db.select().from(jobs).where(named(store, jobId)).get()

export const openJobs = ({ db, id }: TournamentStore): Promise<JobRow[]> =>
  db
    .select()
    .from(jobs)
    .where(and(eq(jobs.tournamentId, id), inArray(jobs.status, ['queued', 'working'])))
