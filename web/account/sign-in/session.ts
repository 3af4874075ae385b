import { createSignal } from 'solid-js'
import { accountText } from '#locales/account'
import { authClient } from '../../api'
import { withDeadline } from '../../api/retry'
import { backOff, retryAfterOf } from '../../network/back-off'
import { toast, useText } from '../../ui'

export interface User {
  id: string
  name: string
  email: string
}

/** A key in `localStorage`. A browser that has signed in before gets the sign-in form first, not the sign-up form. */
export const RETURNING = 'returning'

/** Undefined until the server has answered. Asked once, so that a lost connection never hides a running event. */
export const [user, setUser] = createSignal<User | null>()

/** Whether the server has failed to say who is signed in. It is asked until it does. */
const [isUnanswered, setUnanswered] = createSignal(false)

export { isUnanswered }

/** `found` is undefined if the server gave no verdict. A hall's network may answer in its place, with a page. */
async function readSession(): Promise<{ found: User | null | undefined; retryAfterMs: number }> {
  let retryAfterMs = 0
  const onError = ({ response }: { response: Response }): void => void (retryAfterMs = retryAfterOf(response))
  const answer = await authClient.getSession({ fetchOptions: { onError, signal: withDeadline() } }).catch(() => null)
  if (!answer || answer.error) return { found: undefined, retryAfterMs }
  return { found: answer.data === null ? null : answer.data?.user, retryAfterMs }
}

export async function loadSession(failures = 0): Promise<void> {
  const { found, retryAfterMs } = await readSession()
  setUnanswered(found === undefined)
  if (found !== undefined) return void setUser(found)
  await backOff(failures, { retryAfterMs })
  return loadSession(failures + 1)
}

/** Forgets the user if the server says that the session has ended, but not if it says nothing. */
export async function checkSession(): Promise<void> {
  if ((await readSession()).found === null) setUser(null)
}

export async function signOut(goTo = '/'): Promise<void> {
  const answer = await authClient.signOut().catch(() => null)
  if (answer && !answer.error) location.assign(goTo)
  else toast(useText(accountText)().unreachable, { tone: 'danger' })
}
