import { Show, Suspense } from 'solid-js'
import { isTeamEvent } from '../../core/systems/traits'
import type { DeskExtension } from '../pairings/extension'
import { lazyPart } from '../ui'
import { FieldedLeavers } from './FieldedLeavers'
import { Leavers } from './Leavers'

const MatchTable = lazyPart(() => import('./matches/MatchTable'))

export default {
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
