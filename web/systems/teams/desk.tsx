import { createResource, type JSX, Show, Suspense } from 'solid-js'
import type { Round } from '../../../core/model'
import { isTeamEvent } from '../../../core/systems/traits'
import { useExplanations } from '../../explain/contributed'
import type { DeskExtension } from '../../pairings/desk/extension'
import { lazyPart } from '../../ui'
import { FieldedLeavers } from './FieldedLeavers'

const MatchTable = lazyPart(() => import('./matches/MatchTable'))

/** Draws nothing, but makes the table wait for what "Why this match?" shows, so that the dialog opens offline. */
function ReasonsFetched(props: { round: Round }): JSX.Element {
  const explanationOf = useExplanations()
  const [fetched] = createResource(
    () => explanationOf(props.round)?.Match,
    (Match) => Match.preload().then(() => null),
  )
  return <>{fetched()}</>
}

export default {
  order: 80,
  when: ({ settings }) => isTeamEvent(settings),
  Panel: (props) => (
    <Show when={props.desk.round}>
      {(round) => (
        <Suspense>
          <FieldedLeavers desk={props.desk} />
          <MatchTable round={round()} />
          <ReasonsFetched round={round()} />
        </Suspense>
      )}
    </Show>
  ),
} satisfies DeskExtension
