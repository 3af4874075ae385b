import { createEffect, on, untrack } from 'solid-js'
import { fail } from '../../core/outcome'
import type { Answer } from '../network/request'
import { type LiveTournament, useTournament } from './context'
import { type Fetchable, type Fetched, useFetched } from './fetched'

/**
 * Asks the server once it has what is on screen, so that nothing overtakes the waiting changes or tells of the
 * tournament without them. It fails at once if that cannot be had now.
 */
export async function onceSettled<Value>(
  live: LiveTournament,
  ask: () => Promise<Answer<Value>>,
): Promise<Answer<Value>> {
  const isSettled = await live.settled()
  if (untrack(live.isCutOff)) return fail({ code: 'offline' })
  return isSettled ? ask() : fail({ code: 'changes-wait' })
}

/** Calls `catchUp` each time that the server can be reached again. */
export function whenServerIsBack(catchUp: () => unknown, isCutOff = useTournament().isCutOff): void {
  createEffect(on(isCutOff, (isAway) => isAway || catchUp(), { defer: true }))
}

/** `useFetched` for what the server says about the open tournament. It loads again when the server is back. */
export function useSettledFetch<Value extends object>(
  source: () => Fetchable<Value>,
  options?: Parameters<typeof useFetched>[1],
): Fetched<Value> {
  const live = useTournament()
  const fetched = useFetched((): Fetchable<Value> => {
    const asked = source()
    return { ...asked, ask: (signal, cached) => onceSettled(live, () => asked.ask(signal, cached)) }
  }, options)
  whenServerIsBack(fetched.reload)
  const wasHeldUp = (): boolean => fetched.error()?.code === 'changes-wait'
  createEffect(on(live.isAhead, (isAhead) => !isAhead && wasHeldUp() && fetched.reload(), { defer: true }))
  return fetched
}
