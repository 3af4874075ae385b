import { useBeforeLeave } from '@solidjs/router'
import Lock from 'lucide-solid/icons/lock'
import { type Accessor, createSignal, type JSX, type ParentProps, Show } from 'solid-js'
import { settingsText } from '#locales/settings'
import { uiText } from '#locales/ui'
import { isFixedSetting, isLockedSetting } from '../../core/commands/settings/locks'
import type { Settings } from '../../core/model'
import type { SettingName } from '../../core/model/settings-fields'
import { useTournament } from '../api'
import {
  Button,
  confirm,
  createDraft,
  createRefusal,
  type Draft,
  Notice,
  toast,
  useCommand,
  useText,
  useUnloadWarning,
} from '../ui'

export interface SettingsDraft extends Omit<Draft<Pick<Settings, SettingName>>, 'value'> {
  /** The saved settings, with the unsaved changes on top. */
  readonly settings: Accessor<Settings>
}

export function createSettingsDraft(): SettingsDraft {
  const live = useTournament()
  const send = useCommand()
  const { value, ...draft } = createDraft(
    () => live.tournament().settings,
    (edits, options) => send({ type: 'update-settings', ...edits }, options),
  )
  return { ...draft, settings: value }
}

export function useLeaveWarning(hasChanges: Accessor<boolean>): void {
  const t = useText(settingsText)
  useUnloadWarning(hasChanges)
  useBeforeLeave(async (leaving) => {
    if (!hasChanges() || leaving.defaultPrevented || String(leaving.to).split('#')[0] === leaving.from.pathname) return
    leaving.preventDefault()
    if (await confirm({ title: t().unsaved, action: t().leaveAnyway, cancel: t().stay })) leaving.retry(true)
  })
}

/** Save and Cancel appear once something has changed. */
export function SettingsForm(
  props: ParentProps<{ draft: Pick<SettingsDraft, 'changed' | 'discard' | 'save'> }>,
): JSX.Element {
  const t = useText(settingsText)
  const ui = useText(uiText)
  const [busy, setBusy] = createSignal(false)
  const refusal = createRefusal()

  async function submit(event: SubmitEvent): Promise<void> {
    event.preventDefault()
    if (!props.draft.changed()) return
    setBusy(true)
    refusal.clear()
    if ((await props.draft.save({ onRefusal: refusal.show })).ok) toast(t().saved)
    setBusy(false)
  }

  function discard(): void {
    props.draft.discard()
    refusal.clear()
  }

  useLeaveWarning(() => props.draft.changed())

  return (
    <form class="stack" onSubmit={submit}>
      {props.children}
      <Show when={refusal.message()}>
        <Notice tone="danger">{refusal.message()}</Notice>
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

/** Why a setting cannot change: it is fixed for good, or else FIDE mode locks it. */
export function LockNote(props: { fixed?: boolean }): JSX.Element {
  const t = useText(settingsText)
  const live = useTournament()
  return (
    <p class="settings-lock muted small">
      <Lock size={13} />
      <Show when={!props.fixed} fallback={t().fixed}>
        <a href={`/tournaments/${live.id}/settings#fide-mode`}>{t().locked}</a>
      </Show>
    </p>
  )
}

/** Disables its controls, and says why, while the setting cannot change. */
export function Lockable(props: ParentProps<{ setting: SettingName }>): JSX.Element {
  const live = useTournament()
  const fixed = (): boolean => isFixedSetting(live.tournament(), props.setting)
  const locked = (): boolean => isLockedSetting(live.tournament(), props.setting)
  return (
    <div class="stack tight">
      <fieldset class="stack" disabled={fixed() || locked()}>
        {props.children}
      </fieldset>
      <Show when={fixed() || locked()}>
        <LockNote fixed={fixed()} />
      </Show>
    </div>
  )
}
