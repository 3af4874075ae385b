import { type JSX, Show } from 'solid-js'
import { type SettingsText, settingsText } from '#locales/settings'
import { byePreferencesCount } from '../../core/tournament/bye-wishes'
import { useTournament } from '../api'
import { Checkbox, Notice, useText } from '../ui'
import { Outlook } from './Outlook'
import { createSettingsDraft, Lockable, SettingsForm } from './SettingsForm'

type SwitchName = keyof SettingsText['switches']

/** A setting that is simply on or off. */
export function SettingSwitch(props: { setting: SwitchName }): JSX.Element {
  const t = useText(settingsText)
  const draft = createSettingsDraft()
  return (
    <SettingsForm draft={draft}>
      <Lockable setting={props.setting}>
        <Checkbox
          label={t().switches[props.setting].label}
          hint={t().switches[props.setting].help}
          checked={draft.settings()[props.setting]}
          onChange={(on) => draft.set({ [props.setting]: on })}
        />
      </Lockable>
    </SettingsForm>
  )
}

export const PostponedSection = (): JSX.Element => <SettingSwitch setting="postponedGames" />

export const BakuSection = (): JSX.Element => <SettingSwitch setting="baku" />

export const MatchSection = (): JSX.Element => <SettingSwitch setting="matchFormat" />

export const Chess960Section = (): JSX.Element => <SettingSwitch setting="chess960" />

export function ByeSection(): JSX.Element {
  const t = useText(settingsText)
  const live = useTournament()
  return (
    <>
      <SettingSwitch setting="byePreferences" />
      <Show when={live.tournament().settings.byePreferences}>
        <Show
          when={byePreferencesCount(live.tournament().settings)}
          fallback={<Notice tone="warning">{t().byesIgnored}</Notice>}
        >
          <Outlook />
        </Show>
      </Show>
    </>
  )
}
