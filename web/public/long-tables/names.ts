import { publicText } from '#locales/public'
import { firstLetters } from '../../../core/alphabet'
import type { Player } from '../../../core/model'
import type { Language } from '../../../locales/languages'
import type { LongTable, Part, Span, SpanName } from './cut'

export const rangeOf = (first: string | number, last: string | number): string =>
  first === last ? `${first}` : `${first}–${last}`

export const linesOf = ({ from, to }: Span): string => rangeOf(from + 1, to)

/** For one of several tables, such as a category's. Its lines are named only if it is cut. */
export const sectionName = (title: string, span: Span, rowCount: number): SpanName =>
  span.to - span.from === rowCount ? { subject: title, range: '' } : { subject: `${title}:`, range: linesOf(span) }

/** A row for each of these players, who are in the order of their names. */
export function tableByName(players: readonly Player[], language: Language): LongTable {
  const lettersAt = (row: number): string => firstLetters(players[row]?.name ?? '', language) || `${row + 1}`
  return {
    rowCount: players.length,
    nameOf: ({ from, to }) => ({
      subject: publicText[language].parts.names,
      range: rangeOf(lettersAt(from), lettersAt(to - 1)),
    }),
    whoIsIn: (row) => players.slice(row, row + 1).map(({ id }) => id),
  }
}

export const inFull = ({ subject, range }: SpanName): string => `${subject} ${range}`.trim()

/** A part with several tables is named by the first and the last of them. */
export function nameOfPart(part: Part): SpanName {
  const names = [...part].filter(([, { from, to }]) => to > from).map(([table, span]) => table.nameOf(span))
  const [first = { subject: '', range: '' }, last] = [names[0], names.slice(1).at(-1)]
  if (!last) return first
  return { subject: `${inFull(first)} ${names.length > 2 ? '…' : '·'} ${inFull(last)}`, range: '' }
}
