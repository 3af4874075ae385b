import { type Accessor, createSignal, type JSX, Show } from 'solid-js'
import { Notice, useText } from '../ui'
import { accountText } from './text'

const TOO_MANY_REQUESTS = 429

interface AuthError {
  status: number
  code?: string
  message?: string
}

/** A form's requests to better-auth, with the reason why the latest failed. */
export interface Attempt {
  readonly busy: Accessor<boolean>
  readonly problem: Accessor<string>
  /** Resolves to null on any failure. */
  run<Data>(request: Promise<{ data: Data | null; error: AuthError | null }>): Promise<Data | null>
  clear(): void
}

export function createAttempt(): Attempt {
  const t = useText(accountText)
  const [busy, setBusy] = createSignal(false)
  const [error, setError] = createSignal<AuthError | null>(null)

  function problem(): string {
    const failed = error()
    if (!failed) return ''
    if (failed.status === TOO_MANY_REQUESTS) return t().tooManyAttempts
    const known: Record<string, string> = t().errors
    return known[failed.code ?? ''] ?? failed.message ?? t().unreachable
  }

  return {
    busy,
    problem,
    clear: () => void setError(null),
    async run(request) {
      setBusy(true)
      const answer = await request.catch(() => ({ data: null, error: { status: 0 } }))
      setBusy(false)
      setError(answer.error)
      return answer.data
    },
  }
}

export function Problem(props: { of: Attempt }): JSX.Element {
  return (
    <Show when={props.of.problem()}>
      <Notice tone="danger">{props.of.problem()}</Notice>
    </Show>
  )
}
