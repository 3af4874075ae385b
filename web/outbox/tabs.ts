/** How the tabs of one browser work together. */

export interface Changed {
  readonly account: string
  readonly id: string
  readonly hasUnsent: boolean
}

/** A tab only says which tournament it has changed. The others read the change from the device. */
export function createChannel(onChanged: (changed: Changed) => void): { tell(changed: Changed): void } {
  const channel = new BroadcastChannel('tournaments')
  channel.addEventListener('message', ({ data }: MessageEvent<Changed>) => onChanged(data))
  // oxlint-disable-next-line unicorn/require-post-message-target-origin -- A channel has no target.
  return { tell: (changed) => channel.postMessage(changed) }
}

/** Longer than any request may take, so a tab that holds a lock for this long has been put to sleep. */
const TAKE_OVER_MS = 40_000

/** Plain HTTP has no locks. Two tabs may then send the same commands, which their keys make harmless. */
export async function alone<Value>(name: string, task: () => Promise<Value>): Promise<Value> {
  if (!isSecureContext) return task()
  let running: Promise<Value> | undefined
  const start = (): Promise<Value> => (running ??= task())
  // A request for a lock also fails if another tab takes that lock over. The task then simply runs to its end.
  await navigator.locks
    .request(name, { signal: AbortSignal.timeout(TAKE_OVER_MS) }, start)
    .catch(() => running ?? navigator.locks.request(name, { steal: true }, start))
    .catch(() => {})
  return start()
}
