import { type JSX, Show } from 'solid-js'
import { publicText } from '#locales/public'
import type { MatchScore } from '../../../core/standings/scores/match-scores'
import { scoreLine } from '../../../core/text/phrases'
import { useText } from '../../ui'

/** Only a final score is bold. A running one says in words that it is not the result. */
export function MatchScoreLine(props: { score: MatchScore }): JSX.Element {
  const t = useText(publicText)
  return (
    <Show when={props.score.running} fallback={<strong>{scoreLine(props.score)}</strong>}>
      <span class="muted">{scoreLine(props.score)}</span> <span class="badge">{t().soFar}</span>
    </Show>
  )
}
