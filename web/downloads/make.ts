import writeWorkbook from 'write-excel-file/browser'
import { type ExportOrder, exportedFile, TABLES, type TableName } from '../../core/formats/exports'
import { type ExportedFile, fileOf } from '../../core/formats/exports/file'
import { type Grid, stacked } from '../../core/formats/grids'
import type { Tournament } from '../../core/model'
import type { Language } from '../../locales/languages'
import { cataloguesOf, fetchTexts } from '../ui/catalogues'

export type Wanted = Omit<ExportOrder, 'language'> | { readonly format: 'excel'; readonly table: TableName }

export interface FileTask {
  readonly tournament: Tournament
  readonly wanted: Wanted
  readonly language: Language
}

const COLUMN_WIDTHS = { name: 30, text: 12, number: 8, points: 8, round: 8 }

/** Text goes in as typed text, so a name such as `=1+1` is never a formula. */
function workbookOf(grids: readonly Grid[]): Promise<Blob> {
  const rows = stacked(grids).map((row) =>
    row.map((value) => (value === null ? null : { value, type: typeof value === 'number' ? Number : String })),
  )
  const columns = grids[0]?.columns.map(({ kind }) => ({ width: COLUMN_WIDTHS[kind] }))
  return writeWorkbook(rows, { columns }).toBlob()
}

export async function makeFile({ tournament, wanted, language }: FileTask): Promise<ExportedFile> {
  await fetchTexts(cataloguesOf(), language)
  if (wanted.format !== 'excel') return exportedFile(tournament, { ...wanted, language })
  const workbook = await workbookOf(TABLES[wanted.table](tournament, { language }))
  return fileOf(tournament, `${wanted.table}.xlsx`, workbook.type, await workbook.arrayBuffer())
}
