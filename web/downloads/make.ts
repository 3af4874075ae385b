import { CSV_TYPE, writeCsv } from '../../core/formats/csv'
import { type ExportOrder, exportedFile, TABLES, type TableName } from '../../core/formats/exports'
import { type ExportedFile, fileOf } from '../../core/formats/exports/file'
import { type LabelledSection, sectionsGrids } from '../../core/formats/exports/players'
import { WORKBOOK_TYPE, writeWorkbook } from '../../core/formats/exports/workbook'
import { fileName } from '../../core/formats/file-name'
import type { Tournament } from '../../core/model'
import type { Language } from '../../locales/languages'
import { fetchTexts, loadedPacks } from '../ui/catalogues'

export type Wanted = Omit<ExportOrder, 'language' | 'format'> &
  (Pick<ExportOrder, 'format'> | { readonly format: 'excel'; readonly table: TableName })

interface FestivalList {
  readonly name: string
  readonly sections: readonly LabelledSection[]
  readonly format: 'excel' | 'csv'
}

export type FileOrder = { readonly tournament: Tournament; readonly wanted: Wanted } | FestivalList

export type FileTask = FileOrder & { readonly language: Language }

async function festivalList({ name, sections, format }: FestivalList, language: Language): Promise<ExportedFile> {
  const grids = sectionsGrids(sections, language)
  if (format === 'csv')
    return { name: fileName(name, 'players.csv'), type: CSV_TYPE, content: writeCsv(grids, language) }
  return { name: fileName(name, 'players.xlsx'), type: WORKBOOK_TYPE, content: await writeWorkbook(grids) }
}

export async function makeFile(task: FileTask): Promise<ExportedFile> {
  const { language } = task
  await fetchTexts(loadedPacks, language)
  if ('sections' in task) return festivalList(task, language)
  const { tournament, wanted } = task
  if (wanted.format !== 'excel') return exportedFile(tournament, { ...wanted, language })
  const workbook = await writeWorkbook(
    TABLES[wanted.table](tournament, { ...wanted, afterRound: wanted.round, language }),
  )
  return fileOf(tournament, `${wanted.table}.xlsx`, WORKBOOK_TYPE, workbook)
}
