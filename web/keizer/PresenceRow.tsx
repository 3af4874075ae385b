import { type JSX, Show } from 'solid-js'
import type { Presence } from '../../core/tournament/keizer/attendance'
import { optionsOf, SelectField, useText } from '../ui'
import { text } from './text'

export const REASONS = ['excused', 'club-duty', 'zero'] as const
export type Reason = (typeof REASONS)[number]

interface PresenceRowProps {
  name: string
  presence: Presence
  /** What taking the tick away means. */
  unticked: Reason
  onChange: (presence: Presence) => void
}

/** The whole name is the target, for a thumb. */
export function PresenceRow(props: PresenceRowProps): JSX.Element {
  const t = useText(text)
  const here = (): boolean => props.presence === 'here'
  return (
    <li data-here={here() ? '' : undefined}>
      <label>
        <input type="checkbox" checked={here()} onChange={() => props.onChange(here() ? props.unticked : 'here')} />
        {props.name}
      </label>
      <Show when={!here()}>
        <SelectField<Presence>
          hideLabel
          label={t().here.reasonOf(props.name)}
          value={props.presence}
          options={optionsOf(REASONS, t().here.reasons)}
          onChange={props.onChange}
        />
      </Show>
    </li>
  )
}
