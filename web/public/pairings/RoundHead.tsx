import type { JSX, ParentProps } from 'solid-js'
import { useVisit } from '../visit'

/** The headings of a round's four columns. They stay in sight down a long list, and so they name the round too. */
export function RoundHead(props: ParentProps<{ round: number }>): JSX.Element {
  const { event, text } = useVisit()
  return (
    <thead class="round-head">
      <tr class="screen-only">
        <td colSpan={4}>{text.roundOf({ round: props.round, count: event.settings.roundCount })}</td>
      </tr>
      <tr>{props.children}</tr>
    </thead>
  )
}
