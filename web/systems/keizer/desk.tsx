import { type JSX, Show } from 'solid-js'
import { hasRole } from '../../../core/tournament/decision'
import type { Desk, DeskExtension } from '../../pairings/desk/extension'
import { WhoIsHere } from './WhoIsHere'

function Panel(props: { desk: Desk }): JSX.Element {
  return (
    <Show when={!props.desk.round && hasRole(props.desk.role, 'editor')}>
      <WhoIsHere desk={props.desk} />
    </Show>
  )
}

export default {
  order: 30,
  when: ({ settings }) => settings.system === 'keizer',
  Panel,
  takesAttendance: true,
} satisfies DeskExtension
