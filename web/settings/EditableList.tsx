import Pencil from 'lucide-solid/icons/pencil'
import Plus from 'lucide-solid/icons/plus'
import Trash from 'lucide-solid/icons/trash'
import { For, type JSX, Show } from 'solid-js'
import { settingsText } from '#locales/settings'
import { Button, confirm, IconButton, useText } from '../ui'

interface EditableListProps<Item> {
  items: readonly Item[]
  title: (item: Item) => string
  detail: (item: Item) => string
  addLabel: string
  onAdd: () => void
  /** Further buttons, beside the one that adds. */
  actions?: JSX.Element
  onEdit: (item: Item) => void
  onRemove: (item: Item) => void
}

/** Categories or restrictions: each is edited in a dialog and saved on its own. */
export function EditableList<Item>(props: EditableListProps<Item>): JSX.Element {
  const t = useText(settingsText)

  async function remove(item: Item): Promise<void> {
    if (await confirm({ title: t().removeTitle({ name: props.title(item) }), action: t().remove, danger: true }))
      props.onRemove(item)
  }

  return (
    <>
      <Show when={props.items.length > 0}>
        <ul class="item-list">
          <For each={props.items}>
            {(item) => (
              <li>
                <div>
                  <p>{props.title(item)}</p>
                  <p class="muted small">{props.detail(item)}</p>
                </div>
                <IconButton
                  icon={Pencil}
                  label={`${t().edit}: ${props.title(item)}`}
                  onClick={() => props.onEdit(item)}
                />
                <IconButton icon={Trash} label={`${t().remove}: ${props.title(item)}`} onClick={() => remove(item)} />
              </li>
            )}
          </For>
        </ul>
      </Show>
      <div class="row">
        <Button size="small" icon={Plus} onClick={() => props.onAdd()}>
          {props.addLabel}
        </Button>
        {props.actions}
      </div>
    </>
  )
}
