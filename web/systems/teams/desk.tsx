import { Show, Suspense } from 'solid-js'
import { isTeamEvent } from '../../../core/systems/traits'
import type { DeskExtension } from '../../pairings/desk/extension'
import { lazyPart } from '../../ui'
import { FieldedLeavers } from './FieldedLeavers'

const MatchTable = lazyPart(() => import('./matches/MatchTable'))

export default {
  order: 80,
  when: ({ settings }) => isTeamEvent(settings),
  Panel: (props) => (
    <Show when={props.desk.round}>
      {(round) => (
        <Suspense>
          <FieldedLeavers desk={props.desk} />
          <MatchTable round={round()} />
        </Suspense>
      )}
    </Show>
  ),
} satisfies DeskExtension
