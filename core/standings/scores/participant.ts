import type { ParticipantId, Player, PlayerStatus, Settings, Team } from '../../model'
import { tournamentRating } from '../../tournament/ratings'

/** What a table says about a player or a team. All of it may be public. */
export interface Participant {
  readonly id: ParticipantId
  readonly name: string
  readonly title: string | null
  readonly rating: number | null
  readonly federation: string
  readonly club: string
  readonly pairingNumber: number | null
  readonly status: PlayerStatus
}

export function playerParticipant(player: Player, settings: Settings): Participant {
  const { id, name, title, federation, club, pairingNumber, status } = player
  return { id, name, title, rating: tournamentRating(player, settings.rating), federation, club, pairingNumber, status }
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
