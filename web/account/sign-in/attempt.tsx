import { type Accessor, createSignal, type JSX, Show } from 'solid-js'
import { accountText } from '#locales/account'
import { describeFailure } from '../../api'
import { Notice, toast, useLanguage, useText } from '../../ui'
import { setUser } from './session'

interface AuthError {
  status: number
  code?: string
  message?: string
}

/** Roundcall's own refusals have codes in lower case. Better-auth's are in capitals, with a message in English. */
const isTranslated = ({ code = '' }: AuthError): boolean => /^[a-z]/.test(code)

/** A form's requests to better-auth, with the reason why the latest failed. */
export interface Attempt {
  readonly busy: Accessor<boolean>
  readonly problem: Accessor<string>
  readonly code: Accessor<string | undefined>
  /** Resolves to null on any failure. */
  run<Data>(request: Promise<{ data: Data | null; error: AuthError | null }>): Promise<Data | null>
  clear(): void
}

export function createAttempt(): Attempt {
  const [t, language] = [useText(accountText), useLanguage()]
  const [busy, setBusy] = createSignal(false)
  const [error, setError] = createSignal<AuthError | null>(null)

  function problem(): string {
    const failed = error()
    if (!failed) return ''
    if (!failed.status) return t().unreachable
    const known: Record<string, string> = t().errors
    const said = known[failed.code ?? ''] ?? (isTranslated(failed) ? failed.message : undefined)
    return said || (failed.status >= 500 ? describeFailure({ code: 'unavailable' }, language()) : t().failed)
  }

  return {
    busy,
    problem,
    code: () => error()?.code,
    clear: () => void setError(null),
    async run(request) {
      setBusy(true)
      const answer = await request.catch(() => ({ data: null, error: { status: 0 } }))
      setBusy(false)
      setError(answer.error)
      if (error()?.code === 'UNAUTHORIZED') {
        toast(t().sessionEnded, { tone: 'warning' })
        setUser(null)
      }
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
