import { createSignal, type JSX, Show, untrack } from 'solid-js'
import { festivalText } from '#locales/festival'
import { informationText } from '#locales/information'
import { settingsText } from '#locales/settings'
import { INFORMATION_LENGTHS, MAX_FIRST_BOARD, MAX_LABEL_LENGTH } from '../../../core/model/limits'
import { type LiveSection, useFestival } from '../../api'
import { hasFestivalRole } from '../../frame/rights'
import { ConditionsField } from '../../settings/ConditionsField'
import { createSettingsDraft } from '../../settings/SettingsForm'
import { FormDialog, NumberField, type SendOptions, TextField, useText } from '../../ui'
import { changeFestival } from './regroup'

/** It must stand in the section's own context. */
export function SectionDialog(props: { section: LiveSection; onClose: () => void }): JSX.Element {
  const [t, settings, information] = [useText(festivalText), useText(settingsText), useText(informationText)]
  const live = useFestival()
  const draft = createSettingsDraft()
  const { id, label: stored } = untrack(() => props.section)
  const [label, setLabel] = createSignal<string>()

  async function save(options: SendOptions): Promise<{ ok: boolean }> {
    const typed = label()
    if (draft.changed() && !(await draft.save(options)).ok) return { ok: false }
    if (typed === undefined || typed === stored()) return { ok: true }
    return changeFestival(
      live,
      ({ sections }) => ({ sections: sections.map((each) => (each.id === id ? { ...each, label: typed } : each)) }),
      options,
    )
  }

  return (
    <FormDialog title={t().section({ label: stored() })} onSubmit={save} onClose={props.onClose}>
      <div class="fields">
        <Show when={hasFestivalRole(live.festival(), 'editor')}>
          <TextField
            label={t().label}
            required
            maxLength={MAX_LABEL_LENGTH}
            value={label() ?? stored()}
            onChange={setLabel}
          />
        </Show>
        <NumberField
          label={settings().firstBoard.label}
          required
          min={1}
          max={MAX_FIRST_BOARD}
          value={draft.settings().firstBoard || null}
          onChange={(firstBoard) => draft.set({ firstBoard: firstBoard ?? 0 })}
        />
        <TextField
          class="whole-row"
          label={information().fields.room}
          hint={t().roomHint}
          maxLength={INFORMATION_LENGTHS.room}
          value={draft.settings().information.room}
          onChange={(room) => draft.set({ information: { ...draft.settings().information, room } })}
        />
      </div>
      <ConditionsField
        value={draft.settings().conditions}
        schedule={draft.settings().schedule}
        onChange={(conditions) => draft.set({ conditions })}
      />
    </FormDialog>
  )
}
