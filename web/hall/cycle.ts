import { type Accessor, createEffect, createMemo, createSignal, on, onCleanup } from 'solid-js'

const SCREEN_MS = 12_000

export interface Cycle {
  readonly index: Accessor<number>
  readonly paused: Accessor<boolean>
  step(by: number): void
  jumpTo(index: number): void
  togglePause(): void
}

/** Goes round the screens by itself and by the arrow keys. A change of `subject` starts it from the first. */
export function createCycle(count: Accessor<number>, subject: Accessor<unknown>): Cycle {
  const [turn, setTurn] = createSignal(0)
  const [paused, setPaused] = createSignal(false)
  const length = createMemo(() => Math.max(1, count()))
  const index = (): number => turn() % length()
  const step = (by: number): void => void setTurn((index() + by + length()) % length())
  const togglePause = (): void => void setPaused(!paused())

  createEffect(on(createMemo(subject), () => setTurn(0)))
  // Results coming in redraw the screen, but must not keep it from moving on.
  createEffect(
    on([turn, paused], () => {
      const timer = setInterval(() => paused() || step(1), SCREEN_MS)
      onCleanup(() => clearInterval(timer))
    }),
  )

  function onKey({ key, target }: KeyboardEvent): void {
    if (key === 'ArrowRight' || key === 'PageDown') step(1)
    if (key === 'ArrowLeft' || key === 'PageUp') step(-1)
    if (key === ' ' && !(target instanceof HTMLButtonElement)) togglePause()
  }
  addEventListener('keydown', onKey)
  onCleanup(() => removeEventListener('keydown', onKey))

  return { index, paused, step, jumpTo: setTurn, togglePause }
}
