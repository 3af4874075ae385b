import { type Accessor, createMemo, For, type JSX, Show } from 'solid-js'

interface ByIdProps<Item> {
  each: readonly Item[]
  fallback?: JSX.Element
  children: (item: Accessor<Item>) => JSX.Element
}

/** A `For` whose rows follow ids, so that a reload leaves the focus and any open menu where they are. */
export function ById<Item extends { readonly id: string }>(props: ByIdProps<Item>): JSX.Element {
  const items = createMemo(() => new Map(props.each.map((item) => [item.id, item])))
  return (
    <For each={[...items().keys()]} fallback={props.fallback}>
      {(id) => <Show when={items().get(id)}>{(item) => props.children(item)}</Show>}
    </For>
  )
}
