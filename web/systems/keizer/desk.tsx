import { type JSX, Show } from 'solid-js'
import { hasRole } from '../../../core/tournament/decision'
import type { Desk, DeskExtension } from '../../pairings/desk/extension'
import { WhoIsHere } from './WhoIsHere'

const takesAttendance = ({ tournament, role, round }: Desk): boolean =>
  tournament.settings.system === 'keizer' && !round && hasRole(role, 'editor')

function Panel(props: { desk: Desk }): JSX.Element {
  return (
    <Show when={takesAttendance(props.desk)}>
      <WhoIsHere desk={props.desk} />
    </Show>
  )
}

export default { order: 30, Panel } satisfies DeskExtension
