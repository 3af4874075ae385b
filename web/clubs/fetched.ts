import { type Accessor, createEffect, createSignal, onCleanup } from 'solid-js'
import type { Answer } from '../api'
import { isTransient } from '../api/retry'
import { showFailure } from '../ui'

export interface Fetched<Value> {
  readonly answer: Accessor<Answer<Value> | undefined>
  readonly value: Accessor<Value | undefined>
  /** The latest attempt did not get through, so the answer is an earlier one. */
  readonly isStale: Accessor<boolean>
  reload(): Promise<void>
  /** Waits for a change, shows any refusal and reloads. Answers whether the change was made. */
  after(change: Promise<Answer<unknown>>): Promise<boolean>
}

/** Unlike a resource it suspends nothing, and it outlasts a lost connection. It follows the signals that `ask` reads. */
export function createFetched<Value>(ask: () => Promise<Answer<Value>>): Fetched<Value> {
  const [answer, setAnswer] = createSignal<Answer<Value>>()
  const [isStale, setStale] = createSignal(false)
  let latestRequest = 0

  function value(): Value | undefined {
    const known = answer()
    return known?.ok ? known.value : undefined
  }

  async function reload(): Promise<void> {
    const request = ++latestRequest
    const fresh = await ask()
    if (request !== latestRequest) return
    setStale(!fresh.ok && isTransient(fresh.error) && value() !== undefined)
    if (!isStale()) setAnswer(fresh)
  }

  async function after(change: Promise<Answer<unknown>>): Promise<boolean> {
    const changed = await change
    if (!changed.ok) showFailure(changed.error)
    await reload()
    return changed.ok
  }

  createEffect(() => void reload())
  return { answer, value, isStale, reload, after }
}

const REFRESH_MS = 15_000

/** For what others change meanwhile: reloads while the page is in view, and on coming back to it. */
export function keepFresh(reload: () => void): void {
  function refresh(): void {
    if (!document.hidden) reload()
  }
  const timer = setInterval(refresh, REFRESH_MS)
  document.addEventListener('visibilitychange', refresh)
  onCleanup(() => {
    clearInterval(timer)
    document.removeEventListener('visibilitychange', refresh)
  })
}
