import { type JSX, Show } from 'solid-js'
import { publicText } from '#locales/public'
import { scoreLine } from '../../../core/text/phrases'
import type { SheetMatch } from '../../../core/views/matches'
import { useText } from '../../ui'

/** Only a final score is bold. A running one says in words that it is not the result. */
export function MatchScoreLine(props: { of: SheetMatch }): JSX.Element {
  const t = useText(publicText)
  return (
    <Show when={props.of.points}>
      {(points) => (
        <Show when={props.of.running} fallback={<strong>{scoreLine(points())}</strong>}>
          <span class="muted">{scoreLine(points())}</span> <span class="badge">{t().soFar}</span>
        </Show>
      )}
    </Show>
  )
}
