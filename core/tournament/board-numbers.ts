import type { Tournament } from '../model'
import { MAX_FIRST_BOARD } from '../model/limits'
import { hasBlankBoard } from './boards'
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

/** The days of the rounds that are not over, with null for one without a date. A round that is late may be today. */
function daysToPlay({ settings, rounds }: Tournament, today: string): (string | null)[] {
  return settings.schedule
    .filter((_, index) => !rounds[index] || hasBlankBoard(rounds[index]))
    .map(({ date }) => date && (date < today ? today : date))
}

/** Only sections that play in one room on the same day need different numbers. */
function shareTables(one: Tournament, other: Tournament, today: string): boolean {
  const roomOf = ({ settings }: Tournament): string => settings.information.room.toLowerCase()
  const [days, otherDays] = [daysToPlay(one, today), daysToPlay(other, today)]
  const mayCoincide = [...days, ...otherDays].includes(null) || days.some((day) => otherDays.includes(day))
  return roomOf(one) === roomOf(other) && mayCoincide
}

/**
 * Boards for each section, such as from 1, 41 and 71. A section moves only if it overlaps another, and one that has
 * begun gives way last. Those that are `fixed` stay where they are.
 */
export function runningBoards(
  sections: readonly Tournament[],
  today: string,
  fixed: readonly Tournament[] = [],
): BoardRange[] {
  const claim = (section: Tournament): number => (fixed.includes(section) ? 2 : Number(section.rounds.length > 0))
  const placed: { section: Tournament; range: BoardRange }[] = []
  const ranges: BoardRange[] = []
  for (const [at, section] of [...sections.entries()].sort(([, one], [, other]) => claim(other) - claim(one))) {
    const neighbours = fixed.includes(section)
      ? []
      : placed.filter((other) => shareTables(section, other.section, today))
    let range = boardRangeOf(section)
    for (const other of neighbours.map((each) => each.range).sort((a, b) => a.first - b.first)) {
      if (overlap(range, other)) range = rangeFrom(firstBoardAfter(other), section)
    }
    placed.push({ section, range })
    ranges[at] = range
  }
  return ranges
}

/** The places in the list of each two sections that would put the same number on two tables. */
export function overlappingSections(sections: readonly Tournament[], today: string): [number, number][] {
  const clash = (one: Tournament, other: Tournament): boolean =>
    overlap(boardRangeOf(one), boardRangeOf(other)) && shareTables(one, other, today)
  return sections.flatMap((one, at) =>
    sections.flatMap((other, later): [number, number][] => (later > at && clash(one, other) ? [[at, later]] : [])),
  )
}
