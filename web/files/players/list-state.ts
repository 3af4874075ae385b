import { batch, createMemo, createSignal } from 'solid-js'
import type { FileRefusal } from '../../../core/facts/files'
import * as lists from '../../../core/formats/players'
import { withSectionColumn } from '../../../core/formats/players/sections'
import type { Table } from '../../../core/formats/table'
import type { ReadTable, TableFile } from '../../../core/formats/table-file'
import { createDeal, type DealState, type ListSection } from './deal-state'

/** A list as it is read, with what the arbiter changed about that. */
export interface ListState {
  readonly asTeams: boolean
  /** Only for a festival's list. */
  readonly deal: DealState | undefined
  /** Starts afresh. Null is no list at all. */
  take(source: ReadTable | null): void
  file(): TableFile | undefined
  refusal(): FileRefusal | undefined
  table(): Table
  layout(): lists.Layout
  setLayout(layout: lists.Layout): void
  dayOrder(): lists.DayOrder | null
  setDayOrder(order: lists.DayOrder | null): void
  read(): lists.PlayerList
  isTaken(listed: lists.ListedPlayer): boolean
  setTaken(row: number, isTaken: boolean): void
  taken(): readonly lists.ListedPlayer[]
}

const NOTHING: lists.PlayerList = { players: [], dayOrderInDoubt: false, unusedColumns: [], notes: [] }

export function createList(
  asTeams: boolean,
  entered: () => readonly lists.ListedDetails[],
  sections?: () => readonly ListSection[],
): ListState {
  const today = new Date().toISOString()
  const [source, setSource] = createSignal<ReadTable | null>(null)
  const [table, setTable] = createSignal<Table>([])
  const [layout, setLayout] = createSignal<lists.Layout>({ firstRow: 0, columns: [] })
  const [dayOrder, setDayOrder] = createSignal<lists.DayOrder | null>(null)
  const [ticks, setTicks] = createSignal<Record<number, boolean>>({})

  function take(next: ReadTable | null): void {
    const found = lists.listIn(next?.ok ? next.value : { table: [] }, { asTeams, today })
    const list = sections ? withSectionColumn(found, sections()) : found
    batch(() => {
      setSource(next)
      setTable(list.table)
      setLayout(list.layout)
      setDayOrder(null)
      setTicks({})
    })
  }

  const file = (): TableFile | undefined => {
    const read = source()
    return read?.ok ? read.value : undefined
  }
  const outcome = createMemo(() => {
    const { hiddenRows, struckCells } = file() ?? {}
    const options = { today, asTeams, entered: entered(), dayOrder: dayOrder(), hiddenRows, struckCells }
    return lists.readPlayers(table(), layout(), options)
  })
  const read = (): lists.PlayerList => {
    const list = outcome()
    return list.ok ? list.value : NOTHING
  }
  function refusal(): FileRefusal | undefined {
    const [given, list] = [source(), outcome()]
    if (given && !given.ok) return given.error
    if (!list.ok) return list.error
    return given && list.value.players.length === 0 ? { code: 'no-players' } : undefined
  }
  const isTaken = (listed: lists.ListedPlayer): boolean =>
    lists.isUsable(listed, asTeams) && (ticks()[listed.row] ?? lists.startsTicked(listed, asTeams))
  const taken = createMemo(() => read().players.filter(isTaken))
  const setTaken = (row: number, value: boolean): void => void setTicks({ ...ticks(), [row]: value })

  return {
    asTeams,
    deal:
      sections &&
      createDeal(
        sections,
        () => ({ table: table(), layout: layout() }),
        () => read().players,
      ),
    take,
    file,
    refusal,
    table,
    layout,
    setLayout,
    dayOrder,
    setDayOrder,
    read,
    isTaken,
    setTaken,
    taken,
  }
}
