import { type JSX, Show } from 'solid-js'
import { keizerText } from '#locales/keizer'
import { publicText } from '#locales/public'
import type { AbsenceKind } from '../../../core/model'
import type { Presence } from '../../../core/systems/keizer/presence'
import { optionsOf, SelectField, useText } from '../../ui'

export const REASONS = ['excused', 'club-duty', 'zero'] as const
export type Reason = (typeof REASONS)[number]

interface PresenceRowProps {
  name: string
  presence: Presence | AbsenceKind
  /** What taking the tick away means. */
  unticked: Reason
  onChange: (presence: Presence) => void
}

/** A tap anywhere on the name ticks the box, which makes it easy to hit on a phone. */
export function PresenceRow(props: PresenceRowProps): JSX.Element {
  const t = useText(keizerText)
  const spectator = useText(publicText)
  const here = (): boolean => props.presence === 'here'
  const reason = (): Reason | undefined => REASONS.find((each) => each === props.presence)
  return (
    <li data-here={here() ? '' : undefined}>
      <label>
        <input type="checkbox" checked={here()} onChange={() => props.onChange(here() ? props.unticked : 'here')} />
        {props.name}
      </label>
      <Show when={(props.presence === 'half' || props.presence === 'full') && props.presence}>
        {(bye) => <span class="badge">{spectator().byes[bye()]}</span>}
      </Show>
      <Show when={reason()}>
        {(chosen) => (
          <SelectField<Presence>
            hideLabel
            label={t().here.reasonOf({ name: props.name })}
            value={chosen()}
            options={optionsOf(REASONS, t().here.reasons)}
            onChange={props.onChange}
          />
        )}
      </Show>
    </li>
  )
}
