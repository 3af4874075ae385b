import type { Language } from '../../locales/languages'
import type { Pairs, PlayerId, Round, Tournament } from '../model'
import type { DutchInput } from '../systems/dutch/engine/input'
import type { SwissFact } from '../systems/dutch/explain/facts'
import { type SwissHindsight, swissHindsight, swissNotes } from '../systems/dutch/explain/hindsight'
import { withoutDraft } from '../systems/dutch/explain/reseated'
import type { Story, Topic } from '../systems/dutch/explain/rules'
import { swissStories } from '../systems/dutch/explain/stories'
import { Study } from '../systems/dutch/explain/study'
import { swissTopics } from '../systems/dutch/explain/wording'
import {
  type BergerField,
  hasOwnRules,
  type KeizerField,
  movedByHand,
  type SwissField,
  seatedIn,
  storedBasis,
} from '../systems/explaining/basis'
import { categoryNotes, type Note, withNotes } from '../systems/explaining/notes'
import { voiceOf } from '../systems/explaining/voice'
import { type KeizerHindsight, keizerHindsight, keizerNotes } from '../systems/keizer/explain/hindsight'
import { type KeizerFact, keizerStories } from '../systems/keizer/explain/stories'
import { keizerTopics } from '../systems/keizer/explain/wording'
import { bergerTopics } from '../systems/round-robin/explain/wording'
import { extraPointsForPairing } from '../tournament/extra-points'
import { roundOf } from '../tournament/update'
import { type PublicRound, type PublicTournament, shows } from './model'
import { publicRound } from './public-round'

/** `withheld` only says that the field was paired with rules of the organiser. A page tells that where one changed it. */
type PublicKeizerField = KeizerField & { readonly withheld: boolean; readonly hindsight: KeizerHindsight }
type PublicSwissField = SwissField & { readonly withheld: boolean; readonly hindsight: SwissHindsight }

/**
 * What a public explanation is made from; it never leaves the server. Its fields are those that the system paired,
 * without the organiser's rules, wishes or bye preferences. `byHand` are those whose seat the organiser then changed.
 */
export type PublicBasis = { readonly byHand: readonly PlayerId[] } & (
  | { readonly kind: 'swiss'; readonly fields: readonly PublicSwissField[] }
  | { readonly kind: 'keizer'; readonly fields: readonly PublicKeizerField[] }
  | { readonly kind: 'round-robin'; readonly fields: readonly BergerField[] }
  | { readonly kind: 'second-leg' }
)

/** Scores and colours before a round give away the results of those before it, and Keizer places give away the ladder. */
export function isExplainedInPublic({ rounds }: Pick<Tournament, 'rounds'>, round: Round): boolean {
  if (!shows(round, 'pairings') || round.origin !== 'engine') return false
  if (round.system === 'round-robin') return true
  const earlier = rounds.slice(0, round.number - 1)
  if (!earlier.every((each) => shows(each, 'results'))) return false
  if (round.system === 'keizer') return earlier.slice(-1).every((previous) => shows(previous, 'standings'))
  return round.system === 'swiss'
}

/** Acceleration is announced and the same for all who get it. Extra points are public only if the standings count them. */
function hidesExtraPoints({ settings, players, rounds, plannedVirtualPoints }: Tournament, upTo: number): boolean {
  const given = rounds.slice(0, upTo).map(({ virtualPoints }) => new Set(Object.values(virtualPoints)))
  if (settings.extraPoints?.counted || given.every(({ size }) => size === 0)) return false
  if (players.some((player) => extraPointsForPairing(player, settings) !== 0)) return true
  return plannedVirtualPoints.length === 0 && (!settings.baku || given.some(({ size }) => size > 1))
}

const everyoneIn = ({ pairs, byes }: Pairs<PlayerId>): Set<PlayerId> => new Set([...pairs.flat(), ...byes])

function publicSwiss({ category, input, answer }: SwissField, hindsight: SwissHindsight): PublicSwissField {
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
  return { category, input: shown, answer, withheld: hasOwnRules(input), hindsight }
}

function publicKeizer(
  { category, input: { round, rematchGap, players, apart }, answer }: KeizerField,
  hindsight: KeizerHindsight,
): PublicKeizerField {
  return { category, input: { round, rematchGap, players, apart: [] }, answer, withheld: apart.length > 0, hindsight }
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
  const published = { ...tournament, rounds: tournament.rounds.map(publicRound) }
  if (basis.kind === 'swiss') {
    const fields = basis.fields.map((field) => publicSwiss(field, swissHindsight(published, round, field)))
    return { kind: 'swiss', byHand, fields }
  }
  if (basis.kind === 'keizer') {
    const fields = basis.fields.map((field) => publicKeizer(field, keizerHindsight(published, field)))
    return { kind: 'keizer', byHand, fields }
  }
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
  withoutDraft(swissStories(studyOf(field), id, { withheld: field.withheld, absent: field.hindsight.absent }), byHand)

export const publicKeizerStories = (
  field: PublicKeizerField,
  id: PlayerId,
  byHand: readonly PlayerId[],
): Story<KeizerFact>[] =>
  keizerStories(field, id, { withheld: field.withheld, newcomers: field.hindsight.newcomers, reseated: byHand })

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
  const ifEdited = ({ answer }: SwissField | KeizerField): Note[] =>
    [...everyoneIn(answer)].some((each) => basis.byHand.includes(each)) ? [{ fact: 'others-by-hand' }] : []
  if (basis.kind === 'keizer') {
    return basis.fields.filter(holds).flatMap((field) => {
      const stories = publicKeizerStories(field, id, basis.byHand)
      const notes = [...keizerNotes(field, field.hindsight, id, stories), ...ifEdited(field)]
      return withNotes(voice, keizerTopics(voice, stories), notes)
    })
  }
  return basis.fields.filter(holds).flatMap((field) => {
    const [study, stories] = [studyOf(field), publicSwissStories(field, id, basis.byHand)]
    const topics = swissTopics(study, voiceOf(event, language, field.input), id, stories)
    const notes = swissNotes(study, field.hindsight, id, stories)
    return withNotes(voice, topics, [...categoryNotes(event, field.category), ...notes, ...ifEdited(field)])
  })
}
