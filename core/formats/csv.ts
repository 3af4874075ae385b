import Papa from 'papaparse'
import { languageText } from '#locales/language'
import type { Language } from '../../locales/languages'
import { type Cell, type FileGrid, stacked } from './grids'

export const CSV_TYPE = 'text/csv; charset=utf-8'

/**
 * As a spreadsheet of that language opens it: with a byte-order mark, and semicolons where the comma is the decimal
 * sign. Text that would start a formula gets an apostrophe.
 */
export function writeCsv(grids: readonly FileGrid[], language: Language): string {
  const decimalComma = languageText[language].decimalSign === ','
  const asText = (cell: Cell): Cell => (typeof cell === 'number' && decimalComma ? `${cell}`.replace('.', ',') : cell)
  const rows = stacked(grids).map((row) => row.map(asText))
  const escapeFormulae = /^(?!-\d+(,\d+)?$)[=+\-@\t\r]/
  return `\uFEFF${Papa.unparse(rows, { delimiter: decimalComma ? ';' : ',', escapeFormulae })}\r\n`
}
