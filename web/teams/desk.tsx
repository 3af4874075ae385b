import { lazy, Show, Suspense } from 'solid-js'
import { isTeamEvent } from '../../core/tournament/systems'
import type { DeskExtension } from '../pairings/extension'

const MatchTable = lazy(() => import('./matches/MatchTable'))

export default {
  Panel: (props) => (
    <Show when={isTeamEvent(props.desk.tournament.settings) && props.desk.round}>
      {(round) => (
        <Suspense>
          <MatchTable round={round()} />
        </Suspense>
      )}
    </Show>
  ),
} satisfies DeskExtension
