import type { Colour, Player, PlayerId } from '../../../model'
import { newPlayer } from '../../../model/defaults'
import { isVisible } from '../../../model/fields'
import { MAX_PLAYERS, MAX_ROUNDS } from '../../../model/limits'
import type { Points } from '../../../model/points'
import { readBirthDate } from '../../dates'
import { giveUp, type Warn } from '../../findings'
import { oneLine, readFideId, readSex, readTitle, withoutQuotes } from '../../person'
import { FIRST_ROUND_COLUMN, NAME_START, NAME_WIDTH, ROUND_WIDTH } from '../codes'
import { columns, NATIONAL, type Records, readPoints, type TrfRecord, wholeNumber, wordsOf } from './records'

export interface Cell {
  /** A starting rank, or 0 for none. */
  readonly opponent: number
  readonly colour: Colour | null
  /** In upper case; a space when there is none. */
  readonly letter: string
}

export interface PlayerLine {
  readonly line: number
  readonly rank: number
  readonly player: Player
  /** What the points column says. */
  readonly points: Points | null
  readonly cells: readonly Cell[]
}

/** By starting rank, in pairing-number order. */
export type PlayerLines = ReadonlyMap<number, PlayerLine>

const EMPTY_CELL: Cell = { opponent: 0, colour: null, letter: ' ' }
const COLOURS: Partial<Record<string, Colour>> = { W: 'white', B: 'black' }

export const cellOf = (line: PlayerLine, round: number): Cell => line.cells[round - 1] ?? EMPTY_CELL

const playerId = (rank: number): PlayerId => `p${rank}`

const utf8Length = (character: string): number =>
  1 + [0x7f, 0x7ff, 0xffff].filter((limit) => (character.codePointAt(0) ?? 0) > limit).length

/** Programs pad a name by characters, by UTF-16 units or by UTF-8 bytes. macOS may part a letter from its accent afterwards. */
const WIDTHS = [
  (): number => 1,
  (character: string): number => character.length,
  utf8Length,
  (character: string): number => Number(!/\p{M}/u.test(character)),
]

/** From column 48: the rating and the points both end in their last column, if they are there. */
const LINED_UP = /^ ( {4}|[ \d]{3}\d) .{3} .{11} .{10} ( {4}|[ \d.,-]{3}\d) [ \d]{4}( |$)/

function nameEnd(text: string, widthOf: (character: string) => number): number {
  let end = NAME_START
  let width = 0
  for (const character of text.slice(NAME_START)) {
    if (width >= NAME_WIDTH) break
    width += widthOf(character)
    end += character.length
  }
  return end
}

/** Takes the name out, and leaves a line in which every other field is in its own columns. */
function withoutName(record: TrfRecord): { name: string; fields: TrfRecord } {
  const { text } = record
  const ends = /^[ -~]*$/.test(text) ? [] : WIDTHS.map((widthOf) => nameEnd(text, widthOf))
  const end = ends.find((at) => LINED_UP.test(text.slice(at).padEnd(43))) ?? NAME_START + NAME_WIDTH
  const fields = text.slice(0, NAME_START).padEnd(NAME_START + NAME_WIDTH) + text.slice(end)
  return { name: oneLine(text.slice(NAME_START, end)).normalize(), fields: { ...record, text: fields.trimEnd() } }
}

function readCells({ text, line }: TrfRecord): Cell[] {
  const cells: Cell[] = []
  for (let at = FIRST_ROUND_COLUMN - 1; at < text.length; at += ROUND_WIDTH) {
    if (cells.length === MAX_ROUNDS) giveUp({ code: 'too-many-rounds-in-file', line, max: MAX_ROUNDS })
    const cell = text.slice(at, at + ROUND_WIDTH).toUpperCase()
    const parts = /^( *\d*) ([WB -]) (.) {2}$/.exec(cell.replace('½', '=').padEnd(ROUND_WIDTH))
    if (parts)
      cells.push({ opponent: Number(parts[1]), colour: COLOURS[parts[2] ?? ''] ?? null, letter: parts[3] ?? ' ' })
    else if (cell.trim() === '-') cells.push(EMPTY_CELL)
    else
      giveUp({
        code: 'unreadable-round',
        line,
        round: cells.length + 1,
        found: text.slice(at, at + ROUND_WIDTH).trim(),
      })
  }
  return cells
}

