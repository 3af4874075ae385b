import { useBeforeLeave } from '@solidjs/router'
import Lock from 'lucide-solid/icons/lock'
import { type Accessor, createMemo, createSignal, type JSX, type ParentProps, Show } from 'solid-js'
import { inFideMode } from '../../core/tournament/fide-mode'
import type { Settings } from '../../core/tournament/model'
import { fixedSettings, lockedSettings } from '../../core/tournament/settings/locks'
import type { SettingName } from '../../core/tournament/settings/schema'
import { useTournament } from '../api'
import { Button, confirm, editsOf, Notice, type SendOptions, toast, uiText, useCommand, useText } from '../ui'
import { settingsText } from './text'

type Changes = Partial<Pick<Settings, SettingName>>

export interface SettingsDraft {
  /** The saved settings, with the unsaved changes on top. */
  readonly settings: Accessor<Settings>
  readonly changed: Accessor<boolean>
  set(changes: Changes): void
  discard(): void
  save(options: SendOptions): Promise<boolean>
}

export function createSettingsDraft(): SettingsDraft {
  const live = useTournament()
  const send = useCommand()
  /** `seen` is what each setting was when first touched: a later change by someone else makes the form stale. */
  const [edited, setEdited] = createSignal<{ seen: Changes; changes: Changes }>({ seen: {}, changes: {} })
  const saved = createMemo(() => live.tournament().settings)
  const settings = createMemo(() => ({ ...saved(), ...edited().changes }))
  const discard = (): void => void setEdited({ seen: {}, changes: {} })

  function set(changes: Changes): void {
    setEdited((old) => {
      const edits = editsOf<Changes>({ ...saved(), ...old.seen }, { ...old.changes, ...changes })
      return { seen: edits.expect, changes: edits.changes }
    })
  }

  async function save(options: SendOptions): Promise<boolean> {
    const sent = await send({ type: 'update-settings', changes: edited().changes, expect: edited().seen }, options)
    if (sent.ok || sent.error.code === 'stale') discard()
    return sent.ok
  }

  return { settings, changed: () => Object.keys(edited().changes).length > 0, set, discard, save }
}

/** Its buttons appear with the first change. */
export function SettingsForm(props: ParentProps<{ draft: SettingsDraft }>): JSX.Element {
  const t = useText(settingsText)
  const ui = useText(uiText)
  const [busy, setBusy] = createSignal(false)
  const [refusal, setRefusal] = createSignal('')

  async function submit(event: SubmitEvent): Promise<void> {
    event.preventDefault()
    if (!props.draft.changed()) return
    setBusy(true)
    setRefusal('')
    if (await props.draft.save({ onRefusal: (message) => setRefusal(message) })) toast(t().saved)
    setBusy(false)
  }

  function discard(): void {
    props.draft.discard()
    setRefusal('')
  }

  useBeforeLeave(async (leaving) => {
    if (!props.draft.changed() || leaving.defaultPrevented || String(leaving.to).includes('/settings')) return
    leaving.preventDefault()
    if (await confirm({ title: t().unsaved, action: t().leaveAnyway, cancel: t().stay })) leaving.retry(true)
  })

  return (
    <form class="stack" onSubmit={submit}>
      {props.children}
      <Show when={refusal()}>
        <Notice tone="danger">{refusal()}</Notice>
      </Show>
      <Show when={props.draft.changed()}>
        <div class="row settings-actions">
          <Button onClick={discard}>{ui().cancel}</Button>
          <Button type="submit" variant="primary" busy={busy()}>
            {ui().save}
          </Button>
        </div>
      </Show>
    </form>
  )
}

/** Disables its controls, and says why, while the setting cannot change. */
export function Lockable(props: ParentProps<{ setting: SettingName }>): JSX.Element {
  const t = useText(settingsText)
  const live = useTournament()
  const fixed = (): boolean => fixedSettings(live.tournament()).includes(props.setting)
  const locked = (): boolean =>
    inFideMode(live.tournament()) && lockedSettings(live.tournament()).includes(props.setting)
  return (
    <div class="stack tight">
      <fieldset class="stack" disabled={fixed() || locked()}>
        {props.children}
      </fieldset>
      <Show when={fixed() || locked()}>
        <p class="settings-lock muted small">
          <Lock size={13} />
          <Show when={!fixed()} fallback={t().fixed}>
            <a href={`/tournaments/${live.id}/settings#fide-mode`}>{t().locked}</a>
          </Show>
        </p>
      </Show>
    </div>
  )
}
