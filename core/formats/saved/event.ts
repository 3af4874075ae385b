import type { SavedFileFault } from '../../facts/saved-files'
import type {
  ByeKind,
  EventDetails,
  Player,
  PlayerDetails,
  Restriction,
  Result,
  RoundDate,
  Settings,
} from '../../model'
import type { Points } from '../../model/points'
import { giveUp } from '../findings'

/** What a reader finds in the file that another program saved. It need not be consistent: `tournamentFrom` checks it. */
export interface SavedEvent {
  /** As refusals name it, such as `Swiss-Manager`. */
  readonly program: string
  /** What is left out gets the system's default. */
  readonly settings: Pick<Settings, 'name' | 'system'> &
    Partial<Omit<Settings, 'roundCount' | 'schedule' | 'details' | 'categories' | 'restrictions'>>
  readonly details: Partial<EventDetails>
  /** In order, also those that have no player. The players' own are added. */
  readonly categories: readonly string[]
  /** By starting number, from 1. */
  readonly players: readonly SavedPlayer[]
  /** The starting numbers in the order in which the players entered, if the file has that. */
  readonly entryOrder?: readonly number[]
  /** Every planned round. Those after the last that has a game are not paired, and their byes are absences asked for. */
  readonly rounds: readonly SavedRound[]
  /** Set if the reader cannot tell whether the event is accelerated, or keeps anyone apart. */
  readonly lacksPairingOptions?: boolean
  /** Who must never meet. A player's id is `idOf` the starting number. */
  readonly keptApart?: readonly Restriction['who'][]
}

/** A value that does not fit the model is cut or left out, with a warning. */
export interface SavedPlayer
  extends Partial<PlayerDetails>,
    Partial<Pick<Player, 'status' | 'extraPoints' | 'fixedTable' | 'kFactor'>> {
  /** By their names. */
  readonly categories?: readonly string[]
  /** The arbiter's own grouping, which may say who has not paid. It becomes a category that spectators do not see. */
  readonly group?: string
}

export interface SavedGame {
  readonly white: number
  readonly black: number
  readonly result: Result | null
  /** As on the sheet. Without it, the boards count from 1. */
  readonly board?: number
  readonly isPostponed?: boolean
}

/**
 * Players go by their starting numbers. Someone who is in neither list scores nothing: in the first rounds of a Swiss
 * that makes a late entry. In a round robin the pairing-allocated bye is the free round.
 */
export interface SavedRound extends RoundDate {
  /** In board order. */
  readonly games: readonly SavedGame[]
  readonly byes: readonly { readonly player: number; readonly kind: ByeKind }[]
  /** What was added to a player's score to pair this round. */
  readonly virtualPoints?: ReadonlyMap<number, Points>
}

export type Refuse = (fault: SavedFileFault) => never

/** Only for use inside `reading`. */
export const refusing =
  (program: string): Refuse =>
  (fault) =>
    giveUp({ ...fault, program })
