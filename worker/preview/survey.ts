import type { Tournament } from '../../core/model'
import { fail, type Outcome, ok } from '../../core/outcome'
import { basisOf, stampOf } from '../../core/systems/dutch/preview/basis'
import { gamesAt, type Question, questionOf } from '../../core/systems/dutch/preview/question'
import { missingCombinations, slicesToPair, unforeseenPlaces } from '../../core/systems/dutch/preview/recall'
import { combinationCount, type ResultLetters } from '../../core/systems/dutch/preview/results'
import { whyNoPreview } from '../../core/systems/dutch/preview-availability'
import type { PreviewState } from '../../schema/contracts/preview'
import type { Failure } from '../../schema/problems'
import type { Actor } from '../base/actor'
import type { TournamentStore } from '../base/database'
import { isWithinRate } from '../http/rates'
import { newJob, wakeBy } from '../object/job-dispatch'
import type { TournamentWriter } from '../object/writer'
import type { Change } from '../store/commit'
import { type JobRow, openJobs } from '../store/jobs'
import type { Stored } from '../store/stored'
import { inputOf, isCurrent, keyOf, OUTDATED } from './job'
import { dropSlices, type KeyedSlice, listSlices, type StoredSlice } from './store'

/**
 * Works out which combinations of a preview are stored, which are queued and which are missing. Jobs do the pairing.
 */

export interface Survey {
  readonly state: Omit<PreviewState, 'preview'>
  readonly question: Question
  readonly results: ResultLetters
  /** The ids of the stored slices that are of use. */
  readonly slices: readonly string[]
}

interface KnownSlices {
  readonly stored: readonly StoredSlice[]
  readonly open: readonly JobRow[]
}

/** Slices for results that did not happen are kept, since a correction may need them, until there are this many. */
const MOST_SLICES = 60

const sliceOf = ({ request }: JobRow): KeyedSlice => request as KeyedSlice

async function knownSlicesOf(store: TournamentStore): Promise<KnownSlices> {
  const [stored, open] = await Promise.all([listSlices(store), openJobs(store)])
  return { stored, open: open.filter(({ kind }) => kind === 'preview') }
}

const ofThisPosition = (tournament: Tournament, { stored, open }: KnownSlices): KeyedSlice[] =>
  [...stored, ...open.map(sliceOf)].filter(({ key }) => key === keyOf(tournament))

function surveyOf(tournament: Tournament, known: KnownSlices): Survey {
  const question = questionOf(tournament)
  const basis = basisOf(tournament)
  const { results } = basis
  const useful = known.stored.filter((slice) => isCurrent(slice, tournament))
  const storedOrQueued = ofThisPosition(tournament, known)
  const total = combinationCount(question.games.length)
  const done = total - missingCombinations(useful, results).length
  const state = {
    round: question.round,
    stamp: stampOf(basis),
    games: question.games,
    unforeseen: gamesAt(tournament, unforeseenPlaces(storedOrQueued, results)),
    done,
    total,
    working: done < total && missingCombinations(storedOrQueued, results).length === 0,
  }
  return { state, question, results, slices: useful.map(({ id }) => id) }
}

export async function survey(store: TournamentStore, tournament: Tournament): Promise<Outcome<Survey, Failure>> {
  const refusal = whyNoPreview(tournament)
  return refusal ? fail(refusal) : ok(surveyOf(tournament, await knownSlicesOf(store)))
}

/** Closes the jobs and drops the slices that are of no more use. */
function cleanUpOf(
  store: TournamentStore,
  tournament: Tournament,
  { stored, open }: KnownSlices,
): Required<Pick<Change, 'jobs' | 'alongside'>> {
  const isSpare = (slice: KeyedSlice): boolean =>
    stored.length > MOST_SLICES ? !isCurrent(slice, tournament) : slice.key !== keyOf(tournament)
  const outdated = open.filter((job) => !isCurrent(sliceOf(job), tournament))
  const spare = stored.filter(isSpare).map(({ id }) => id)
  return {
    jobs: outdated.map((job) => ({ ...job, status: 'failed', error: OUTDATED })),
    alongside: [dropSlices(store, spare)],
  }
}

/** Queues the combinations that are neither remembered nor under way. Asking twice starts nothing twice. */
export async function startPreview(
  writer: TournamentWriter,
  stored: Stored,
  actor: Actor,
): Promise<Outcome<Survey, Failure>> {
  const { tournament, head } = stored
  const refusal = whyNoPreview(tournament)
  if (refusal) return fail(refusal)
  const known = await knownSlicesOf(writer)
  const slices = slicesToPair(ofThisPosition(tournament, known), basisOf(tournament).results)
  // If the database was restored from a backup, it may hold an open job for which no alarm is set.
  if (known.open.length > 0) await wakeBy(writer.state, Math.min(...known.open.map(({ dueAt }) => dueAt)))
  if (slices.length === 0) return ok(surveyOf(tournament, known))
  if (head.status === 'archived') return fail({ code: 'archived' })
  if (!(await isWithinRate(writer.env, actor, 'preview'))) return fail({ code: 'too-many-attempts' })

  const started = slices.map((slice) => {
    const request: KeyedSlice = { key: keyOf(tournament), ...slice }
    const round = tournament.rounds.length + 1
    return newJob({
      tournamentId: writer.id,
      kind: 'preview',
      round,
      actor,
      request,
      input: inputOf(tournament, request),
    })
  })
  const { jobs, alongside } = cleanUpOf(writer, tournament, known)
  await writer.commit(stored, { actor }, { jobs: [...jobs, ...started], alongside })
  return ok(surveyOf(tournament, { ...known, open: [...known.open, ...started] }))
}
