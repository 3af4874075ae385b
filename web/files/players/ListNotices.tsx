import { For, type JSX, Show } from 'solid-js'
import { filesText } from '#locales/files'
import { listsText } from '#locales/lists'
import type { ListNote } from '../../../core/formats/players'
import { describeFileRefusal } from '../../../core/text/files'
import { Notice, SelectField, useLanguage, useText } from '../../ui'
import type { ListState } from './list-state'

/** What is wrong or doubted about a list as a whole. */
export function ListNotices(props: { list: ListState }): JSX.Element {
  const t = useText(filesText)
  const own = useText(listsText)
  const language = useLanguage()
  function worded(note: ListNote): string {
    if (note.code === 'waiting-list') return own().notes[note.code](note)
    if (note.code !== 'year-or-rating') return own().notes[note.code]
    return own().notes[note.code]({ ...note, column: t().players.column({ column: note.column + 1 }) })
  }
  return (
    <>
      <Show when={props.list.refusal()}>
        {(why) => <Notice tone="danger">{describeFileRefusal(why(), language())}</Notice>}
      </Show>
      <For each={props.list.read().notes.map(worded)}>{(text) => <Notice tone="warning">{text}</Notice>}</For>
      <Show when={props.list.read().dayOrderInDoubt || props.list.dayOrder()}>
        <Notice
          tone="warning"
          actions={
            <SelectField
              label={t().players.dayOrder}
              hideLabel
              value={props.list.dayOrder()}
              onChange={props.list.setDayOrder}
              options={([null, 'dmy', 'mdy'] as const).map((value) => ({
                value,
                label: t().players.dayOrders[value ?? 'year'],
              }))}
            />
          }
        >
          {t().players.dayOrderInDoubt}
        </Notice>
      </Show>
    </>
  )
}
