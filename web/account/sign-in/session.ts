import { createSignal } from 'solid-js'
import { accountText } from '#locales/account'
import { authClient } from '../../api'
import { toast, useText } from '../../ui'

export interface User {
  id: string
  name: string
  email: string
}

const RETRY_MS = 3_000

/** A key in `localStorage`. A browser that has signed in before gets the sign-in form first, not the sign-up form. */
export const RETURNING = 'returning'

/** Undefined until the server has answered. Asked once, so that a lost connection never hides a running event. */
export const [user, setUser] = createSignal<User | null>()

/** Whether the server has failed to say who is signed in. It is asked until it does. */
const [isUnanswered, setUnanswered] = createSignal(false)

export { isUnanswered }

export async function loadSession(): Promise<void> {
  const answer = await authClient.getSession().catch(() => null)
  setUnanswered(!answer || !!answer.error)
  if (answer && !answer.error) setUser(answer.data?.user ?? null)
  else setTimeout(loadSession, RETRY_MS)
}

/** Forgets the user if the server says that the session has ended, but not if it says nothing. */
export async function checkSession(): Promise<void> {
  const answer = await authClient.getSession().catch(() => null)
  if (answer && !answer.error && !answer.data) setUser(null)
}

export async function signOut(goTo = '/'): Promise<void> {
  const answer = await authClient.signOut().catch(() => null)
  if (answer && !answer.error) location.assign(goTo)
  else toast(useText(accountText)().unreachable, { tone: 'danger' })
}
