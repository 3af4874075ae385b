import type { ByeKind, Match, ParticipantId, PlayerId, PlayerStatus, Postponement, Result, TeamId } from '../model'

interface InRound<Id> {
  readonly round: number
  readonly white: Id
  readonly black: Id
}

/** Something on record that a command takes away or goes against. Its sender must have seen it. */
export type Replaced =
  | { what: 'status'; id: ParticipantId; was: PlayerStatus }
  | { what: 'absence' | 'bye'; id: ParticipantId; round: number; was: ByeKind }
  | { what: 'line-up'; id: PlayerId; round: number; board: number }
  | ({ what: 'pair' } & InRound<ParticipantId | null>)
  | ({ what: 'result'; was: Result } & InRound<PlayerId | null>)
  | ({ what: 'postponement'; was: Postponement } & InRound<PlayerId | null>)
  | ({ what: 'match' } & InRound<TeamId> & Pick<Match, 'score' | 'forfeitedBy'>)
  | { what: 'published'; round: number }
  | { what: 'seated'; id: ParticipantId; round: number }
  | { what: 'namesake'; name: string }
