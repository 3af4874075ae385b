import type { DutchInput } from '../pairing/dutch/input'
import { type PublicRound, type PublicTournament, shows } from '../public/model'
import { publicRound } from '../public/public-round'
import type { Language } from '../text/catalogue'
import { extraPointsForPairing } from '../tournament/extra-points'
import type { Pairs, PlayerId, Round, Tournament } from '../tournament/model'
import { roundOf } from '../tournament/update'
import {
  type Absentee,
  absenteesOf,
  type BergerField,
  hasOwnRules,
  type KeizerField,
  movedByHand,
  rescored,
  type SwissField,
  seatedIn,
  storedBasis,
} from './basis'
import { type KeizerFact, keizerStories } from './keizer/stories'
import { keizerTopics } from './keizer/wording'
import { bergerTopics } from './round-robin'
import type { Reason, Story, Topic } from './rules'
import { withoutDraft } from './swiss/draft'
import type { SwissFact } from './swiss/facts'
import { swissStories } from './swiss/seat'
import { swissTopics } from './swiss/seat-wording'
import { Study } from './swiss/study'
import { voiceOf } from './voice'

/** `withheld` only says that the field was paired with rules of the organiser. A page tells that where one changed it. */
type PublicKeizerField = KeizerField & { readonly withheld: boolean }
type PublicSwissField = SwissField & { readonly withheld: boolean; readonly absent: readonly Absentee[] }

/**
 * What a public explanation is made from; it never leaves the server. Its fields are those that the system paired,
 * without the organiser's rules, wishes or bye preferences. `byHand` are those whose seat the organiser then changed.
 */
export type PublicBasis = { readonly byHand: readonly PlayerId[] } & (
  | { readonly kind: 'swiss'; readonly fields: readonly PublicSwissField[]; readonly rescored: readonly PlayerId[] }
  | { readonly kind: 'keizer'; readonly fields: readonly PublicKeizerField[] }
  | { readonly kind: 'round-robin'; readonly fields: readonly BergerField[] }
  | { readonly kind: 'second-leg' }
)

/** Scores and colours before a round give away the results of those before it. */
export const isExplainedInPublic = ({ rounds }: Pick<Tournament, 'rounds'>, round: Round): boolean =>
  shows(round, 'pairings') &&
  round.origin === 'engine' &&
  (round.system === 'round-robin' ||
    (['swiss', 'keizer'].includes(round.system) &&
      rounds.slice(0, round.number - 1).every((earlier) => shows(earlier, 'results'))))

/** Acceleration is announced and the same for all who get it. Extra points are public only if the standings count them. */
function hidesExtraPoints({ settings, players, rounds, plannedVirtualPoints }: Tournament, upTo: number): boolean {
  const given = rounds.slice(0, upTo).map(({ virtualPoints }) => new Set(Object.values(virtualPoints)))
  if (settings.extraPoints?.counted || given.every(({ size }) => size === 0)) return false
  if (players.some((player) => extraPointsForPairing(player, settings) !== 0)) return true
  return plannedVirtualPoints.length === 0 && (!settings.baku || given.some(({ size }) => size > 1))
}

const everyoneIn = ({ pairs, byes }: Pairs<PlayerId>): Set<PlayerId> => new Set([...pairs.flat(), ...byes])

function publicSwiss({ category, input, answer }: SwissField, absent: readonly Absentee[]): PublicSwissField {
  const { round, topscorersAbove, initialColour, ids, places, scores, histories, floats, opponents } = input
  const virtual = ids.flatMap((id) => (input.virtualPoints[id] ? [[id, input.virtualPoints[id]] as const] : []))
  const shown: DutchInput = {
    round,
    topscorersAbove,
    initialColour,
    ids,
    places,
    scores,
    histories,
    floats,
    opponents,
    pairingNumbers: places,
    virtualPoints: Object.fromEntries(virtual),
    apart: [],
    byeWishes: {},
  }
  return { category, input: shown, answer, withheld: hasOwnRules(input), absent }
}

function publicKeizer({
  category,
  input: { round, rematchGap, players, apart },
  answer,
}: KeizerField): PublicKeizerField {
  return { category, input: { round, rematchGap, players, apart: [] }, answer, withheld: apart.length > 0 }
}

