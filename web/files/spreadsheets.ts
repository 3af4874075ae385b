import { type Grid, stacked } from '../../core/formats/grids'

const COLUMN_WIDTHS = { name: 30, text: 12, number: 8, points: 8, round: 8 }

/** Text goes in as typed text, so a name such as `=1+1` is never a formula. */
export async function saveWorkbook(grids: readonly Grid[], fileName: string): Promise<void> {
  const { default: writeWorkbook } = await import('write-excel-file/browser')
  const rows = stacked(grids).map((row) =>
    row.map((value) => (value === null ? null : { value, type: typeof value === 'number' ? Number : String })),
  )
  const columns = grids[0]?.columns.map(({ kind }) => ({ width: COLUMN_WIDTHS[kind] }))
  await writeWorkbook(rows, { columns }).toFile(fileName)
}
