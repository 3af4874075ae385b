import { createEffect, on, onCleanup } from 'solid-js'
import { createStore, reconcile } from 'solid-js/store'
import { request, useTournament } from '../../api'

const SETTLE_MS = 400

export interface LiveList<Item> {
  readonly path: string
  readonly items: readonly Item[]
  reload(): Promise<void>
}

/** A list kept beside the tournament. Whatever changes it is logged, so it is read again on a new revision. */
export function useLiveList<Item extends { id: string }>(name: 'phone-passes' | 'phone-entries'): LiveList<Item> {
  const { id, revision } = useTournament()
  const path = `/tournaments/${id}/${name}`
  const [items, setItems] = createStore<Item[]>([])
  let latest = 0

  async function reload(): Promise<void> {
    const turn = ++latest
    const answer = await request<Item[]>('GET', path)
    if (answer.ok && turn === latest) setItems(reconcile(answer.value))
  }

  createEffect(
    on(revision, (_, before) => {
      const timer = setTimeout(reload, before === undefined ? 0 : SETTLE_MS)
      onCleanup(() => clearTimeout(timer))
    }),
  )

  return { path, items, reload }
}