/** Null when the round has no public explanation, or none yet. */
export function publicBasisOf(tournament: Tournament, number: number): PublicBasis | null {
  const round = roundOf(tournament, number)
  if (!round || tournament.publishing.visibility === 'private' || !isExplainedInPublic(tournament, round)) return null
  const basis = storedBasis(tournament, round)
  if (basis?.kind === 'second-leg') return { kind: 'second-leg', byHand: [] }
  if (!basis || !('fields' in basis) || hidesExtraPoints(tournament, number)) return null

  const answers = basis.fields.map(({ answer }) => answer)
  const byHand = [...movedByHand(answers, seatedIn(publicRound(round)))]
  if (basis.kind === 'swiss') {
    const published = { ...tournament, rounds: tournament.rounds.map(publicRound) }
    const absentIn = (field: SwissField): Absentee[] =>
      absenteesOf(published, round, field).filter(({ id }) => !byHand.includes(id))
    const fields = basis.fields.map((field) => publicSwiss(field, absentIn(field)))
    return { kind: 'swiss', byHand, fields, rescored: rescored(tournament, round, fields) }
  }
  if (basis.kind === 'keizer') return { kind: 'keizer', byHand, fields: basis.fields.map(publicKeizer) }
  return { kind: 'round-robin', byHand, fields: basis.fields }
}

const studies = new WeakMap<SwissField, Study>()

function studyOf(field: SwissField): Study {
  const study = studies.get(field) ?? new Study(field)
  studies.set(field, study)
  return study
}

/** The facts of a seat that spectators are told. */
export const publicSwissStories = (
  field: PublicSwissField,
  id: PlayerId,
  byHand: readonly PlayerId[],
): Story<SwissFact>[] =>
  withoutDraft(swissStories(studyOf(field), id, { withheld: field.withheld, absent: field.absent }), byHand)

export const publicKeizerStories = (field: PublicKeizerField, id: PlayerId): Story<KeizerFact>[] =>
  keizerStories(field, id, field.withheld)

const withNotes = (topics: readonly Topic[], notes: readonly Reason[]): Topic[] =>
  topics.map((topic, index) => (index === 0 ? { ...topic, reasons: [...topic.reasons, ...notes] } : topic))

/** Why a player's published round is as it is. Empty for someone who was not in its pairing. */
export function publicTopics(
  basis: PublicBasis,
  event: PublicTournament,
  round: PublicRound,
  id: PlayerId,
  language: Language,
): Topic[] {
  if (!everyoneIn(seatedIn(round)).has(id)) return []
  const voice = voiceOf(event, language)
  const { text } = voice
  const kind = round.byes.some(({ player }) => player === id) ? 'bye' : 'opponent'
  if (basis.byHand.includes(id)) return [{ kind, reasons: [{ text: text.seatedByHand }] }]
  if (basis.kind === 'second-leg') {
    const first = roundOf(event, round.number - 1)
    const { pairs = [], byes = [] } = first ? seatedIn(first) : {}
    const isMirrored = !movedByHand([{ pairs: pairs.map(([a, b]) => [b, a]), byes }], seatedIn(round)).has(id)
    return [{ kind, reasons: [{ text: isMirrored ? text.secondLeg(round.number - 1) : text.seatedByHand }] }]
  }
  const holds = ({ answer }: { answer: Pairs<PlayerId> }): boolean => everyoneIn(answer).has(id)
  if (basis.kind === 'round-robin') {
    return basis.fields.filter(holds).flatMap((field) => bergerTopics(field, voice, round, id))
  }
  const ifEdited = ({ answer }: SwissField | KeizerField): Reason[] =>
    [...everyoneIn(answer)].some((each) => basis.byHand.includes(each)) ? [{ text: text.othersSeatedByHand }] : []
  if (basis.kind === 'keizer') {
    return basis.fields
      .filter(holds)
      .flatMap((field) => withNotes(keizerTopics(voice, publicKeizerStories(field, id)), ifEdited(field)))
  }
  return basis.fields.filter(holds).flatMap((field) => {
    const stories = publicSwissStories(field, id, basis.byHand)
    const topics = swissTopics(studyOf(field), voiceOf(event, language, field.input), id, stories)
    const board = field.answer.pairs.find((pair) => pair.includes(id)) ?? [id]
    const ifRescored = board.some((each) => basis.rescored.includes(each)) ? [{ text: text.scoresOfThen }] : []
    return withNotes(topics, [...ifRescored, ...ifEdited(field)])
  })
}
