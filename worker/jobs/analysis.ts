import { fail, type Outcome, ok } from '../../core/outcome'
import { advance, oneAfterAnother } from '../../core/work'
import type { Job, JobKind } from '../../schema/contracts/job'
import type { Failure } from '../../schema/problems'
import type { Actor } from '../base/actor'
import { newJob } from '../object/job-dispatch'
import type { TournamentWriter } from '../object/writer'
import { jobView } from '../store/jobs'
import { type Stored, unlessBinned } from '../store/stored'

/** Work that changes nothing in the tournament. It has its own queue, so it never holds up a pairing. */
export interface Analysis {
  readonly kind: Exclude<JobKind, 'pairing'>
  readonly round: number
  readonly request: unknown
}

const MOST_OPEN = 25

async function start(
  writer: TournamentWriter,
  stored: Stored,
  actor: Actor,
  analysis: Analysis,
): Promise<Outcome<Job | null, Failure>> {
  const definition = writer.features.jobs[analysis.kind]
  const prepared = definition.prepare(stored.tournament, analysis, writer)
  if (!prepared.ok) return prepared
  const { input } = prepared.value

  const budget = definition.stepsInObject?.(input)
  const slice = budget ? advance(oneAfterAnother(definition.parts(input)), budget) : undefined
  if (slice?.done) {
    const change = prepared.value.conclude(slice.answer)
    if (!change.ok) return change
    await writer.commit(stored, { actor }, change.value)
    return ok(null)
  }

  const job = newJob({ ...analysis, tournamentId: writer.id, actor, input })
  const open = writer.jobs.all().filter(({ kind }) => kind === job.kind)
  const same = open.find(({ fingerprint }) => fingerprint === job.fingerprint)
  if (same) return ok(jobView(same))
  if (open.length >= MOST_OPEN) return fail({ code: 'too-many-jobs' })
  await writer.commit(stored, { actor }, { jobs: [job] })
  return ok(jobView(job))
}

/**
 * Gives the job to wait for, or null when the work was small enough to be done and stored at once. Check the actor's
 * rights first, so that the turn holds only the commit.
 */
export const startAnalysis = (
  writer: TournamentWriter,
  actor: Actor,
  analysis: Analysis,
): Promise<Outcome<Job | null, Failure>> =>
  writer.inOrder((stored) =>
    stored && unlessBinned(stored) ? start(writer, stored, actor, analysis) : fail({ code: 'not-found' }),
  )
