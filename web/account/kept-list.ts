import { type Accessor, createEffect, createMemo, createSignal, onCleanup, untrack } from 'solid-js'
import { ok } from '../../core/outcome'
import { type Fetchable, type Fetched, isShutOut, isUnanswered, useFetched } from '../api'
import { type Database, databaseOf } from '../device/database'
import { keepTrying } from '../network/retry'
import { checkSession, user } from './sign-in/session'

/** How long a page stays empty for the server, before it shows what this device has. */
const PATIENCE_MS = 1_500

export interface KeptList<Value> extends Pick<Fetched<Value>, 'answer' | 'value' | 'reload'> {
  /** The server does not answer, so any value is the last one that this device saw. */
  readonly isOffline: Accessor<boolean>
}

interface KeptOptions<Value> {
  /** For when the device has no answer either. */
  readonly fallback?: Accessor<Value | undefined>
  /** Whether it is worth reloading while in view. By default it always is. */
  readonly keepsFresh?: () => boolean
  /** Shows the device's answer until the server's comes, where a late one would move the page. */
  readonly startsKept?: boolean
}

/** A list that stays fresh, and opens without a network from its last answer to this account. */
export function useKeptList<Value extends object>(
  source: Fetchable<Value>,
  { fallback, keepsFresh, startsKept }: KeptOptions<Value> = {},
): KeptList<Value> {
  const account = untrack(user)?.id ?? ''
  const key = JSON.stringify(source.key)
  const fetched = useFetched(() => source, { keepsFresh: keepsFresh ?? true })
  // Where the browser forbids storage, nothing is kept.
  const onDevice = <Result>(use: (database: Database) => Promise<Result>): Promise<Result | undefined> =>
    databaseOf(account)
      .then(use)
      .catch(() => undefined)

  const [kept, setKept] = createSignal<Value>()
  void onDevice((database) => database.get('answers', key)).then((value) => setKept(() => value as Value | undefined))
  const latest = createMemo(fetched.value)
  createEffect(() => {
    const value = latest()
    if (value) void onDevice((database) => database.put('answers', value, key))
  })
  createEffect(() => {
    const error = fetched.error()
    if (error?.code === 'signed-out') void checkSession()
    if (!error || !isShutOut(error)) return
    setKept(undefined)
    void onDevice((database) => database.delete('answers', key))
  })

  const [isLate, setLate] = createSignal(false)
  const timer = setTimeout(() => setLate(true), PATIENCE_MS)
  onCleanup(() => clearTimeout(timer))
  const isOffline = createMemo(() => {
    const error = fetched.error()
    return error ? isUnanswered(error) : isLate() && !latest()
  })
  const value = createMemo(() => latest() ?? (isOffline() || startsKept ? (kept() ?? fallback?.()) : undefined))

  // Without a value the page shows the failure, with a button to try again.
  const lostLine = createMemo(() => (value() && fetched.error()?.code === 'offline' ? fetched.error() : undefined))
  keepTrying(lostLine, fetched.reload)

  function answer(): ReturnType<Fetched<Value>['answer']> {
    const shown = value()
    return shown ? ok(shown) : fetched.answer()
  }

  return { answer, value, isOffline, reload: fetched.reload }
}
