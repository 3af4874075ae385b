import './settings.css'
import { dequal } from 'dequal'
import { batch, createMemo, createSignal, Index, type JSX, onMount, Show } from 'solid-js'
import { scheduleText } from '#locales/schedule'
import { settingsText } from '#locales/settings'
import type { RoundDate } from '../../core/model'
import {
  filledSchedule,
  PATTERN_NAMES,
  type Pattern,
  type PatternName,
  usualPattern,
} from '../../core/tournament/schedule-patterns'
import { Button, Menu, SelectField, TextField, today, useLanguage, useText } from '../ui'
import { formatWeekday } from '../ui/weekday'
import { PatternFields } from './PatternFields'

export function TimeZoneField(props: { value: string; onChange: (timeZone: string) => void }): JSX.Element {
  const t = useText(settingsText)
  const zones = createMemo(() => {
    const names = new Set(['UTC', ...Intl.supportedValuesOf('timeZone'), props.value])
    return [...names].map((zone) => ({ value: zone, label: zone.replaceAll('_', ' ') }))
  })
  return <SelectField label={t().rounds.timeZone} options={zones()} value={props.value} onChange={props.onChange} />
}

interface ScheduleProps {
  value: readonly RoundDate[]
  onChange: (schedule: readonly RoundDate[]) => void
  /** The round from which a pattern starts, if not the first. */
  fillFrom?: number
}

function RoundRows(props: ScheduleProps): JSX.Element {
  const t = useText(settingsText)
  const language = useLanguage()
  return (
    <div class="settings-schedule">
      <Index each={props.value}>
        {(round, index) => (
          <>
            <span class="field-label numeric wide-only">{t().rounds.round({ round: index + 1 })}</span>
            <span class="field-label numeric narrow-only">{index + 1}</span>
            <span class="muted small wide-only">{formatWeekday(round().date ?? '', language())}</span>
            <TextField
              type="date"
              hideLabel
              label={t().rounds.dateOf({ round: index + 1 })}
              max="9999-12-31"
              value={round().date ?? ''}
              onChange={(date) => props.onChange(props.value.with(index, { ...round(), date: date || null }))}
            />
            <TextField
              type="time"
              hideLabel
              label={t().rounds.timeOf({ round: index + 1 })}
              value={round().time ?? ''}
              onChange={(time) => props.onChange(props.value.with(index, { ...round(), time: time || null }))}
            />
          </>
        )}
      </Index>
    </div>
  )
}

interface Filling {
  readonly pattern: Pattern
  readonly before: readonly RoundDate[]
  readonly after: readonly RoundDate[]
}

/** A date and a time for each round. A pattern fills the rows as it is typed, so they are its preview. */
export function ScheduleField(props: ScheduleProps): JSX.Element {
  const t = useText(scheduleText)
  const [latest, setLatest] = createSignal<Filling>()
  /** Once a row is changed by hand, or the form is cancelled, the pattern no longer describes the rows. */
  const filling = (): Filling | undefined => (dequal(latest()?.after, props.value) ? latest() : undefined)
  const from = (): number => props.fillFrom ?? 1

  function fill(pattern: Pattern, before: Filling['before']): void {
    const after = filledSchedule(before, pattern)
    batch(() => {
      setLatest({ pattern, before, after })
      props.onChange(after)
    })
  }

  function choose(name: PatternName): void {
    const before = filling()?.before ?? props.value
    const first = before[from() - 1]
    fill(usualPattern(name, from(), filling()?.pattern.firstDay || first?.date || today(), first?.time ?? null), before)
  }

  /** Saving ends the preview. */
  function closeOnSave(part: HTMLElement): void {
    onMount(() => part.closest('form')?.addEventListener('submit', () => setLatest(), { once: true }))
  }

  function undo({ before }: Filling): void {
    setLatest()
    props.onChange(before)
  }

  return (
    <>
      <Show when={props.value.length > 1}>
        <div>
          <Menu
            size="small"
            label={t().fill({ round: from() })}
            groups={[
              { items: PATTERN_NAMES.map((name) => ({ label: t().patterns[name], onSelect: () => choose(name) })) },
            ]}
          />
        </div>
      </Show>
      <Show when={filling()}>
        {(open) => (
          <div ref={closeOnSave} class="settings-pattern stack tight">
            <h3>{t().patterns[open().pattern.name]}</h3>
            <PatternFields
              value={open().pattern}
              roundCount={props.value.length}
              onChange={(changes) => fill({ ...open().pattern, ...changes }, open().before)}
            />
            <p class="field-hint">{t().preview}</p>
            <div>
              <Button size="small" onClick={() => undo(open())}>
                {t().undo}
              </Button>
            </div>
          </div>
        )}
      </Show>
      <RoundRows value={props.value} onChange={props.onChange} />
    </>
  )
}
