import type { Language } from '../../locales/languages'
import type { PlayerId, Round, Tournament } from '../model'
import { storedBasisOf } from '../systems/explaining/basis'
import type { PageSubject } from '../systems/explaining/explainer'
import { movedByHand, reseatedIn, seatedIn } from '../systems/explaining/hand-edits'
import type { Topic } from '../systems/explaining/topics'
import { type Voice, voiceOf } from '../systems/explaining/voice'
import { type ExplainedSystem, explainsInPublic, PUBLIC_EXPLAINERS, type PublicFieldOf } from '../systems/explanations'
import { everyoneIn } from '../tournament/boards'
import { extraPointsForPairing } from '../tournament/extra-points'
import { roundOf } from '../tournament/update'
import { type PublicRound, type PublicTournament, shows } from './model'
import { publicRound } from './public-round'

interface PublicFields<Name extends ExplainedSystem> {
  readonly kind: 'stored'
  readonly system: Name
  /** As the system paired them, without the organiser's rules, wishes or bye preferences. */
  readonly fields: readonly PublicFieldOf<Name>[]
  /** Those whom the organiser then moved by hand. */
  readonly reseated: readonly PlayerId[]
}

/** What a round's public explanations are made from. It is plain JSON, and never leaves the server. */
export type PublicBasis<Name extends ExplainedSystem = ExplainedSystem> =
  PublicFields<Name> | { readonly kind: 'second-leg' }

/** Whether the program paired the round, and all that its explanation would give away is published. */
export function isExplainedInPublic({ rounds }: Pick<Tournament, 'rounds'>, round: Round): boolean {
  if (!explainsInPublic(round.system) || !shows(round, 'pairings') || round.origin !== 'engine') return false
  const earlier = rounds.slice(0, round.number - 1)
  const revealed = { results: earlier, standings: earlier.slice(-1) }
  return PUBLIC_EXPLAINERS[round.system].reveals.every((level) => revealed[level].every((each) => shows(each, level)))
}

/**
 * Whether the scores that any round so far was paired on include private extra points. Those are public only if the
 * standings count them. Virtual points that were planned, or Baku's, which are the same for all who get them, are public.
 */
function hidesExtraPoints({ settings, players, rounds, plannedVirtualPoints }: Tournament, upTo: number): boolean {
  const amounts = rounds.slice(0, upTo).map(({ virtualPoints }) => new Set(Object.values(virtualPoints)))
  if (settings.extraPoints?.counted || amounts.every(({ size }) => size === 0)) return false
  if (players.some((player) => extraPointsForPairing(player, settings) !== 0)) return true
  const isBakuAlone = Boolean(settings.baku) && amounts.every(({ size }) => size <= 1)
  return plannedVirtualPoints.length === 0 && !isBakuAlone
}

function basisUnder<Name extends ExplainedSystem>(
  system: Name,
  tournament: Tournament,
  round: Round,
): PublicBasis<Name> | null {
  const explainer = PUBLIC_EXPLAINERS[system]
  const basis = storedBasisOf(explainer, tournament, round)
  if (basis?.kind === 'second-leg') return basis
  if (!basis || hidesExtraPoints(tournament, round.number)) return null
  const published = { ...tournament, rounds: tournament.rounds.map(publicRound) }
  return {
    kind: 'stored',
    system,
    fields: basis.fields.map((field) => explainer.publicField(field, published, round)),
    reseated: reseatedIn(publicRound(round), basis.fields),
  }
}

/** Null when the round has no public explanation, or none yet. */
export function publicBasisOf(tournament: Tournament, number: number): PublicBasis | null {
  const round = roundOf(tournament, number)
  if (!round || tournament.publishing.visibility === 'private' || !explainsInPublic(round.system)) return null
  return isExplainedInPublic(tournament, round) ? basisUnder(round.system, tournament, round) : null
}

function topicsOfSystem<Name extends ExplainedSystem>(
  { system, fields }: PublicFields<Name>,
  voice: Voice,
  subject: PageSubject,
): Topic[] {
  return fields
    .filter(({ answer }) => everyoneIn(answer).includes(subject.player))
    .flatMap((field) => PUBLIC_EXPLAINERS[system].topics(field, voice, subject))
}

/** Whether the player has the same opponent as in the round before, with the other colour, or the bye again. */
function mirrorsFirstLeg(event: PublicTournament, round: PublicRound, player: PlayerId): boolean {
  const first = roundOf(event, round.number - 1)
  const { pairs = [], byes = [] } = first ? seatedIn(first) : {}
  return !movedByHand([{ pairs: pairs.map(([white, black]) => [black, white]), byes }], seatedIn(round)).has(player)
}

/** Why a player's published round is as it is. Empty for someone who was not in its pairing. */
export function publicTopics(
  basis: PublicBasis,
  event: PublicTournament,
  round: PublicRound,
  player: PlayerId,
  language: Language,
): Topic[] {
  if (!everyoneIn(seatedIn(round)).includes(player)) return []
  const voice = voiceOf(event, language)
  const { seatedByHand, secondLeg } = voice.common
  const kind = round.byes.some((bye) => bye.player === player) ? 'bye' : 'opponent'
  const only = (text: string): Topic[] => [{ kind, reasons: [{ text }] }]
  if (basis.kind === 'second-leg') {
    return only(mirrorsFirstLeg(event, round, player) ? secondLeg({ round: round.number - 1 }) : seatedByHand)
  }
  const { reseated } = basis
  if (reseated.includes(player)) return only(seatedByHand)
  return topicsOfSystem(basis, voice, { event, round, player, reseated })
}
