import { createSignal } from 'solid-js'
import { SIGNED_OUT_COOKIE } from '../../../schema/installed-app'
import { authClient } from '../../api'
import { wipe } from '../../device/wipe'
import { backOff, retryAfterOf } from '../../network/back-off'
import { withDeadline } from '../../network/retry'
import { type Remembered, remember, remembered, type User, watchRemembered } from './remembered'

/** A key in `localStorage`. A browser that has signed in before gets the sign-in form first, not the sign-up form. */
export const RETURNING = 'returning'

/** How long the server has for its verdict before the app goes by what this device remembers. */
const PATIENCE_MS = 1_000

const YEAR_IN_SECONDS = 365 * 24 * 60 * 60

/** Undefined until it is known. Only the server's word ends it, so that a lost connection never hides a running event. */
const [user, showUser] = createSignal<User | null>()

/** Whether the server has failed to say who is signed in. It is asked until it does. */
const [isUnanswered, setUnanswered] = createSignal(false)

export { isUnanswered, user }

/** The one account that this page ever works for. The page holds its tournaments and commands in memory. */
let account: string | undefined
let isLeaving = false
let onSignIn: () => void

export const firstSignIn = new Promise<void>((resolve) => (onSignIn = resolve))

// Nothing may hold up the reload that takes an account's data out of the page. This listener comes before all others.
addEventListener('beforeunload', (event) => isLeaving && event.stopImmediatePropagation())

/** Empties the page for good. */
function leave(): void {
  isLeaving = true
  showUser(undefined)
}

function startAfresh(): void {
  leave()
  location.reload()
}

function follow({ user: found, leaving }: Remembered): void {
  if (isLeaving) return
  if (account && (leaving || (found && found.id !== account))) return startAfresh()
  account ??= found?.id
  showUser(found ?? null)
  if (found) onSignIn()
}

watchRemembered(follow)

// A page that the Back button brings back has missed what other tabs did.
addEventListener('pageshow', ({ persisted }) => persisted && remembered().user?.id !== user()?.id && startAfresh())

/** Takes the server's word. With null the session has ended, and the account's data stays for its next sign-in. */
export function setUser(found: User | null): void {
  if (isLeaving) return
  const session = found ? { user: { id: found.id, name: found.name, email: found.email } } : {}
  remember(session)
  follow(session)
}

/** `found` is undefined if the server gave no verdict. A hall's network may answer in its place, with a page. */
async function readSession(): Promise<{ found: User | null | undefined; retryAfterMs: number }> {
  let retryAfterMs = 0
  const onError = ({ response }: { response: Response }): void => void (retryAfterMs = retryAfterOf(response))
  const before = JSON.stringify(remembered())
  const answer = await authClient.getSession({ fetchOptions: { onError, signal: withDeadline() } }).catch(() => null)
  // A sign-in or sign-out in any tab has overtaken this answer.
  if (JSON.stringify(remembered()) !== before) return readSession()
  if (!answer || answer.error) return { found: undefined, retryAfterMs }
  return { found: answer.data === null ? null : answer.data?.user, retryAfterMs }
}

function goByMemory(): void {
  const session = remembered()
  if (user() === undefined && (session.user || session.leaving)) follow(session)
}

export async function loadSession(failures = 0): Promise<void> {
  const { found, retryAfterMs } = await readSession()
  if (found === undefined) goByMemory()
  else setUser(found)
  setUnanswered(found === undefined)
  if (found !== undefined) return
  await backOff(failures, { retryAfterMs })
  return loadSession(failures + 1)
}

/** Needs no network, and may be repeated. */
function removeAccess(leaving: string): Promise<void> {
  document.cookie = `${SIGNED_OUT_COOKIE}=yes; path=/; max-age=${YEAR_IN_SECONDS}; samesite=lax`
  return wipe(leaving)
}

/** Finds out who is signed in, as the app starts. */
export function openSession(): void {
  const { leaving } = remembered()
  // The browser may have been closed halfway.
  if (leaving) void removeAccess(leaving)
  setTimeout(goByMemory, PATIENCE_MS)
  void loadSession()
}

/** Forgets the user if the server says that the session has ended, but not if it says nothing. */
export async function checkSession(): Promise<void> {
  if ((await readSession()).found === null) setUser(null)
}

/** Removes the account from this device, in every tab. The session ends with the next request that reaches the server. */
export async function forgetAccount(goTo = '/'): Promise<void> {
  if (!account) return
  leave()
  const removed = removeAccess(account)
  remember({ leaving: account })
  await removed
  history.replaceState(null, '', goTo)
  location.reload()
}
