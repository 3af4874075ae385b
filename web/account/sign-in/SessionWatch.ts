import { createEffect, createMemo, type JSX, onCleanup } from 'solid-js'
import { useTournament } from '../../api'
import { checkSession } from './session'

const CHECK_MS = 10_000

/** A session that ends elsewhere looks like a lost connection here, so the server is asked which it is. */
export function SessionWatch(): JSX.Element {
  const live = useTournament()
  const isCutOff = createMemo(() => live.connection() === 'offline' && !live.outbox.holdUp())
  createEffect(() => {
    if (!isCutOff()) return
    void checkSession()
    const timer = setInterval(checkSession, CHECK_MS)
    onCleanup(() => clearInterval(timer))
  })
  return null
}
