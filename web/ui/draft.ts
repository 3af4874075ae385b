import { type Accessor, createMemo, createSignal } from 'solid-js'
import { uiText } from '#locales/ui'
import { merge } from '../../core/merge'
import { isStale } from '../../core/tournament/changed-fields'
import type { ApiError, Sent } from '../api'
import { type SendOptions, showFailure } from './command'
import { type Edits, editsOf } from './edits'
import { useText } from './language'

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

  /** Puts the typed changes on top of the colleague's, and gives their values that ours would replace. */
  function rebase(): readonly unknown[] {
    const present = saved()
    const merged = merge({ ...present, ...edits().expect }, { ...present, ...edits().changes }, present)
    startFrom(merged.value)
    return merged.overridden
  }

  async function save(options: SendOptions): Promise<Sent> {
    const report = options.onRefusal ?? ((_, error) => showFailure(error))
    const given = edits()
    let mayGoAgain = false

    function onRefusal(message: string, error: ApiError): void {
      if (error.code !== 'stale') return report(message, error)
      const hasCaughtUp = isStale(saved(), given.expect)
      const overridden = rebase()
      mayGoAgain = hasCaughtUp && overridden.length === 0
      const values = quoted(overridden)
      if (!mayGoAgain) report(values ? t().changedMeanwhileTo({ values }) : t().changedMeanwhile, error)
    }

    const sent = await send(given, { ...options, onRefusal })
    // From here on `saved` has these changes, so the form holds only what was typed since.
    if (sent.ok) startFrom(editsOf(given.changes, edits().changes).changes)
    return mayGoAgain ? save(options) : sent
  }

  return { value, changed: () => Object.keys(edits().changes).length > 0, set, discard: () => startFrom({}), save }
}
