import type { JSX } from 'solid-js'

/** Smaller type could not be read, so a text that is longer still takes another line. */
const LEAST_SHARE = 0.55

/** Cards and forms cannot grow. A text of more letters than there is `room` for gets smaller type, and is never cut. */
export function Fitted(props: { text: string; room: number }): JSX.Element {
  const share = (): number => Math.max(LEAST_SHARE, Math.min(1, props.room / props.text.length))
  return (
    <span class="paper-fitted" style={{ 'font-size': `${share()}em` }}>
      {props.text}
    </span>
  )
}
