import type { Tournament } from '../model'
import { MAX_FIRST_BOARD } from '../model/limits'
import { hasLeft, nextBoardNumber } from './seating'

/** The board numbers of sections that share a hall. */

export interface BoardRange {
  readonly first: number
  readonly last: number
}

/** As many as the field fills, or as the last round has, since someone who has just left may still be playing. */
function boardsNeeded({ settings, players, teams, rounds }: Tournament): number {
  const [entrants, perPair] = teams.length > 0 ? [teams, settings.team.boards] : [players, 1]
  const forField = Math.floor(entrants.filter((entrant) => !hasLeft(entrant)).length / 2) * perPair
  const last = rounds.at(-1)
  return Math.max(1, forField, last ? nextBoardNumber(last) - last.firstBoard : 0)
}

const rangeFrom = (first: number, tournament: Tournament): BoardRange => ({
  first,
  last: first + boardsNeeded(tournament) - 1,
})

/** The numbers that its coming rounds take. A section without players has its first board only. */
export const boardRangeOf = (tournament: Tournament): BoardRange =>
  rangeFrom(tournament.settings.firstBoard, tournament)

const LEAST_SPARE_BOARDS = 2

/** The next of 11, 21, 31 and so on that leaves a section a tenth more boards than it needs, for late entries. */
function firstBoardAfter({ first, last }: BoardRange): number {
  const spare = Math.max(LEAST_SPARE_BOARDS, (last - first + 1) / 10)
  return Math.min(10 * Math.ceil((last + spare) / 10) + 1, MAX_FIRST_BOARD)
}

const overlap = (one: BoardRange, other: BoardRange): boolean => one.first <= other.last && other.first <= one.last

/**
 * Boards for each section, such as from 1, 41 and 71. A section moves only if it overlaps another, and one that has
 * begun gives way last. Those that are `fixed` stay where they are.
 */
export function runningBoards(sections: readonly Tournament[], fixed: readonly Tournament[] = []): BoardRange[] {
  const claim = (section: Tournament): number => (fixed.includes(section) ? 2 : Number(section.rounds.length > 0))
  const placed: BoardRange[] = []
  const ranges: BoardRange[] = []
  for (const [at, section] of [...sections.entries()].sort(([, one], [, other]) => claim(other) - claim(one))) {
    let range = boardRangeOf(section)
    for (const other of fixed.includes(section) ? [] : placed.toSorted((a, b) => a.first - b.first)) {
      if (overlap(range, other)) range = rangeFrom(firstBoardAfter(other), section)
    }
    placed.push(range)
    ranges[at] = range
  }
  return ranges
}

/** The places in the list of each two sections that have a board number in common. */
export function overlappingSections(sections: readonly Tournament[]): [number, number][] {
  const ranges = sections.map(boardRangeOf)
  return ranges.flatMap((one, at) =>
    ranges.flatMap((other, later): [number, number][] => (later > at && overlap(one, other) ? [[at, later]] : [])),
  )
}
