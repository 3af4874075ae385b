import type { Cell, GridColumn } from '../../core/formats/grids'

export interface Fit {
  /** More columns than a list for the wall has. */
  readonly many: boolean
  readonly sideways: boolean
  /** The size of the type. */
  readonly points: number
}

const WALL_COLUMNS = 8

/** In points: the width between the margins of A4 upright and of Letter sideways, which are the narrower ones. */
const ROOM = { upright: 527, sideways: 723 }
const TYPE = { wall: 10.5, usual: 9, smallestUpright: 8, smallest: 4.5 }

/** In em. */
const [CHARACTER, PADDING, NARROWEST_ROUND] = [0.63, 0.8, 2.2]

/** Words beyond this many characters go to a second line. */
const WRAPS_AT: Partial<Record<GridColumn['kind'], number>> = { name: 20, text: 14 }

interface Table {
  readonly columns: readonly GridColumn[]
  readonly rows: readonly (readonly Cell[] | string)[]
}

function widthInEm({ columns, rows }: Table): number {
  return columns.reduce((sum, { heading, kind }, at) => {
    const lengths = rows.map((row) => (typeof row === 'string' ? 0 : `${row[at] ?? ''}`.length))
    const longest = Math.min(Math.max(heading.length, ...lengths), WRAPS_AT[kind] ?? Number.POSITIVE_INFINITY)
    return sum + Math.max(longest * CHARACTER + PADDING, kind === 'round' ? NARROWEST_ROUND : 0)
  }, 0)
}

/** Left to the browser, a table that is too wide would squeeze its names, the only cells that can wrap. */
export function fitOf(table: Table): Fit {
  if (table.columns.length <= WALL_COLUMNS) return { many: false, sideways: false, points: TYPE.wall }
  const width = widthInEm(table)
  const sideways = ROOM.upright / width < TYPE.smallestUpright
  const fitting = (sideways ? ROOM.sideways : ROOM.upright) / width
  return { many: true, sideways, points: Math.max(TYPE.smallest, Math.min(TYPE.usual, fitting)) }
}
