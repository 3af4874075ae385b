import type { JSX } from 'solid-js'
import type { Listing } from '../../../core/public/listing'
import { useSite } from '../visit'

export function Progress(props: { of: Listing }): JSX.Element {
  const { text } = useSite()
  const playing = (): boolean => props.of.round > 0 && !props.of.finished
  const resting = (): string => (props.of.finished ? text.finished : text.notStarted)
  return (
    <span class="badge" data-tone={playing() ? 'success' : 'neutral'}>
      {playing() ? text.roundOf({ round: props.of.round, count: props.of.roundCount }) : resting()}
    </span>
  )
}
