import type { Tournament } from '../../core/model'
import { fail, type Outcome, ok } from '../../core/outcome'
import { basisOf, stampOf } from '../../core/systems/dutch/preview/basis'
import type { Slice } from '../../core/systems/dutch/preview/enumerate'
import { gamesAt, type Question, questionOf } from '../../core/systems/dutch/preview/question'
import { missingCombinations, slicesToPair, unforeseenPlaces } from '../../core/systems/dutch/preview/recall'
import { combinationCount, type ResultLetters } from '../../core/systems/dutch/preview/results'
import { whyNoPreview } from '../../core/systems/dutch/preview-availability'
import type { PreviewState } from '../../schema/contracts/preview'
import type { Failure } from '../../schema/problems'
import type { Actor } from '../base/actor'
import type { TournamentStore } from '../base/database'
import { isWithinRate } from '../http/rates'
import { newJob } from '../object/job-dispatch'
import type { TournamentWriter } from '../object/writer'
import type { Change } from '../store/change'
import type { JobRow } from '../store/jobs'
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
const MOST_SLICES = 30

const sliceOf = ({ request }: JobRow): KeyedSlice => request as KeyedSlice

const openSlices = (writer: TournamentWriter): JobRow[] => writer.jobs.all().filter(({ kind }) => kind === 'preview')

/** The jobs are read first, so that one which ends meanwhile is not missed in both lists. */
async function knownSlicesOf(writer: TournamentWriter): Promise<KnownSlices> {
  const open = openSlices(writer)
  return { open, stored: await listSlices(writer) }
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

export async function survey(writer: TournamentWriter, tournament: Tournament): Promise<Outcome<Survey, Failure>> {
  const refusal = whyNoPreview(tournament)
  return refusal ? fail(refusal) : ok(surveyOf(tournament, await knownSlicesOf(writer)))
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

const slicesMissing = (tournament: Tournament, known: KnownSlices): Slice[] =>
  slicesToPair(ofThisPosition(tournament, known), basisOf(tournament).results)

/** Runs in the object's turn. What was read before it may be behind, which at worst has a slice paired twice. */
async function queueMissing(
  writer: TournamentWriter,
  stored: Stored,
  actor: Actor,
  read: KnownSlices,
): Promise<Outcome<Survey, Failure>> {
  const { tournament, head } = stored
  const refusal = whyNoPreview(tournament)
  if (refusal) return fail(refusal)
  const open = openSlices(writer)
  const known = { ...read, open: [...read.open, ...open] }
  const slices = slicesMissing(tournament, known)
  if (slices.length === 0) return ok(surveyOf(tournament, known))
  if (head.status !== 'active') return fail({ code: 'archived' })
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
  const { jobs, alongside } = cleanUpOf(writer, tournament, { ...read, open })
  await writer.commit(stored, { actor }, { jobs: [...jobs, ...started], alongside })
  return ok(surveyOf(tournament, { ...known, open: [...known.open, ...started] }))
}

/**
 * Queues the combinations that are neither remembered nor under way. Asking twice starts nothing twice, and takes no turn
 * the second time.
 */
export async function startPreview(
  writer: TournamentWriter,
  tournament: Tournament,
  actor: Actor,
): Promise<Outcome<Survey, Failure>> {
  const refusal = whyNoPreview(tournament)
  if (refusal) return fail(refusal)
  const known = await knownSlicesOf(writer)
  if (slicesMissing(tournament, known).length === 0) return ok(surveyOf(tournament, known))
  return writer.inOrder((stored) => (stored ? queueMissing(writer, stored, actor, known) : fail({ code: 'not-found' })))
}
