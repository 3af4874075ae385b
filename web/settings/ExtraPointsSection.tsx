import Plus from 'lucide-solid/icons/plus'
import X from 'lucide-solid/icons/x'
import { Index, type JSX, Show } from 'solid-js'
import { settingsText } from '#locales/settings'
import type { ExtraPoints } from '../../core/model'
import { ONE_POINT } from '../../core/model/points'
import { Button, Checkbox, IconButton, NumberField, PointsField, RadioGroup, useText } from '../ui'
import { createSettingsDraft, SettingsForm } from './SettingsForm'

const KINDS = ['handicap', 'acceleration'] as const

function Bands(props: { extra: ExtraPoints; onChange: (bands: ExtraPoints['bands']) => void }): JSX.Element {
  const t = useText(settingsText)
  return (
    <>
      <Index each={props.extra.bands}>
        {(band, index) => (
          <div class="settings-band">
            <NumberField
              label={t().extra[props.extra.kind].limit}
              required
              min={1}
              max={9999}
              value={band().rating || null}
              onChange={(rating) => props.onChange(props.extra.bands.with(index, { ...band(), rating: rating ?? 0 }))}
            />
            <PointsField
              label={t().extra.points}
              value={band().points}
              onChange={(points) => props.onChange(props.extra.bands.with(index, { ...band(), points }))}
            />
            <IconButton
              icon={X}
              label={t().extra.removeBand}
              onClick={() => props.onChange(props.extra.bands.toSpliced(index, 1))}
            />
          </div>
        )}
      </Index>
      <div class="row">
        <Button
          size="small"
          icon={Plus}
          onClick={() => props.onChange([...props.extra.bands, { rating: 0, points: ONE_POINT }])}
        >
          {t().extra.addBand}
        </Button>
        <p class="field-hint">{t().extra.perPlayer}</p>
      </div>
    </>
  )
}

export function ExtraPointsSection(): JSX.Element {
  const t = useText(settingsText)
  const draft = createSettingsDraft()

  function choose(kind: ExtraPoints['kind'] | null): void {
    const bands = draft.settings().extraPoints?.bands ?? []
    draft.set({ extraPoints: kind && { kind, bands, counted: kind === 'handicap' } })
  }

  return (
    <SettingsForm draft={draft}>
      <RadioGroup
        label={t().extra.label}
        options={[
          { value: null, label: t().extra.none },
          ...KINDS.map((kind) => ({ value: kind, label: t().extra[kind].label, hint: t().extra[kind].help })),
        ]}
        value={draft.settings().extraPoints?.kind ?? null}
        onChange={choose}
      />
      <Show when={draft.settings().extraPoints}>
        {(extra) => (
          <>
            <Bands extra={extra()} onChange={(bands) => draft.set({ extraPoints: { ...extra(), bands } })} />
            <Checkbox
              label={t().extra.counted}
              hint={t().extra.countedHelp}
              checked={extra().counted}
              onChange={(counted) => draft.set({ extraPoints: { ...extra(), counted } })}
            />
          </>
        )}
      </Show>
    </SettingsForm>
  )
}
