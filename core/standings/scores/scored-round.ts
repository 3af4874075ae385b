import type { ByeKind, Colour, GameResult, ParticipantId } from '../../model'
import type { Points } from '../../model/points'

/** One round of a player or a team. For a team, a `game` is a match. */
export interface ScoredRound {
  readonly round: number
  /** `out` is a round before entering or after leaving. */
  readonly kind: 'game' | 'forfeit-win' | 'forfeit-loss' | ByeKind | 'out'
  readonly opponent: ParticipantId | null
  readonly colour: Colour | null
  /** Null without an opponent, and for an open game that counts as nothing yet. */
  readonly result: GameResult | null
  readonly points: Points
  /** A team has both scores, and `points` is the one that the table counts. */
  readonly matchPoints?: Points
  readonly gamePoints?: Points
  /** The result is still to come; `result` and `points` are what counts meanwhile. */
  readonly open: boolean
  /** By or against someone who left a round robin before half-way: shown, but not counted (C.05 6.6). */
  readonly annulled?: true
  /** In a system with its own scoring, what a round without an opponent earns: its `points`, as they are shown. */
  readonly earned?: string
}

export type Histories = ReadonlyMap<ParticipantId, readonly ScoredRound[]>

export const pointsOf = (history: readonly ScoredRound[]): Points =>
  history.reduce((sum, scored) => sum + scored.points, 0)

export type Pairing = ScoredRound & { readonly opponent: ParticipantId }

export const isPairing = (scored: ScoredRound): scored is Pairing => scored.opponent !== null

export const isForfeit = ({ kind }: ScoredRound): boolean => kind === 'forfeit-win' || kind === 'forfeit-loss'

/** A game over the board whose result counts, be it a provisional one. */
export const isPlayed = (scored: ScoredRound): scored is Pairing => scored.kind === 'game' && scored.result !== null

/** An open game that counts as some result meanwhile. */
export const isProvisional = ({ open, result }: ScoredRound): boolean => open && result !== null
