import { createMemo, createSignal, For, type JSX } from 'solid-js'
import { presetsText } from '#locales/presets'
import { conditionsLine } from '../../core/text/conditions'
import { PRESET_GROUPS, type Preset, presetsIn } from '../../core/text/presets'
import { hasCategoryLike } from '../../core/tournament/categories'
import { useTournament } from '../api'
import { Checkbox, FormDialog, type SendOptions, useCommand, useLanguage, useText } from '../ui'

export function PresetDialog(props: { onClose: () => void }): JSX.Element {
  const t = useText(presetsText)
  const language = useLanguage()
  const live = useTournament()
  const send = useCommand()
  const presets = createMemo(() => presetsIn(language()))
  const [ticked, setTicked] = createSignal<readonly Preset[]>([])
  const isThere = ({ name, conditions }: Preset): boolean =>
    hasCategoryLike(live.tournament().settings.categories, name, conditions)
  const chosen = (): Preset[] => presets().filter((preset) => ticked().includes(preset))

  /** Under a heading for girls, the years say enough. */
  function hintOf({ group, conditions }: Preset): string {
    const told = group === 'girls' ? { ...conditions, womenOnly: false } : conditions
    return conditionsLine({ conditions: told, schedule: live.tournament().settings.schedule }, language())
  }

  function add(options: SendOptions): Promise<{ ok: boolean }> {
    const categories = chosen().map(({ name, conditions }) => ({ name, ...conditions }))
    return send({ type: 'add-categories', categories }, options)
  }

  return (
    <FormDialog
      title={t().open}
      description={t().help}
      size="wide"
      action={t().add}
      incomplete={chosen().length === 0}
      onSubmit={add}
      onClose={props.onClose}
    >
      <div class="settings-presets">
        <For each={PRESET_GROUPS}>
          {(group) => (
            <fieldset class="stack tight">
              <legend class="field-label">{t().groups[group]}</legend>
              <For each={presets().filter((preset) => preset.group === group)}>
                {(preset) => (
                  <Checkbox
                    label={preset.name}
                    hint={hintOf(preset)}
                    disabled={isThere(preset)}
                    checked={isThere(preset) || ticked().includes(preset)}
                    onChange={(isOn) =>
                      setTicked((all) => (isOn ? [...all, preset] : all.filter((each) => each !== preset)))
                    }
                  />
                )}
              </For>
            </fieldset>
          )}
        </For>
      </div>
    </FormDialog>
  )
}
