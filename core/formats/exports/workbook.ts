import { writeXlsx } from 'hucre/xlsx'
import { type FileGrid, stacked } from '../grids'

export const WORKBOOK_TYPE = 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet'

const LEAST_WIDTHS = { name: 30, text: 12, number: 8, points: 8, round: 8 }

/** Columns of text are formatted as text, so that `=1+1`, `007` and `2010-03` stay as they are, also when edited. */
export async function writeWorkbook(grids: readonly FileGrid[]): Promise<ArrayBuffer> {
  const rows = stacked(grids).map((row) => [...row])
  const columns = grids[0]?.columns.map(({ heading, kind }) => ({
    width: Math.max(LEAST_WIDTHS[kind], heading.length + 2),
    numFmt: kind === 'name' || kind === 'text' ? '@' : undefined,
  }))
  // The library would write a text such as `#N/A` as an error, but not if it is rich text.
  const cells = new Map(
    rows.flatMap((row, y) =>
      row.flatMap((text, x) =>
        typeof text === 'string' && text.startsWith('#') ? [[`${y},${x}`, { richText: [{ text }] }]] : [],
      ),
    ),
  )
  const bytes = await writeXlsx({ sheets: [{ name: 'Roundcall', rows, columns, cells }] })
  return Uint8Array.from(bytes).buffer
}
