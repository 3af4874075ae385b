import type { FileRefusal } from '../../core/facts/files'
import { decodeText } from '../../core/formats/decode'
import { type Sheet, stacked } from '../../core/formats/sheets'
import { parseTable, type Table, tableOf } from '../../core/formats/table'
import { MAX_UPLOAD_BYTES } from '../../core/model/limits'
import { fail, type Outcome, ok } from '../../core/outcome'

export type ReadTable = Outcome<Table, FileRefusal>

export function tableInText(text: string): ReadTable {
  if (text.length > MAX_UPLOAD_BYTES) return fail({ code: 'file-too-large', max: MAX_UPLOAD_BYTES })
  const { table, unclosedQuote } = parseTable(text)
  return unclosedQuote ? fail({ code: 'quote-not-closed', line: unclosedQuote }) : ok(table)
}

/** A workbook's fullest sheet, since the first is often a cover. */
async function tableInWorkbook(file: File): Promise<ReadTable> {
  const { default: readWorkbook } = await import('read-excel-file/browser')
  try {
    const sheets = await readWorkbook(file)
    return ok(tableOf(sheets.toSorted((one, other) => other.data.length - one.data.length)[0]?.data ?? []))
  } catch {
    return fail({ code: 'not-a-spreadsheet' })
  }
}

export async function tableInFile(file: File): Promise<ReadTable> {
  if (file.size > MAX_UPLOAD_BYTES) return fail({ code: 'file-too-large', max: MAX_UPLOAD_BYTES })
  if (/\.(xls[xmb]?|ods|numbers|docx?|pdf)$/i.test(file.name)) return tableInWorkbook(file)
  return tableInText(await decodeText(new Uint8Array(await file.arrayBuffer())))
}

const COLUMN_WIDTHS = { name: 30, text: 12, number: 8, points: 8, round: 8 }

/** Text goes in as typed text, so a name such as `=1+1` is never a formula. */
export async function saveWorkbook(sheets: readonly Sheet[], fileName: string): Promise<void> {
  const { default: writeWorkbook } = await import('write-excel-file/browser')
  const rows = stacked(sheets).map((row) =>
    row.map((value) => (value === null ? null : { value, type: typeof value === 'number' ? Number : String })),
  )
  const columns = sheets[0]?.columns.map(({ kind }) => ({ width: COLUMN_WIDTHS[kind] }))
  await writeWorkbook(rows, { columns }).toFile(fileName)
}
