import { MAX_BOARDS, MAX_ROUNDS } from '../../../model/limits'
import { type Points, toPoints } from '../../../model/points'
import { giveUp, type Warn } from '../../findings'
import { oneLine } from '../../person'
import { FIRST_ROUND_COLUMN, NAME_START, NAME_WIDTH, ROUND_WIDTH } from '../codes'

export interface TrfRecord {
  /** In the file, from 1. */
  readonly line: number
  readonly tag: string
  readonly text: string
}

/** The file's records by tag, in file order. */
export type Records = (...tags: string[]) => readonly TrfRecord[]

/** The tag under which the national rating records are kept, whatever their federation. */
export const NATIONAL = 'national'

const KNOWN_TAGS = new Set(
  [
    '001 012 013 022 032 042 052 062 072 082 092 102 112 122 132 142 152 162 172 182 192 202 212 222',
    '240 250 260 299 300 310 320 330 352 362 801 802 ###',
    'XXR XXC XXZ XXP XXA XXS BBW BBD BBL BBZ BBF BBU',
  ].flatMap((tags) => tags.split(' ')),
)

const LONGEST_LINE = 20_000
/** Two line-ups for each match of the largest team event that fits. */
const MOST_OF_A_KIND = 2 * MAX_BOARDS
const RULER_OR_LEGEND = /^[\d\s]*$|^([A-Z])\1\1 /
const WRAPPED_ROUNDS = /^\s*(\d{1,4} [wb-]( \S)?(\s+|$)){1,99}$/i
/** Left in a file that was saved from a program's output. */
const TERMINAL_COLOUR = /\p{Cc}\[[\d;]{0,20}m/gu
const WRAPPED_DATES = /^\s*(\d{2,4}[./-]\d\d[./-]\d\d\s*)+$/

/** Text from a web page has no-break spaces. Those in a player's name stay for now, since it may be padded by bytes. */
const withPlainSpaces = (text: string): string =>
  text.replace(/\u00A0/g, (space, at: number) =>
    text.startsWith('001') && at >= NAME_START && at < NAME_START + NAME_WIDTH ? space : ' ',
  )

function tagOf(text: string): string | undefined {
  const tag = text.slice(0, 3).toUpperCase()
  if (tag === '###') return tag
  if (text.length > 3 && text[3] !== ' ') return undefined
  if (KNOWN_TAGS.has(tag)) return tag
  return /^(?!XX)[A-Z]{3} [ \d]{3}\d( |$)/.test(text) ? NATIONAL : undefined
}

/** Puts the rest of a wrapped line back at the next round's column. */
function rejoined(record: TrfRecord, rest: string): TrfRecord {
  const rounds = Math.max(0, Math.ceil((record.text.length - FIRST_ROUND_COLUMN + 1) / ROUND_WIDTH))
  const start = record.text.padEnd(FIRST_ROUND_COLUMN - 1 + rounds * ROUND_WIDTH)
  const aligned = record.tag === '001' ? rest.replace(/^\s*\d+/, (rank) => rank.trim().padStart(4)) : rest.trim()
  return { ...record, text: start + aligned }
}

const continues = (record: TrfRecord, text: string): boolean =>
  (record.tag === '001' && WRAPPED_ROUNDS.test(text)) || (record.tag === '132' && WRAPPED_DATES.test(text))

export const tooMany = ({ line, text }: TrfRecord): never =>
  giveUp({ code: 'too-many-records', line, record: text.slice(0, 3) })

export function splitRecords(file: string, warn: Warn): Records {
  const all: TrfRecord[] = []
  const skipped: number[] = []
  const joined: number[] = []
  file.split(/\r\n|\r|\n/).forEach((raw, index) => {
    if (raw === '') return
    const line = index + 1
    const text = withPlainSpaces(
      raw
        .replace(/^\uFEFF/, '')
        .replace(TERMINAL_COLOUR, '')
        .trimEnd(),
    )
    if (text.length > LONGEST_LINE) giveUp({ code: 'line-too-long', line })
    const tag = tagOf(text)
    const last = all.at(-1)
    if (tag) all.push({ line, tag, text })
    else if (last && continues(last, text)) {
      if (last.text.length > LONGEST_LINE) giveUp({ code: 'line-too-long', line: last.line })
      all[all.length - 1] = rejoined(last, text)
      joined.push(last.line)
    } else if (/^\s*001\s/.test(text)) giveUp({ code: 'columns-shifted', line })
    else if (!RULER_OR_LEGEND.test(text)) skipped.push(line)
  })
  if (joined.length > 0) warn({ code: 'lines-joined', lines: [...new Set(joined)] })
  if (skipped.length > 0) warn({ code: 'lines-skipped', count: skipped.length, lines: skipped.slice(0, 20) })
  const byTag = new Map<string, TrfRecord[]>()
  for (const record of all) {
    const same = byTag.get(record.tag) ?? []
    if (same.push(record) > MOST_OF_A_KIND && record.tag !== '001') tooMany(record)
    byTag.set(record.tag, same)
  }
  return (...tags) => tags.flatMap((tag) => byTag.get(tag) ?? []).sort((one, other) => one.line - other.line)
}

/** Columns count from 1 and include both ends, as in the specification. */
export const columns = ({ text }: TrfRecord, from: number, to?: number): string => text.slice(from - 1, to).trim()

/** The free text of the last record with this tag that has any. */
export const valueOf = (records: Records, tag: string): string =>
  records(tag)
    .map((record) => oneLine(columns(record, 5)))
    .findLast((value) => value !== '') ?? ''

export const wordsOf = (record: TrfRecord, from = 5): string[] => columns(record, from).match(/\S+/g) ?? []

export const unreadable = (record: TrfRecord, found: string): never =>
  giveUp({ code: 'unreadable-value', line: record.line, record: record.text.slice(0, 3), found: found.slice(0, 30) })

/** A blank field is 0. */
export const wholeNumber = (record: TrfRecord, text: string): number =>
  /^\d{0,9}$/.test(text) ? Number(text) : unreadable(record, text)

export function roundNumber(record: TrfRecord, text: string): number {
  const round = wholeNumber(record, text)
  return round > MAX_ROUNDS ? giveUp({ code: 'too-many-rounds-in-file', line: record.line, max: MAX_ROUNDS }) : round
}

export function readPoints(text: string): Points | null {
  return /^[+-]?(\d{1,3}([.,]\d*)?|[.,]\d+)$/.test(text) ? toPoints(Number(text.replace(',', '.'))) || 0 : null
}

/** A blank field is 0. */
export const pointsValue = (record: TrfRecord, text: string): Points =>
  text === '' ? 0 : (readPoints(text) ?? unreadable(record, text))

/** A field that repeats to the end of the line, where a blank keeps its place. */
export function repeated(record: TrfRecord, from: number, width: number, step: number): string[] {
  const count = Math.max(0, Math.ceil((record.text.length - from + 1) / step))
  return Array.from({ length: count }, (_, index) => from + index * step).map((at) =>
    columns(record, at, at + width - 1),
  )
}
