import { batch, createSignal, type JSX, type ParentProps, Show } from 'solid-js'

/** Drawing 500 boards at once would freeze the page for a quarter of a second, so a long table comes in portions. */

/** About a screenful. */
const ROWS_AT_ONCE = 25

let drawnAtOnce = 0
const waiting: (() => void)[] = []

function draw(count: number): void {
  batch(() => {
    for (const show of waiting.splice(0, count)) show()
  })
}

function drawNextPortion(): void {
  draw(ROWS_AT_ONCE)
  if (waiting.length > 0) setTimeout(drawNextPortion)
  else drawnAtOnce = 0
}

/** For whatever looks for a row in the page. */
export const drawAllRows = (): void => draw(waiting.length)

/** A row that is drawn at once if it is among the first, and otherwise a moment later. */
export function InTurn(props: ParentProps): JSX.Element {
  if (drawnAtOnce === 0) setTimeout(drawNextPortion)
  const isEarly = drawnAtOnce++ < ROWS_AT_ONCE
  const [isDrawn, setDrawn] = createSignal(isEarly)
  if (!isEarly) waiting.push(() => setDrawn(true))
  return <Show when={isDrawn()}>{props.children}</Show>
}
