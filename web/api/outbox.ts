import { type Accessor, createSignal } from 'solid-js'
import type { CommandInput } from '../../core/tournament/commands'
import type { CommandAnswer } from '../../schema/contracts/tournament'
import { tournamentPath } from './client'
import type { KeptResults } from './kept-results'
import { type Answer, newKey, request } from './request'
import { backOff, withDeadline } from './retry'

export interface Outbox {
  /** The commands that have no answer yet, oldest first. */
  readonly unanswered: Accessor<readonly CommandInput[]>
  /** Whether the oldest of them has failed to get through. */
  readonly stalled: Accessor<boolean>
  post(command: CommandInput, key?: string): Promise<Answer<CommandAnswer>>
}

/** An outage is waited out, but a healthy server that keeps failing on one command must not block the rest. */
const MAX_SERVER_ERRORS = 4

const isServerHealthy = (): Promise<boolean> =>
  fetch('/api/health', { signal: withDeadline() }).then(
    ({ ok }) => ok,
    () => false,
  )

/** Sends commands one at a time, in order. Each keeps its key, so a repeat is never applied twice. */
export function createOutbox(id: string, kept: KeptResults): Outbox {
  const [unanswered, setUnanswered] = createSignal<readonly CommandInput[]>([])
  const [stalled, setStalled] = createSignal(false)
  let previous: Promise<unknown> = Promise.resolve()

  async function deliver(body: CommandInput, key: string): Promise<Answer<CommandAnswer>> {
    let serverErrors = 0
    for (let failures = 0; ; failures++) {
      const options = { body, key, signal: withDeadline() }
      const answer = await request<CommandAnswer>('POST', `${tournamentPath(id)}/commands`, options)
      const code = answer.ok ? undefined : answer.error.code
      if (code === 'server-error' && (await isServerHealthy())) serverErrors++
      const again = code === 'offline' || (code === 'server-error' && serverErrors < MAX_SERVER_ERRORS)
      setStalled(again)
      // After an ended session, a result stays kept until its account has signed in again.
      if (!again && code !== 'signed-out') kept.drop(key)
      if (!again) return answer
      await backOff(failures)
    }
  }

  function post(command: CommandInput, key = newKey()): Promise<Answer<CommandAnswer>> {
    kept.keep(command, key)
    setUnanswered((commands) => [...commands, command])
    const answer = previous
      .then(() => deliver(command, key))
      .finally(() => setUnanswered((commands) => commands.slice(1)))
    previous = answer
    return answer
  }

  return { unanswered, stalled, post }
}
