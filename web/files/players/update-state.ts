import { createComputed, createMemo, createSignal, on } from 'solid-js'
import { type Change, type Detail, type Update, updatesIn } from '../../../core/formats/players/updates'
import type { PlayerDetails } from '../../../core/model'
import type { ListState } from './list-state'

export type Entered<Id extends string = string> = PlayerDetails & {
  readonly id: Id
  readonly pairingNumber?: number | null
}

/** The new values of one player's fields, and the old ones that the preview showed. */
export interface TakenUpdate<Id extends string> {
  readonly player: Entered<Id>
  readonly changes: Partial<PlayerDetails>
  readonly expect: Partial<PlayerDetails>
}

/** What a list would change about those entered, and which of it the arbiter takes. */
export interface UpdateState<Id extends string = string> {
  /** Those in doubt first, since they need a look. */
  all(): readonly Update<Entered>[]
  /** Whether its row is ticked to be entered as somebody else. */
  isAdded(update: Update<Entered>): boolean
  ticked(update: Update<Entered>): readonly Change[]
  tick(update: Update<Entered>, changes: readonly Change[]): void
  /** Back to the advised changes, or to none. */
  tickAll(isTaken: boolean): void
  taken(): readonly TakenUpdate<Id>[]
}

const keyOf = ({ row, player }: Update<Entered>): string => `${row} ${player.id}`

export function createUpdates<Id extends string>(
  list: ListState,
  entered: () => readonly Entered<Id>[],
): UpdateState<Id> {
  const [ticks, setTicks] = createSignal<Record<string, readonly Detail[]>>({})
  createComputed(on(list.table, () => setTicks({})))
  const all = createMemo(() => {
    const rows = list.read().players.filter(({ aside }) => !aside)
    return updatesIn(rows, entered()).toSorted((one, other) => Number(!one.doubt) - Number(!other.doubt))
  })
  const addedRows = createMemo(() => new Set(list.taken().map(({ row }) => row)))

  const isAdded = ({ row }: Update<Entered>): boolean => addedRows().has(row)

  /** A row is a new player or an entered one, never both. */
  function ticked(update: Update<Entered>): Change[] {
    if (isAdded(update)) return []
    const fields = ticks()[keyOf(update)]
    return update.changes.filter(({ field, isAdvised }) => fields?.includes(field) ?? (isAdvised && !update.doubt))
  }

  /** A row is one player, and a player takes one row. */
  function tick(update: Update<Entered>, changes: readonly Change[]): void {
    const isTaken = changes.length > 0
    const rivals = all().filter(({ row, player }) => isTaken && (row === update.row || player === update.player))
    setTicks({
      ...ticks(),
      ...Object.fromEntries(rivals.map((rival) => [keyOf(rival), []])),
      [keyOf(update)]: changes.map(({ field }) => field),
    })
    if (isTaken) list.setTaken(update.row, false)
  }

  const tickAll = (isTaken: boolean): void =>
    void setTicks(isTaken ? {} : Object.fromEntries(all().map((update) => [keyOf(update), []])))

  const taken = createMemo(() =>
    all().flatMap((update) => {
      const changes = ticked(update)
      const values = (side: 'from' | 'to'): Partial<PlayerDetails> =>
        Object.fromEntries(changes.map((change) => [change.field, change[side]]))
      return changes.length > 0 ? [{ player: update.player, changes: values('to'), expect: values('from') }] : []
    }),
  )
  return { all, isAdded, ticked, tick, tickAll, taken }
}
