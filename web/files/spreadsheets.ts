import { type Sheet, stacked } from '../../core/formats/sheets'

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
