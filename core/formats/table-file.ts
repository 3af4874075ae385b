import type { FileRefusal } from '../facts/files'
import { MAX_UPLOAD_BYTES } from '../model/limits'
import { fail, type Outcome, ok } from '../outcome'
import { type Decoded, decodeText, type Encoding } from './decode'
import { parseTable, type Table } from './table'

/** A table, with what a person may want to know or change about how it was read. */
export interface TableFile {
  readonly table: Table
  /** What parted the cells of a text. */
  readonly separator?: string
  /** Of a text file whose code page is a guess or a choice. */
  readonly decoded?: Decoded
  /** Of a workbook: the sheet that was read, all visible ones, and the rows, from 1, that it hides. */
  readonly sheet?: string
  readonly sheets?: readonly string[]
  readonly hiddenRows?: readonly number[]
  /** The texts that are struck through, by row. */
  readonly struckCells?: ReadonlyMap<number, readonly string[]>
}

export interface TableChoices {
  readonly sheet?: string
  readonly encoding?: Encoding
}

export type ReadTable = Outcome<TableFile, FileRefusal>

const TOO_LARGE: ReadTable = fail({ code: 'file-too-large', max: MAX_UPLOAD_BYTES })

export function readTableText(text: string): ReadTable {
  if (text.length > MAX_UPLOAD_BYTES) return TOO_LARGE
  const { unclosedQuote, ...file } = parseTable(text)
  return unclosedQuote ? fail({ code: 'quote-not-closed', line: unclosedQuote }) : ok(file)
}

/** A workbook or a text, told apart by content: programs and people give files the wrong ending. */
export async function readTableFile(bytes: Uint8Array, { sheet, encoding }: TableChoices = {}): Promise<ReadTable> {
  if (bytes.length > MAX_UPLOAD_BYTES) return TOO_LARGE
  const start = String.fromCharCode(...bytes.subarray(0, 5))
  if (start === '%PDF-' || start === '{\\rtf') return fail({ code: 'document-not-table' })
  const isZipped = start.startsWith('PK\x03\x04')
  if (isZipped || start.startsWith('\xd0\xcf\x11\xe0')) {
    const { readWorkbook } = await import('./workbook')
    return readWorkbook(bytes, isZipped, sheet)
  }
  const decoded = await decodeText(bytes, encoding)
  if (/^\s*<(!doctype|html|head|meta|table|\?xml)/i.test(decoded.text)) return fail({ code: 'document-not-table' })
  // A picture or another program's file; a text has at most a stray zero.
  if (decoded.text.slice(0, 1000).split('\0').length > 4) return fail({ code: 'not-a-spreadsheet' })
  const read = readTableText(decoded.text)
  return read.ok && (decoded.isGuess || encoding) ? ok({ ...read.value, decoded }) : read
}
