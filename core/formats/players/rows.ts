import type { PlayerDetails } from '../../model'
import { isVisible } from '../../model/fields'
import { foldName } from '../../search'
import { readFideId, readTitle } from '../person'
import type { Table } from '../table'
import type { Columns, NameColumn, PlayerColumn } from './columns'
import { cellsAt } from './looks'
import * as values from './values'

export type ListedDetails = Pick<PlayerDetails, 'name'> & Partial<PlayerDetails>

export interface ReadRow {
  /** The name is empty where the row has none. */
  readonly details: ListedDetails
  /** Cells that made no sense, and are left out. */
  readonly doubts: readonly { readonly column: PlayerColumn; readonly found: string }[]
}

type Readers = {
  [Column in Exclude<PlayerColumn, NameColumn | 'team' | 'section'>]: (
    text: string,
  ) => PlayerDetails[Column] | undefined
}

const MAX_TEXT = 100

function nameIn(cells: readonly string[], columns: Columns): string {
  const part = (column: NameColumn): string => {
    const text = cells[columns.indexOf(column)] ?? ''
    return isVisible(text) && !/^[-–—?./]+$/.test(text) && !values.isFormulaError(text) ? text : ''
  }
  const [prefix, name] = [part('namePrefix'), part('name')]
  const hasPrefix = name === '' || name.toLowerCase().startsWith(`${prefix.toLowerCase()} `)
  const surname = [hasPrefix ? '' : prefix, name, part('secondSurname')].filter(Boolean).join(' ')
  return [surname.replace(/^(d['’]) /, '$1'), part('firstName')]
    .filter(Boolean)
    .join(', ')
    .replace(/,(?=\p{L})/gu, ', ')
}

/** A number that three different people have, such as 999999, stands for "none yet". */
function withoutPlaceholders(
  read: Readers['fideId'],
  rows: Table,
  columns: Columns,
  column: PlayerColumn,
): Readers['fideId'] {
  const holders = new Map<string | undefined, Set<string>>()
  for (const cells of rows) {
    const id = read(cells[columns.indexOf(column)]?.slice(0, MAX_TEXT) ?? '')
    const name = foldName(nameIn(cells, columns).slice(0, MAX_TEXT))
      .split(' ')
      .filter((word) => word.length > 1)
    // An initial is short for a name that another row may spell out.
    if (id && name.length > 1) holders.set(id, (holders.get(id) ?? new Set()).add(name.sort().join()))
  }
  return (text) => ((holders.get(read(text))?.size ?? 0) > 2 ? undefined : read(text))
}

/** Gives the reader for the rows of one list, since some cells are read by the rest of their column. */
export function rowReader(
  rows: Table,
  columns: Columns,
  order: values.DayOrder | null,
  today: string,
): (cells: readonly string[]) => ReadRow {
  const readers: Readers = {
    fideRating: values.readRating,
    nationalRating: values.readRating,
    estimatedRating: values.readRating,
    title: (text) => readTitle(text) ?? undefined,
    sex: values.sexReader(cellsAt(rows, columns.indexOf('sex'))),
    federation: values.readFederation,
    club: (text) => (text.length <= MAX_TEXT && !values.isFormulaError(text) ? text : undefined),
    birthDate: (text) => values.readBirth(text, order, today),
    fideId: withoutPlaceholders(readFideId, rows, columns, 'fideId'),
    nationalId: withoutPlaceholders(values.readNationalId, rows, columns, 'nationalId'),
  }
  return (cells) => {
    const name = nameIn(cells, columns)
    const doubts: { column: PlayerColumn; found: string }[] = []
    if (name.length > MAX_TEXT) doubts.push({ column: 'name', found: name.slice(MAX_TEXT, MAX_TEXT + 40) })
    const fields = (Object.keys(readers) as (keyof Readers)[]).flatMap((column) => {
      const found = cells[columns.indexOf(column)] ?? ''
      if (values.isNothing(found)) return []
      const value = readers[column](found.normalize('NFKC').slice(0, MAX_TEXT + 1))
      if (value === undefined) doubts.push({ column, found: found.slice(0, 40) })
      return value ? [[column === 'fideRating' ? values.ratingColumnFor(found) : column, value] as const] : []
    })
    return { details: { name: name.slice(0, MAX_TEXT).trim(), ...Object.fromEntries(fields) }, doubts }
  }
}
