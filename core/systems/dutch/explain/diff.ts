import type { Pairs, PlayerId } from '../../../model'
import type { Points } from '../../../model/points'
import { boardsOf } from '../engine/pair'
import type { DutchPlayer } from '../engine/players'
import type { Candidate, Study } from './study'
import type { Trial } from './trial'

type Boards = Pairs<PlayerId>['pairs']

const MOST_BOARDS_SHOWN = 40

/** How an alternative differs from the real round, as it is kept. */
export interface OtherBoards {
  /** How many of its boards the real round lacks. */
  readonly count: number
  /** Those boards, White first. If there are too many, only the candidate's own. */
  readonly boards: Boards
  readonly bye: PlayerId | null
  /** The first bracket that is paired otherwise, and whom it leaves over. */
  readonly score: Points
  readonly floaters: readonly PlayerId[]
}

export interface DiffSide {
  readonly boards: Boards
  /** Null when both sides have the same. */
  readonly bye: PlayerId | null
  readonly floaters: readonly PlayerId[]
}

/** Two versions of a round, without what they share. */
export interface Diff {
  readonly real: DiffSide
  readonly other: DiffSide
  readonly changed: number
  readonly unchanged: number
  /** So many boards differ that only the candidate's is listed. */
  readonly shrunk: boolean
}

export function changeOf(
  study: Study,
  { pairs, bye }: Trial,
  player: DutchPlayer,
  score: Points,
  candidate: Candidate,
): OtherBoards {
  const shown = pairs.length > MOST_BOARDS_SHOWN ? pairs.filter((pair) => pair.includes(player)) : pairs
  return {
    count: pairs.length,
    boards: boardsOf(shown, study.input.initialColour),
    bye: bye?.id ?? null,
    score,
    floaters: candidate.downfloaters.map(({ id }) => id),
  }
}

const byesOf = (real: PlayerId | null, other: PlayerId | null) => (real === other ? [null, null] : [real, other])

export function diffOfChange(study: Study, player: PlayerId, change: OtherBoards): Diff {
  const { pairs } = study.field.answer
  const shrunk = change.count > MOST_BOARDS_SHOWN
  const moved = new Set(shrunk ? [player] : [...change.boards.flat(), change.bye])
  const [realBye = null, otherBye = null] = byesOf(study.bye?.id ?? null, change.bye)
  const { downfloaters, next } = study.bracketOn(change.score)
  // The last bracket leaves over nobody but the bye.
  const floaters = (ids: readonly PlayerId[]): readonly PlayerId[] => (next.length > 0 ? ids : [])
  return {
    real: {
      boards: pairs.filter(([white, black]) => moved.has(white) || moved.has(black)),
      bye: realBye,
      floaters: floaters(downfloaters.map(({ id }) => id)),
    },
    other: { boards: change.boards, bye: otherBye, floaters: floaters(change.floaters) },
    changed: change.count,
    unchanged: pairs.length - change.count,
    shrunk,
  }
}

/** Compares two whole pairings. A board with its colours reversed counts as different. */
export function diffBetween(real: Pairs<PlayerId>, other: Pairs<PlayerId>): Diff {
  const onlyIn = (one: Boards, second: Boards): Boards => {
    const shared = new Set(second.map((pair) => pair.join()))
    return one.filter((pair) => !shared.has(pair.join()))
  }
  const [realBye = null, otherBye = null] = byesOf(real.byes[0] ?? null, other.byes[0] ?? null)
  const boards = onlyIn(real.pairs, other.pairs)
  return {
    real: { boards, bye: realBye, floaters: [] },
    other: { boards: onlyIn(other.pairs, real.pairs), bye: otherBye, floaters: [] },
    changed: boards.length,
    unchanged: real.pairs.length - boards.length,
    shrunk: false,
  }
}
