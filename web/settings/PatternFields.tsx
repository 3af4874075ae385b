import { Index, type JSX, Show } from 'solid-js'
import { scheduleText } from '#locales/schedule'
import { MAX_INTERVAL, type Pattern } from '../../core/tournament/schedule-patterns'
import { NumberField, TextField, useText } from '../ui'

interface PatternProps {
  value: Pattern
  roundCount: number
  onChange: (changes: Partial<Pattern>) => void
}

function TimeField(props: {
  label: string
  class?: string
  value: string | null
  onChange: (time: string | null) => void
}): JSX.Element {
  return (
    <TextField
      type="time"
      class={props.class}
      label={props.label}
      value={props.value ?? ''}
      onChange={(time) => props.onChange(time || null)}
    />
  )
}

export function PatternFields(props: PatternProps): JSX.Element {
  const t = useText(scheduleText)
  return (
    <div class="fields settings-pairs">
      <NumberField
        label={t().from}
        min={1}
        max={props.roundCount}
        value={props.value.from || null}
        onChange={(from) => props.onChange({ from: from ?? 0 })}
      />
      <TextField
        type="date"
        label={t().firstDay}
        max="9999-12-31"
        value={props.value.firstDay}
        onChange={(firstDay) => props.onChange({ firstDay })}
      />
      <Show when={props.value.opening !== undefined}>
        <TimeField
          class="whole-row"
          label={t().opening}
          value={props.value.opening ?? null}
          onChange={(opening) => props.onChange({ opening })}
        />
      </Show>
      <Index each={props.value.times}>
        {(time, index) => (
          <TimeField
            label={props.value.times.length > 1 ? t().startOf({ nth: index + 1 }) : t().start}
            value={time()}
            onChange={(changed) => props.onChange({ times: props.value.times.with(index, changed) })}
          />
        )}
      </Index>
      <Show when={props.value.interval !== undefined}>
        <NumberField
          label={t().interval}
          min={1}
          max={MAX_INTERVAL}
          value={props.value.interval ?? null}
          onChange={(interval) => props.onChange({ interval })}
        />
      </Show>
    </div>
  )
}
