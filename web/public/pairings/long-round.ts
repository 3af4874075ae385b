import type { ParticipantId } from '../../../core/model'
import type { PublicRound } from '../../../core/public/model'
import { publicSheet } from '../../../core/public/sheet'
import { playersOn } from '../../../core/tournament/seating'
import type { SheetMatch } from '../../../core/views/matches'
import { inMatch, placesByName, type Sheet, type SheetBoard } from '../../../core/views/round-sheet'
import { anchorInRound } from '../links'
import { type LongTable, rowsIn, type Span } from '../long-tables/cut'
import { linesOf, rangeOf, sectionName, tableByName } from '../long-tables/names'
import type { Visit } from '../visit'
import { dotted } from '../wording'

/** Boards that stay on one page: those of a match, or a single one. */
export interface BoardGroup {
  readonly match?: SheetMatch
  readonly boards: readonly SheetBoard[]
}

/** Only an imported match can have more. It goes on under a second heading. */
const MOST_BOARDS_TOGETHER = 30

function groupsOf({ boards, matches }: Sheet): BoardGroup[] {
  if (matches.length === 0) return boards.map((row) => ({ boards: [row] }))
  return matches.flatMap((match) => {
    const own = inMatch(boards, match)
    return Array.from({ length: Math.max(1, Math.ceil(own.length / MOST_BOARDS_TOGETHER)) }, (_, index) => ({
      match,
      boards: own.slice(index * MOST_BOARDS_TOGETHER, (index + 1) * MOST_BOARDS_TOGETHER),
    }))
  })
}

/** What some rows of a round by board hold. The boards come first, and then those who do not play. */
export interface BoardsAndByes extends Pick<Sheet, 'byes' | 'teamByes'> {
  readonly groups: readonly BoardGroup[]
}

export interface TableByBoard extends LongTable {
  readonly sheet: Sheet
  within(span: Span): BoardsAndByes
}

const numberOf = ({ match, boards }: BoardGroup): string => `${match?.match.number ?? boards[0]?.label}`

export function tableByBoard({ text }: Visit, sheet: Sheet): TableByBoard {
  const groups = groupsOf(sheet)
  const after = ({ from, to }: Span, rows: number): Span => ({
    from: Math.max(0, from - rows),
    to: Math.max(0, to - rows),
  })
  const within = (span: Span): BoardsAndByes => ({
    groups: rowsIn(groups, span),
    teamByes: rowsIn(sheet.teamByes, after(span, groups.length)),
    byes: rowsIn(sheet.byes, after(span, groups.length + sheet.teamByes.length)),
  })
  return {
    sheet,
    within,
    rowCount: groups.length + sheet.teamByes.length + sheet.byes.length,
    nameOf(span) {
      const [first, last] = [groups[span.from], rowsIn(groups, span).at(-1)]
      if (!first || !last) return { subject: text.notPlaying, range: linesOf(after(span, groups.length)) }
      const range = dotted(rangeOf(numberOf(first), numberOf(last)), span.to > groups.length && text.notPlaying)
      return { subject: first.match ? text.matches : text.parts.boards, range }
    },
    whoIsIn(row): ParticipantId[] {
      const { groups, teamByes, byes } = within({ from: row, to: row + 1 })
      return [
        ...groups.flatMap(({ boards }) => boards.flatMap(({ board }) => playersOn(board))),
        ...teamByes.flatMap(({ team }) => team.roster),
        ...byes.map(({ player }) => player.id),
      ]
    },
    keysOf: (row) => groups[row]?.boards.map(({ label }) => label) ?? [],
    anchorOf(row, key) {
      const { groups, teamByes } = within({ from: row, to: row + 1 })
      const seated = groups[0]?.boards.find(({ board }) => playersOn(board).some((id) => id === key))
      return anchorInRound(sheet.round.number, seated?.label ?? teamByes[0]?.team.id ?? key)
    },
  }
}

export interface RoundByBoard extends TableByBoard {
  readonly round: PublicRound
}

export interface RoundByName extends LongTable {
  readonly round: PublicRound
  readonly places: ReturnType<typeof placesByName>
}

export type LongRound = RoundByBoard | RoundByName

export const roundByBoard = (visit: Visit, round: PublicRound): RoundByBoard => ({
  ...tableByBoard(visit, publicSheet(visit.event, round)),
  round,
})

export function roundByName({ event, language }: Visit, round: PublicRound): RoundByName {
  const places = placesByName(publicSheet(event, round), language)
  const players = places.map(({ player }) => player)
  return { ...tableByName(players, language), round, places }
}

/** A round among all others. Everyone is in each of them, so no part is marked as anyone's. */
export function roundOfSchedule(visit: Visit, round: PublicRound): RoundByBoard {
  const table = roundByBoard(visit, round)
  const title = visit.text.round({ round: round.number })
  return { ...table, whoIsIn: undefined, keysOf: undefined, nameOf: (span) => sectionName(title, span, table.rowCount) }
}
