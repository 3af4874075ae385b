import { createSignal, For, type JSX, Show } from 'solid-js'
import { createStore } from 'solid-js/store'
import { uiText } from '#locales/ui'
import { MAX_REASON_LENGTH } from '../../core/model/limits'
import { foldName } from '../../core/search'
import { Button } from './Button'
import { Checkbox } from './choices'
import { Dialog } from './Dialog'
import { TextField } from './fields'
import { useText } from './language'
import { useWithdrawal } from './withdrawal'

export interface Question {
  title: string
  body?: string | (() => JSX.Element)
  /** The main button, named after what it does. */
  action: string
  /** The button that backs out, if not simply "Cancel". */
  cancel?: string
  danger?: boolean
  wide?: boolean
  /** Statements that must each be ticked. */
  ticks?: readonly string[]
  /** Words that must be typed, in any case. */
  typed?: string
  /** Offers an optional one-line reason. */
  reason?: boolean
}

export interface Confirmation {
  reason: string
}

interface Asked extends Question {
  answer: (confirmation: Confirmation | null) => void
}

const [waiting, setWaiting] = createSignal<readonly Asked[]>([])

/** Resolves to null when the user backs out. */
export function confirm(question: Question): Promise<Confirmation | null> {
  return new Promise((resolve) => {
    const asked: Asked = {
      ...question,
      answer(confirmation) {
        setWaiting((all) => all.filter((other) => other !== asked))
        resolve(confirmation)
      },
    }
    setWaiting((all) => [...all, asked])
  })
}

function ConfirmDialog(props: { asked: Asked }): JSX.Element {
  const t = useText(uiText)
  const [form, setForm] = createStore({ ticked: {} as Record<number, boolean>, typed: '', reason: '' })
  const ready = (): boolean =>
    (props.asked.ticks ?? []).every((_, index) => form.ticked[index]) &&
    foldName(form.typed) === foldName(props.asked.typed ?? '')
  return (
    <Dialog
      title={props.asked.title}
      description={typeof props.asked.body === 'string' ? props.asked.body : undefined}
      size={props.asked.wide ? 'wide' : undefined}
      onClose={() => props.asked.answer(null)}
      onSubmit={() => ready() && props.asked.answer({ reason: form.reason.trim() })}
      footer={
        <>
          <Button onClick={() => props.asked.answer(null)}>{props.asked.cancel ?? t().cancel}</Button>
          <Button type="submit" variant={props.asked.danger ? 'danger' : 'primary'} disabled={!ready()}>
            {props.asked.action}
          </Button>
        </>
      }
    >
      {typeof props.asked.body === 'function' && props.asked.body()}
      <For each={props.asked.ticks}>
        {(label, index) => (
          <Checkbox
            label={label}
            checked={form.ticked[index()] ?? false}
            onChange={(ticked) => setForm('ticked', index(), ticked)}
          />
        )}
      </For>
      <Show when={props.asked.typed}>
        {(word) => (
          <TextField
            label={t().typeToConfirm({ word: word() })}
            value={form.typed}
            onChange={(typed) => setForm({ typed })}
          />
        )}
      </Show>
      <Show when={props.asked.reason}>
        <TextField
          label={t().reason}
          maxLength={MAX_REASON_LENGTH}
          value={form.reason}
          onChange={(reason) => setForm({ reason })}
        />
      </Show>
    </Dialog>
  )
}

/** Mounted once by the app. It asks one question at a time. */
export function Confirmations(): JSX.Element {
  useWithdrawal(() => {
    for (const asked of waiting()) asked.answer(null)
  })
  return (
    <Show when={waiting()[0]} keyed>
      {(asked) => <ConfirmDialog asked={asked} />}
    </Show>
  )
}
