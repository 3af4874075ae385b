import { type ExportOrder, exportedFile, TABLES, type TableName } from '../../core/formats/exports'
import { type ExportedFile, fileOf } from '../../core/formats/exports/file'
import { WORKBOOK_TYPE, writeWorkbook } from '../../core/formats/exports/workbook'
import type { Tournament } from '../../core/model'
import type { Language } from '../../locales/languages'
import { fetchTexts, loadedPacks } from '../ui/catalogues'

export type Wanted = Omit<ExportOrder, 'language' | 'format'> &
  (Pick<ExportOrder, 'format'> | { readonly format: 'excel'; readonly table: TableName })

export interface FileTask {
  readonly tournament: Tournament
  readonly wanted: Wanted
  readonly language: Language
}

export async function makeFile({ tournament, wanted, language }: FileTask): Promise<ExportedFile> {
  await fetchTexts(loadedPacks, language)
  if (wanted.format !== 'excel') return exportedFile(tournament, { ...wanted, language })
  const workbook = await writeWorkbook(
    TABLES[wanted.table](tournament, { ...wanted, afterRound: wanted.round, language }),
  )
  return fileOf(tournament, `${wanted.table}.xlsx`, WORKBOOK_TYPE, workbook)
}
