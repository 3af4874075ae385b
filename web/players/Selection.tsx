import { createEffect, createMemo, createSignal, type JSX, type ParentProps, Show } from 'solid-js'
import { playersText } from '#locales/players'
import { Button, useText } from '../ui'

/** The ticked rows of a list. A tick outlasts a search, so that players can be gathered one search at a time. */
export interface Selection<Id> {
  /** Only those who are still in the list. */
  ids(): readonly Id[]
  has(id: Id): boolean
  set(ids: readonly Id[], isSelected: boolean): void
  clear(): void
}

export function createSelection<Id>(all: () => readonly Id[]): Selection<Id> {
  const [ticked, setTicked] = createSignal<ReadonlySet<Id>>(new Set())
  const ids = createMemo(() => (ticked().size === 0 ? [] : all().filter((id) => ticked().has(id))))
  function set(changed: readonly Id[], isSelected: boolean): void {
    const next = new Set(ticked())
    for (const id of changed) next[isSelected ? 'add' : 'delete'](id)
    setTicked(next)
  }
  return { ids, has: (id) => ticked().has(id), set, clear: () => void setTicked(new Set<Id>()) }
}

/** The box of one row, with its `name`, or of all that a search has found. */
export function SelectBox<Id>(props: { selection: Selection<Id>; ids: readonly Id[]; name?: string }): JSX.Element {
  const t = useText(playersText)
  const count = createMemo(() => props.ids.filter(props.selection.has).length)
  return (
    <label class="select-box">
      <input
        type="checkbox"
        aria-label={props.name === undefined ? t().selectAll : t().select({ name: props.name })}
        checked={count() > 0 && count() === props.ids.length}
        ref={(box) => createEffect(() => (box.indeterminate = count() > 0 && count() < props.ids.length))}
        onChange={(event) => props.selection.set(props.ids, event.target.checked)}
      />
    </label>
  )
}

/** Stays at the foot of the window while anything is selected. Its children are the actions. */
export function SelectionBar<Id>(props: ParentProps<{ selection: Selection<Id> }>): JSX.Element {
  const t = useText(playersText)
  return (
    <Show when={props.selection.ids().length > 0}>
      <div class="selection-bar row">
        <strong role="status">{t().selected({ count: props.selection.ids().length })}</strong>
        {props.children}
        <Button variant="quiet" onClick={props.selection.clear}>
          {t().clearSelection}
        </Button>
      </div>
    </Show>
  )
}
