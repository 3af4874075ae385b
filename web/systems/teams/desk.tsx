import { Show, Suspense } from 'solid-js'
import { isTeamEvent } from '../../../core/systems/traits'
import type { DeskExtension } from '../../pairings/desk/extension'
import { lazyPart } from '../../ui'
import { Leavers } from '../team-round-robin/Leavers'
import { FieldedLeavers } from './FieldedLeavers'

const MatchTable = lazyPart(() => import('./matches/MatchTable'))

export default {
  order: 80,
  Panel: (props) => (
    <Show when={isTeamEvent(props.desk.tournament.settings) && props.desk.round}>
      {(round) => (
        <Suspense>
          <Leavers desk={props.desk} />
          <FieldedLeavers desk={props.desk} />
          <MatchTable round={round()} />
        </Suspense>
      )}
    </Show>
  ),
} satisfies DeskExtension
