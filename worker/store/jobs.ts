import { and, eq, inArray } from 'drizzle-orm'
import type { Job } from '../../schema/contracts/job'
import { jobs } from '../../schema/tables/requests'
import type { Statement, TournamentStore } from '../base/database'

export type JobRow = typeof jobs.$inferSelect

export const jobView = ({ id, kind, round, status, startedAt, steps, error }: JobRow): Job => ({
  id,
  kind,
  round,
  status,
  startedAt,
  steps,
  error,
})

export function saveJob({ db }: TournamentStore, job: JobRow): Statement {
  const { status, dueAt, attempts, steps, error } = job
  return db
    .insert(jobs)
    .values(job)
    .onConflictDoUpdate({ target: [jobs.tournamentId, jobs.id], set: { status, dueAt, attempts, steps, error } })
}

export const findJob = ({ db, id }: TournamentStore, jobId: string): Promise<JobRow | undefined> =>
  db
    .select()
    .from(jobs)
    .where(and(eq(jobs.tournamentId, id), eq(jobs.id, jobId)))
    .get()

export const openJobs = ({ db, id }: TournamentStore): Promise<JobRow[]> =>
  db
    .select()
    .from(jobs)
    .where(and(eq(jobs.tournamentId, id), inArray(jobs.status, ['queued', 'working'])))
