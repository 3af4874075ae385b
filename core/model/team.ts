import type { Absence, PlayerId, PlayerStatus } from './player'
import type { Points } from './points'

export type TeamId = `t${number}`

export interface Team {
  readonly id: TeamId
  readonly name: string
  readonly shortName: string
  readonly pairingNumber: number | null
  /** In board order; those beyond the number of boards are reserves. */
  readonly roster: readonly PlayerId[]
  readonly status: PlayerStatus
  readonly firstRound: number
  readonly absences: readonly Absence[]
}

/** Its games are the round's boards that carry its number. */
export interface Match {
  readonly number: number
  /** The team with White on board 1. */
  readonly white: TeamId
  readonly black: TeamId
  /** Who lost the whole match by the arbiter's decision. */
  readonly forfeitedBy: 'white' | 'black' | 'both' | null
  /** Game points, where a league records match scores without games. */
  readonly score: { readonly white: Points; readonly black: Points } | null
}

export interface TeamSettings {
  readonly boards: number
  /** For each board, whether the first-named team has White (`W`) or Black (`B`), as in `WBWB`. */
  readonly boardColours: string
  readonly matchPoints: { readonly win: Points; readonly draw: Points; readonly loss: Points }
  /** C.04.6 1.2. */
  readonly primaryScore: 'match-points' | 'game-points'
  readonly secondaryScoreForColours: boolean
  /** C.04.6 1.7. */
  readonly colourPreferences: 'type-a' | 'type-b' | 'none'
  /** The pairing-allocated bye. Null for a drawn match (C.04.6 1.4). */
  readonly bye: { readonly matchPoints: Points; readonly gamePoints: Points } | null
}