const ratingIn = (fields: TrfRecord): number | null => wholeNumber(fields, columns(fields, 49, 52)) || null

/** An ID that is no number stays as it is written: a national one may have letters. */
function idIn(fields: TrfRecord): string {
  const written = withoutQuotes(oneLine(columns(fields, 58, 68)))
  return readFideId(written) ?? (/^-*$/.test(written) ? '' : written)
}

function readPlayerLine(record: TrfRecord, warn: Warn): PlayerLine {
  const { line } = record
  const { name, fields } = withoutName(record)
  if ([9, 48, 53, 90, 91].some((gap) => columns(fields, gap, gap) !== '')) giveUp({ code: 'columns-shifted', line })
  const rank = wholeNumber(fields, columns(fields, 5, 8)) || giveUp({ code: 'no-starting-rank', line })
  const optional = <Value>(from: number, to: number, read: (text: string) => Value | null): Value | null => {
    const found = columns(fields, from, to)
    const value = found === '' ? null : read(found)
    if (found !== '' && value === null) warn({ code: 'value-left-out', line, found })
    return value
  }
  if (!isVisible(name)) warn({ code: 'name-missing', line })
  const player = newPlayer(playerId(rank), {
    name: isVisible(name) ? name : `#${rank}`,
    pairingNumber: rank,
    sex: optional(10, 10, readSex),
    title: optional(11, 13, readTitle),
    fideRating: ratingIn(fields),
    federation: optional(54, 56, (text) => (/^[a-z]{3}$/i.test(text) ? text.toUpperCase() : null)) ?? '',
    fideId: idIn(fields),
    birthDate: optional(70, 79, readBirthDate) ?? '',
  })
  if (/\D/.test(player.fideId)) warn({ code: 'fide-id-not-a-number', line, name: player.name, found: player.fideId })
  return { line, rank, player, points: optional(81, 84, readPoints), cells: readCells(fields) }
}

export function lineOf(lines: PlayerLines, record: TrfRecord, text: string): PlayerLine {
  const rank = wholeNumber(record, text)
  return lines.get(rank) ?? giveUp({ code: 'unknown-number', line: record.line, number: rank })
}

export function readPlayerLines(records: Records, warn: Warn): PlayerLines {
  const found = records('001')
  if (found.length > MAX_PLAYERS) giveUp({ code: 'too-many-players-in-file', count: found.length, max: MAX_PLAYERS })
  const byLineOrder = records('XXC').some((record) => wordsOf(record).some((word) => word.toLowerCase() === 'rank'))
  const read = found.map((record) => readPlayerLine(record, warn))
  const lines = new Map<number, PlayerLine>()
  for (const entry of byLineOrder ? read : read.sort((one, other) => one.rank - other.rank)) {
    const twin = lines.get(entry.rank)
    if (twin) giveUp({ code: 'number-used-twice', line: entry.line, otherLine: twin.line, number: entry.rank })
    lines.set(
      entry.rank,
      byLineOrder ? { ...entry, player: { ...entry.player, pairingNumber: lines.size + 1 } } : entry,
    )
  }
  for (const record of records(NATIONAL)) {
    const { fields } = withoutName(record)
    const entry = lineOf(lines, fields, columns(fields, 5, 8))
    const player = { ...entry.player, nationalRating: ratingIn(fields), nationalId: idIn(fields) }
    lines.set(entry.rank, { ...entry, player })
  }
  return lines
}
