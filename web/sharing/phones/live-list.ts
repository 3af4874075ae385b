import { type Accessor, createEffect, createMemo, on, onCleanup } from 'solid-js'
import { type Fetched, useTournament } from '../../api'
import { share } from '../../outbox/share'

const SETTLE_MS = 400

/** The items of a list beside the tournament. Whatever changes it is logged, so it is read again on a new revision. */
export function followRevisions<Item>(list: Fetched<Item[]>): Accessor<Item[]> {
  const { revision } = useTournament()

  function reloadSoon(): void {
    const timer = setTimeout(list.reload, SETTLE_MS)
    onCleanup(() => clearTimeout(timer))
  }
  createEffect(on(revision, reloadSoon, { defer: true }))

  const items = createMemo((before?: Item[]) => share(before, list.value() ?? []))
  return items
}
