import type { Table } from '../table'

/** With a `firstName` column, `name` is the surname. */
export const PLAYER_COLUMNS = [
  'name',
  'firstName',
  'namePrefix',
  'secondSurname',
  'fideRating',
  'nationalRating',
  'estimatedRating',
  'title',
  'sex',
  'federation',
  'club',
  'birthDate',
  'fideId',
  'nationalId',
  'team',
  'section',
] as const
export type PlayerColumn = (typeof PLAYER_COLUMNS)[number]

/** The columns that together make the name. */
const NAME_COLUMNS = ['namePrefix', 'name', 'secondSurname', 'firstName'] as const
export type NameColumn = (typeof NAME_COLUMNS)[number]

export const isNameColumn = (column: string | null | undefined): column is NameColumn =>
  NAME_COLUMNS.some((each) => each === column)

/** Null for a column that is left out. */
export type Columns = readonly (PlayerColumn | null)[]

export interface Layout {
  /** The index of the row below the header, or 0 without one. Whatever stands above the header is a title. */
  readonly firstRow: number
  readonly columns: Columns
}

export interface List {
  readonly table: Table
  readonly layout: Layout
}
