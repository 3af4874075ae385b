import type { FileRefusal } from '../../../core/facts/files'
import { decodeText } from '../../../core/formats/decode'
import { parseTable, type Table, tableOf } from '../../../core/formats/table'
import { MAX_UPLOAD_BYTES } from '../../../core/model/limits'
import { fail, type Outcome, ok } from '../../../core/outcome'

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
  return tableInText((await decodeText(new Uint8Array(await file.arrayBuffer()))).text)
}
