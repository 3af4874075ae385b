import type { ParticipantId, PlayerStatus, Settings, Team } from '../../model'
import { tournamentRating } from '../../tournament/ratings'
import type { CountedPlayer } from '../../tournament/unshown'

/** What a table says about a player or a team. */
export interface Participant {
  readonly id: ParticipantId
  readonly name: string
  readonly title: string | null
  readonly rating: number | null
  readonly federation: string
  readonly club: string
  readonly pairingNumber: number | null
  readonly status: PlayerStatus
  /** In public, that of a hidden player: tie-breaks count it, and nothing shows it. */
  readonly unshownRating?: number
}

export const countedRating = (participant: Participant | undefined): number | null =>
  participant?.rating ?? participant?.unshownRating ?? null

export function playerParticipant(player: CountedPlayer, settings: Settings): Participant {
  const { id, name, title, federation, club, pairingNumber, status } = player
  const rating = tournamentRating(player, settings.rating)
  const shown = { id, name, title, rating, federation, club, pairingNumber, status }
  return player.unshown?.rating ? { ...shown, unshownRating: player.unshown.rating } : shown
}

export const teamParticipant = ({ id, name, pairingNumber, status }: Team): Participant => ({
  id,
  name,
  title: null,
  rating: null,
  federation: '',
  club: '',
  pairingNumber,
  status,
})

export const participantsById = (participants: readonly Participant[]): Map<ParticipantId, Participant> =>
  new Map(participants.map((participant) => [participant.id, participant]))

export const hasRating = ({ rating }: Pick<Participant, 'rating'>): boolean => rating !== null
