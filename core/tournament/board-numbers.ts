import type { Tournament } from '../model'
import { MAX_FIRST_BOARD } from '../model/limits'
import { hasLeft, nextBoardNumber } from './seating'

/** The board numbers of sections that share a hall. */

/** As many as the field fills, or as the last round has, since someone who has just left may still be playing. */
function boardsNeeded({ settings, players, teams, rounds }: Tournament): number {
  const [entrants, perPair] = teams.length > 0 ? [teams, settings.team.boards] : [players, 1]
  const forField = Math.floor(entrants.filter((entrant) => !hasLeft(entrant)).length / 2) * perPair
  const last = rounds.at(-1)
  return Math.max(1, forField, last ? nextBoardNumber(last) - last.firstBoard : 0)
}

/** The numbers that its coming rounds take. A section without players has its first board only. */
export function boardRangeOf(tournament: Tournament): { first: number; last: number } {
  const first = tournament.settings.firstBoard
  return { first, last: first + boardsNeeded(tournament) - 1 }
}

const LEAST_SPARE_BOARDS = 2

/** A first board for each section, such as 1, 41 and 71. Each has a tenth more boards than it needs, for late entries. */
export function runningFirstBoards(sections: readonly Tournament[]): number[] {
  let next = 1
  return sections.map((section) => {
    const first = Math.min(next, MAX_FIRST_BOARD)
    const needed = boardsNeeded(section)
    next += 10 * Math.ceil((needed + Math.max(LEAST_SPARE_BOARDS, needed / 10)) / 10)
    return first
  })
}

/** The places in the list of each two sections that have a board number in common. */
export function overlappingSections(sections: readonly Tournament[]): [number, number][] {
  const ranges = sections.map(boardRangeOf)
  return ranges.flatMap((one, at) =>
    ranges.flatMap((other, later): [number, number][] =>
      later > at && one.first <= other.last && other.first <= one.last ? [[at, later]] : [],
    ),
  )
}
