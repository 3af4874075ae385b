import type { PrintText } from '#locales/print'
import { publicText } from '#locales/public'
import { byName } from '../../core/alphabet'
import type { Cell } from '../../core/formats/grids'
import { type Colour, formatResult, opposite, type Player, type Round } from '../../core/model'
import { toDecimal } from '../../core/model/points'
import { bothSides } from '../../core/text/direction'
import { titled } from '../../core/text/names'
import { isLeftOver } from '../../core/tournament/boards'
import type { SheetMatch } from '../../core/views/matches'
import { type NotPlaying, notPlayingByName } from '../../core/views/not-playing'
import { hasWithdrawnFrom, inMatch, type Place, type Sheet, type SheetBoard } from '../../core/views/round-sheet'
import { dotted, marked, whyNoGame } from '../public/wording'
import { boardLabel, colourLabel, finalScore, seatName } from './sheet-words'
import { type PrintSource, roundFacts } from './source'
import { type Column, type PrintedTable, tableOf } from './tables'

const headOf = (source: PrintSource, round: Round, name: string): Omit<PrintedTable, 'columns' | 'rows'> => ({
  title: `${name} · ${source.text.round({ round: round.number })}`,
  facts: roundFacts(source, round),
  caveat: round.handEdit ? source.text.beingEdited : undefined,
})

const listedWithoutBoard = ({ language }: PrintSource, sheet: Sheet, absentees: boolean): NotPlaying[] =>
  notPlayingByName(sheet, language).filter(({ kind }) => absentees || isLeftOver(kind))

function matchHeading({ language }: PrintSource, shown: SheetMatch): string {
  const name = (side: 0 | 1): string => marked(shown.teams[side].name, shown.withdrawn[side], language)
  return dotted(`${shown.match.number}. ${bothSides(name(0), name(1))}`, finalScore(shown))
}

export function pairingsTable(source: PrintSource, sheet: Sheet, absentees: boolean): PrintedTable {
  const { tournament, text, language } = source
  const { byes } = publicText[language]
  function side(player: Player | null, name = titled(player)): Cell[] {
    const points = player ? sheet.scores?.get(player.id) : undefined
    return [name, source.rating(player), points === undefined ? null : toDecimal(points)]
  }
  function rowOf(row: SheetBoard): Cell[] {
    const { result, postponed } = row.board
    const seated = (colour: Colour): Cell[] => side(row[colour], seatName(source, row, colour))
    const outcome = result ? formatResult(result) : (postponed && text.postponed) || ''
    return [boardLabel(row), ...seated('white'), outcome, ...seated('black')]
  }
  const categoryOf = (row: SheetBoard | undefined): string | undefined =>
    tournament.settings.categories.find(({ id }) => id === row?.board.category)?.name
  // A match is named even if it has no games. A category is named above its first board.
  const inMatches = sheet.matches.flatMap((shown) => [
    matchHeading(source, shown),
    ...inMatch(sheet.boards, shown).map(rowOf),
  ])
  const boards = sheet.boards
    .filter(({ board }) => !board.match)
    .flatMap((row, at, all) => {
      const heading = categoryOf(row)
      return heading && heading !== categoryOf(all[at - 1]) ? [heading, rowOf(row)] : [rowOf(row)]
    })
  const teamByes = sheet.teamByes.map(({ team, kind }) => `${team.name}: ${byes[kind]}`)
  const withoutBoard = listedWithoutBoard(source, sheet, absentees).map(({ player, kind }) => [
    '',
    ...side(player),
    '–',
    kind ? byes[kind] : text.notPaired,
    null,
    null,
  ])
  const seat = (colour: string): Column[] => [
    [colour, 'name'],
    [text.rating, 'number'],
    [text.points, 'points'],
  ]
  return tableOf(
    headOf(source, sheet.round, text.documents.pairings.name),
    [[text.board, 'number'], ...seat(text.white), [text.result, 'round'], ...seat(text.black)],
    [...inMatches, ...boards, ...teamByes, ...withoutBoard],
  )
}

/** Whoever has a bye looks for their name like anyone else, so `absentees` adds only those who were not paired. */
export function nameRows(source: PrintSource, sheet: Sheet, absentees: boolean): { name: string; cells: Cell[] }[] {
  const { text, tournament, language } = source
  const withoutBoard = new Set(listedWithoutBoard(source, sheet, absentees).map(({ player }) => player))
  function rowOf({ name }: Player, place: Place | undefined): Cell[] {
    if (place?.kind !== 'board') return [name, '–', '', place ? whyNoGame(place, language) : text.notPaired]
    const { row, colour } = place
    return [
      marked(name, hasWithdrawnFrom(place), language),
      boardLabel(row),
      colourLabel(source, colour),
      seatName(source, row, opposite(colour)),
    ]
  }
  return byName(tournament.players, language).flatMap((player) => {
    const place = sheet.places.get(player.id)
    return place || withoutBoard.has(player) ? { name: player.name, cells: rowOf(player, place) } : []
  })
}

export const nameColumns = (text: PrintText): Column[] => [
  [text.name, 'name'],
  [text.board, 'points'],
  [text.colour, 'text'],
  [text.opponent, 'name'],
]

export const byNameTable = (source: PrintSource, sheet: Sheet, absentees: boolean): PrintedTable =>
  tableOf(
    headOf(source, sheet.round, source.text.documents['by-name'].name),
    nameColumns(source.text),
    nameRows(source, sheet, absentees).map(({ cells }) => cells),
  )
