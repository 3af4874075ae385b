import type { ParticipantId } from '../../model'
import type { ScoredRound } from '../scores/scored-round'
import type { TeamScore } from '../scores/team-scores'

/** Why a part is not simply the opponent's figure in the table. Figures here are plain decimals. */
export type Remark =
  /** 16.3.2: the opponent missed these last rounds, which count as draws. */
  | { readonly kind: 'adjusted'; readonly actual: number; readonly rounds: readonly number[] }
  /** 16.4: an unplayed round is a game against a dummy on the participant's own score, capped. */
  | { readonly kind: 'dummy'; readonly own: number; readonly cap: number; readonly cappedBy: 'opponent' | 'draws' }
  | { readonly kind: 'below-limit'; readonly score: number }
  /** 6.1.2: one of several games between two participants, which are averaged. */
  | { readonly kind: 'averaged'; readonly games: number }

export interface Part {
  /** What it stands for: a round, or one of a team's boards. */
  readonly of: ScoredRound | { readonly board: number }
  readonly value: number
  /** Where the value is a product. */
  readonly factors?: readonly [number, number]
  /** Why a modifier drops it. `voluntary` is a requested bye or forfeit loss, cut under 16.5. */
  readonly cut?: 'lowest' | 'highest' | 'voluntary' | 'earliest'
  readonly remark?: Remark
  /** The value is a hidden player's rating. */
  readonly unshown?: true
}

/** One application of Article 6 to those who were level at that point. */
export interface EncounterRun {
  readonly score: TeamScore | null
  readonly allMet: boolean
  /** Best first. `atMost` adds a win for every member not met. */
  readonly members: readonly { readonly id: ParticipantId; readonly points: number; readonly atMost: number }[]
  readonly separated: boolean
}

/** How the parts that are not cut make the value. */
type Method =
  | { readonly kind: 'sum' }
  | { readonly kind: 'mean'; readonly decimals: 0 | 2 }
  /** A fact about the participant, with no parts. */
  | { readonly kind: 'given' }
  | { readonly kind: 'koya'; readonly limit: number }
  | { readonly kind: 'performance'; readonly average: number; readonly score: number; readonly difference: number }
  | { readonly kind: 'perfect-performance'; readonly score: number }
  | { readonly kind: 'schedule'; readonly secondary: number; readonly divisor: number }
  /** No runs: the participant was level with nobody at this point of the list. */
  | { readonly kind: 'encounter'; readonly runs: readonly EncounterRun[]; readonly thenBoards: boolean }
  /** The sum of the first `counted` boards; the other boards decide only among those still level. */
  | { readonly kind: 'boards'; readonly counted: number }

export interface Working {
  readonly value: number | null
  readonly parts: readonly Part[]
  readonly method: Method
}

/** A score times a score has four decimals at most, so whole ten-thousandths keep every sum exact. */
const UNIT = 10_000

const units = (parts: readonly Part[]): number =>
  parts.reduce((sum, part) => (part.cut ? sum : sum + Math.round(part.value * UNIT)), 0)

export const totalOf = (parts: readonly Part[]): number => units(parts) / UNIT

export const product = (a: number, b: number): number => Math.round(a * b * UNIT) / UNIT

export const sumOf = (parts: readonly Part[]): Working => ({ value: totalOf(parts), parts, method: { kind: 'sum' } })

/** Rounded half up. There is no mean of nothing. */
export function meanOf(parts: readonly Part[], decimals: 0 | 2): Working {
  const count = parts.filter((part) => !part.cut).length
  const scale = 10 ** decimals
  const value = count === 0 ? null : Math.round((units(parts) * scale) / (count * UNIT)) / scale
  return { value, parts, method: { kind: 'mean', decimals } }
}

export const given = (value: number | null): Working => ({ value, parts: [], method: { kind: 'given' } })

/** A tie-break value as a plain decimal. */
export const formatDecimal = (value: number | null): string =>
  value === null ? '' : String(Math.round(value * 10_000) / 10_000)
