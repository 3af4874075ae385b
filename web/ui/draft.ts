import { dequal } from 'dequal'
import { type Accessor, createMemo, createSignal } from 'solid-js'
import type { Sent } from '../api'
import { type SendOptions, showFailure } from './command'
import { type Edits, editsOf } from './edits'
import { useText } from './language'
import { merge } from './merge'
import { uiText } from './text'

/** What a form holds of something that colleagues can change too. */
export interface Draft<Value> {
  /** The saved value, with the unsaved changes on top. */
  readonly value: Accessor<Value>
  readonly changed: Accessor<boolean>
  set(changes: Partial<Value>): void
  discard(): void
  /** Keeps both what was typed and what a colleague saved. It is refused, once, only where they changed the same field. */
  save(options: SendOptions): Promise<Sent>
}

const quoted = (values: readonly unknown[]): string =>
  values.flatMap((value) => (typeof value === 'string' || typeof value === 'number' ? `“${value}”` : [])).join(', ')

export function createDraft<Value extends object>(
  saved: Accessor<Value>,
  send: (edits: Edits<Value>, options: SendOptions) => Promise<Sent>,
): Draft<Value> {
  const t = useText(uiText)
  /** `expect` has what each field was when first touched, by which the server finds a later change by someone else. */
  const [edits, setEdits] = createSignal<Edits<Value>>({ changes: {}, expect: {} })
  const steady = createMemo(saved)
  const value = createMemo(() => ({ ...steady(), ...edits().changes }))
  const startFrom = (changes: Partial<Value>): void => void setEdits(editsOf(saved(), changes))

  function set(changes: Partial<Value>): void {
    setEdits((old) => editsOf({ ...saved(), ...old.expect }, { ...old.changes, ...changes }))
  }

  async function save(options: SendOptions): Promise<Sent> {
    const report = options.onRefusal ?? ((_, error) => showFailure(error))
    const { changes, expect } = edits()
    const onRefusal: typeof report = (message, error) => error.code !== 'stale' && report(message, error)
    const sent = await send({ changes, expect }, { ...options, onRefusal })
    // What was typed while this was being saved is still unsaved.
    if (sent.ok) startFrom(editsOf(changes, edits().changes).changes)
    if (sent.ok || sent.error.code !== 'stale') return sent

    const present = saved()
    const seen = { ...present, ...edits().expect }
    const merged = merge(seen, { ...present, ...edits().changes }, present)
    startFrom(merged.value)
    if (merged.overridden.length === 0 && !dequal(seen, present)) return save(options)
    report(t().changedMeanwhile(quoted(merged.overridden)), sent.error)
    return sent
  }

  return { value, changed: () => Object.keys(edits().changes).length > 0, set, discard: () => startFrom({}), save }
}
