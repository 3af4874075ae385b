import { eitherSignal } from '../network/either-signal'
import type { Answer } from '../network/request'
import type { LiveTournament } from './context'
import { onceSettled } from './once-settled'

/** How long the server may be silent before this browser begins the work as well. */
const PATIENCE_MS = 1_500

interface TwoWays<Value> {
  /** Calls `onAlive` whenever the server shows that it is at work. */
  server(signal: AbortSignal, onAlive: () => void): Promise<Answer<Value>>
  /** Gives undefined if it was stopped. */
  here(signal: AbortSignal): Promise<Value | undefined>
}

/**
 * Work that the server and this browser do alike. The server is asked first, since what it keeps also serves others.
 * The browser steps in if the server lacks what is on screen, refuses or is silent, and the first answer counts. It
 * gives undefined once `signal` has stopped it.
 */
export function serverFirst<Value>(
  live: LiveTournament,
  signal: AbortSignal,
  { server, here }: TwoWays<Value>,
): Promise<Value | undefined> {
  const answered = new AbortController()
  const over = eitherSignal(signal, answered.signal)
  return new Promise<Value | undefined>((resolve, reject) => {
    let timer: ReturnType<typeof setTimeout> | undefined
    let hasBegun = false
    function begin(): void {
      if (hasBegun || over.aborted) return
      hasBegun = true
      here(over).then(resolve, reject)
    }
    function wait(): void {
      clearTimeout(timer)
      timer = setTimeout(begin, PATIENCE_MS)
    }
    if (over.aborted) return resolve(undefined)
    wait()
    over.addEventListener('abort', () => resolve(undefined))
    void onceSettled(live, () => server(over, wait)).then((answer) => (answer.ok ? resolve(answer.value) : begin()))
  }).finally(() => answered.abort())
}
