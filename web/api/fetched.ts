import { QueryClient, type QueryKey, type QueryObserverResult, skipToken, useQuery } from '@tanstack/solid-query'
import { type Accessor, createEffect, createMemo, createSignal, onCleanup, untrack } from 'solid-js'
import { unwrap } from 'solid-js/store'
import { fail, ok } from '../../core/outcome'
import type { ApiError } from '../../schema/problems'
import { type Answer, request } from '../network/request'
import { isTransient, keepTrying } from '../network/retry'
import type { CallOf, PathFor } from '../network/route-types'

const REFRESH_MS = 15_000

const client = new QueryClient({
  defaultOptions: {
    queries: {
      // A laptop that serves the hall answers even when the browser believes that it is offline.
      networkMode: 'always',
      // A failure is shown at once, which the library does not do while it retries.
      retry: false,
      refetchOnWindowFocus: false,
    },
  },
})

/** Its key begins with its route's path, and differs whenever the answer would. */
export interface Fetchable<Value> {
  readonly key: readonly [PathFor<'GET'>, ...unknown[]]
  /** `cached` gives the latest value under this key. */
  ask(signal: AbortSignal, cached: () => Value | undefined): Promise<Answer<Value>>
}

export function fromRoute<Path extends PathFor<'GET'>>(
  path: Path,
  ...options: CallOf<'GET', Path>['url']
): Fetchable<CallOf<'GET', Path>['value']>
export function fromRoute(path: PathFor<'GET'>, options?: object): Fetchable<unknown> {
  return { key: [path, options], ask: (signal) => request('GET', path, { ...options, signal }) }
}

interface FetchOptions {
  /** The failures through which an earlier value stays in view. By default, the temporary ones. */
  readonly keepsValueOn?: (error: ApiError) => boolean
  /** For what others change meanwhile: reloads while the page is in view, and on coming back to it. */
  readonly keepsFresh?: boolean | (() => boolean)
  /**
   * The same for every account, so an earlier page's value is shown at once. Any other value is shown only where it
   * was asked for and is forgotten with that page, since the account or its roles may have changed by the next.
   */
  readonly isForEveryone?: boolean
}

export interface Fetched<Value> {
  /** What to show. The old answer stays while a new one loads. */
  readonly answer: Accessor<Answer<Value> | undefined>
  readonly value: Accessor<Value | undefined>
  /** Why the latest attempt failed, even if an earlier value is still shown. */
  readonly error: Accessor<ApiError | undefined>
  readonly isLoading: Accessor<boolean>
  /** Resolves once the new answer is shown. */
  reload(): Promise<void>
  /** Drops the request that is under way. */
  cancel(): void
  /** Puts a value in the cache that has come in another way. Undefined leaves it as it is. */
  update(change: (cached: Value | undefined) => Value | undefined): void
}

interface Shown<Value> {
  readonly value?: Value
  readonly error?: ApiError
  readonly isLoading?: boolean
}

/** The library would wait for a request that is under way, which may hang or have left before a change. */
const giveWay = (queryKey: QueryKey): void =>
  void client.cancelQueries({ queryKey, exact: true }, { silent: true, revert: false })

/** The library's own interval skips its turn while a request hangs, as one may for minutes on bad Wi-Fi. */
function keepFresh(reload: () => void): void {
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

/** Fetches `source`, and again whenever its key changes. Without a source there is nothing to show. */
export function useFetched<Value extends object>(
  source: Accessor<Fetchable<Value> | undefined>,
  { keepsValueOn = isTransient, keepsFresh, isForEveryone }: FetchOptions = {},
): Fetched<Value> {
  const present = createMemo(source)
  const key = (): QueryKey => untrack(present)?.key ?? []
  const [shown, setShown] = createSignal<Shown<Value>>({})

  giveWay(key())
  const query = useQuery<Value, ApiError>(
    () => {
      const asked = present()
      return {
        queryKey: asked?.key ?? [],
        gcTime: isForEveryone ? Infinity : 0,
        queryFn: !asked
          ? skipToken
          : async ({ signal, queryKey }) => {
              const answer = await asked.ask(signal, () => client.getQueryData(queryKey))
              return answer.ok ? answer.value : Promise.reject(answer.error)
            },
      }
    },
    () => client,
  )

  function show(result: QueryObserverResult<Value, ApiError>): void {
    const [data, error, isLoading] = [unwrap(result.data), unwrap(result.error), result.isFetching]
    const isNews = (result.isFetchedAfterMount || isForEveryone) && !result.isPending
    setShown((before) => {
      if (!isNews) return { ...before, isLoading }
      return error
        ? { value: keepsValueOn(error) ? before.value : undefined, error, isLoading }
        : { value: data, isLoading }
    })
  }

  // Read anywhere but in an effect, `data` would suspend the page, which blanks it and takes the focus away.
  createEffect(() => (present() ? show(query) : setShown({})))

  async function reload(): Promise<void> {
    if (!untrack(present)) return
    giveWay(key())
    show(await query.refetch())
  }

  /** The server has said that this failure will pass, and perhaps when. */
  const passing = createMemo(() => (shown().error?.code === 'unavailable' ? shown().error : undefined))
  keepTrying(passing, reload)
  if (keepsFresh) keepFresh(() => (keepsFresh === true || keepsFresh()) && !passing() && reload())

  function answer(): Answer<Value> | undefined {
    const { value, error } = shown()
    return value ? ok(value) : error && fail(error)
  }

  return {
    answer,
    value: () => shown().value,
    error: () => shown().error,
    isLoading: () => !!shown().isLoading,
    reload,
    cancel: () => void client.cancelQueries({ queryKey: key(), exact: true }),
    update: (change) => void client.setQueryData<Value>(key(), change),
  }
}

/** Reloads whatever is in view of a route, after a change that was made elsewhere on the page. */
export const reloadRoute = (path: PathFor<'GET'>): void => void client.invalidateQueries({ queryKey: [path] })
