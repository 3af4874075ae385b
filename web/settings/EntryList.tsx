import Pencil from 'lucide-solid/icons/pencil'
import Plus from 'lucide-solid/icons/plus'
import Trash from 'lucide-solid/icons/trash'
import { For, type JSX, Show } from 'solid-js'
import { settingsText } from '#locales/settings'
import { Button, confirm, IconButton, useText } from '../ui'

interface EntryListProps<Entry> {
  entries: readonly Entry[]
  title: (entry: Entry) => string
  detail: (entry: Entry) => string
  addLabel: string
  onAdd: () => void
  onEdit: (entry: Entry) => void
  onRemove: (entry: Entry) => void
}

/** Categories or restrictions: each is edited in a dialog and saved on its own. */
export function EntryList<Entry>(props: EntryListProps<Entry>): JSX.Element {
  const t = useText(settingsText)

  async function remove(entry: Entry): Promise<void> {
    if (await confirm({ title: t().removeTitle({ name: props.title(entry) }), action: t().remove, danger: true }))
      props.onRemove(entry)
  }

  return (
    <>
      <Show when={props.entries.length > 0}>
        <ul class="item-list">
          <For each={props.entries}>
            {(entry) => (
              <li>
                <div>
                  <p>{props.title(entry)}</p>
                  <p class="muted small">{props.detail(entry)}</p>
                </div>
                <IconButton
                  icon={Pencil}
                  label={`${t().edit}: ${props.title(entry)}`}
                  onClick={() => props.onEdit(entry)}
                />
                <IconButton icon={Trash} label={`${t().remove}: ${props.title(entry)}`} onClick={() => remove(entry)} />
              </li>
            )}
          </For>
        </ul>
      </Show>
      <div>
        <Button size="small" icon={Plus} onClick={() => props.onAdd()}>
          {props.addLabel}
        </Button>
      </div>
    </>
  )
}
