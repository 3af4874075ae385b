import type { RankingText } from '#locales/ranking'
import type { Category, PairingSystemName, ParticipantId } from '../model'
import type { Points } from '../model/points'
import type { Participant } from './scores/participant'
import type { ScoredRound } from './scores/scored-round'
import type { Columns } from './tie-breaks/columns'
import type { Separation } from './tie-breaks/placings'
import type { Working } from './tie-breaks/working'

/**
 * These are keys of the `ranking` catalogue, so a system with a score, figure or note of its own only adds the text.
 * A score has a `name`, a `short` one, and the heading under which it is `listed` on paper and in files.
 */
type ScoreName = keyof RankingText['scores']
type FigureName = keyof RankingText['figures']
export type NoteName = keyof RankingText['notes']

/** A number for a spreadsheet, and the same number as people read it. */
export interface Figure {
  readonly value: number
  readonly text: string
}

export interface RankingRow extends Participant {
  /** Those still level share a place: 1, 2, 2, 4. Null for someone listed without one. */
  readonly rank: number | null
  /** The place among everyone, which differs from `rank` in a table filtered by category. */
  readonly overallRank: number | null
  /** The score as a number, to two decimals. It includes `extraPoints`. */
  readonly points: Points
  /** The score as every table shows it, such as `3½` or `58⅓`. */
  readonly score: string
  readonly extraPoints: Points
  /** One plain decimal per tie-break column, or null where there is no such value. */
  readonly values: readonly (number | null)[]
  /** One for each of the ranking's `figures`. */
  readonly figures: readonly Figure[]
  /** What puts the row above ahead of this one. Null at the top, and where the system does not say. */
  readonly behindOn: Separation | null
  /** A game of theirs is still open. */
  readonly open: boolean
  readonly history: readonly ScoredRound[]
}

/** What one round adds to a score, as it is shown. */
export interface RoundTally {
  /** Only in a ranking with `hasEarnings`. */
  readonly earns?: string
  /** The score up to and including this round. */
  readonly total: string
}

/** Participants in order after a round, in the same shape for every system. A system may add to it for its own views. */
export interface Ranking<Row extends RankingRow = RankingRow> extends Columns {
  readonly system: PairingSystemName
  /** 0 before any result. */
  readonly afterRound: number
  readonly category: Category | null
  /** The rows are teams. */
  readonly teams: boolean
  readonly scoreName: ScoreName
  /** Further columns for a list of the standings. They do not decide the order. */
  readonly figures: readonly FigureName[]
  /** Whether that list leaves out pairing numbers, federations and clubs, as a club's own ladder does. */
  readonly brief: boolean
  /** Whether a round earns something other than its points, which its tally then gives. */
  readonly hasEarnings: boolean
  /** Worked out when first read. */
  readonly rows: readonly Row[]
  /** Out of the table, though their games stand. */
  readonly expelled: readonly Row[]
  /** The number in "third of twelve". */
  readonly placeCount: number
  /** False while the order means nothing, as when nobody has points yet. */
  readonly hasOrder: boolean
  /** Those who left a round robin before half-way, so that nothing scored by or against them counts (C.05 6.6). */
  readonly earlyLeavers: readonly Participant[]
  /** In the latest table: the games, or team matches, of rounds that play has not reached. */
  readonly playedEarly: number
  /** What the system has to say under any table, about a crosstable's cells, and beside one participant's score. */
  readonly notes: { readonly table: readonly NoteName[]; readonly cells?: NoteName; readonly score?: NoteName }
  /** A game of these rounds is still open. */
  readonly notFinal: boolean
  /** One of the rows has an open game that counts as some result meanwhile. */
  readonly anyProvisional: boolean
  /** After the last round, with every result in. */
  readonly final: boolean
  /** Everyone in the event, so that any opponent has a name. */
  readonly participants: ReadonlyMap<ParticipantId, Participant>
  /**
   * Someone's row, also if they are expelled, in order among those that only tie-breaks set apart from it. Empty if they
   * have none. Where the score comes first it is far cheaper than `rows`, since nobody on other points is ranked for it.
   */
  rowsLevelWith(id: ParticipantId): readonly Row[]
  /** How a tie-break value comes about; worked out when asked for. */
  working(id: ParticipantId, column: number): Working
  /** The overall place that someone had after an earlier round, if any; worked out when asked for. */
  placeAfter(id: ParticipantId, round: number): number | null
  /** How a row's score comes about, round by round. */
  tally(row: Row): RoundTally[]
}

/** Which ranking a system is asked for. */
export interface RankingScope {
  readonly afterRound: number
  /** Null for everyone or, with `apart`, for those in no category. */
  readonly category: Category | null
  /** The category was paired on its own, and so is ranked on its own. Otherwise it is picked from the whole ranking. */
  readonly apart: boolean
}
