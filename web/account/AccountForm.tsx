import { useLocation } from '@solidjs/router'
import { createSignal, type JSX, Show } from 'solid-js'
import { createStore } from 'solid-js/store'
import { authClient } from '../api'
import { Button, Notice, TextField, useText } from '../ui'
import { setUser } from './session'
import { accountText } from './text'

const MIN_PASSWORD_LENGTH = 8
const TOO_MANY_REQUESTS = 429

/** Lets the form open on signing in, in a browser that has done so before. */
const RETURNING = 'returning'

export function AccountForm(): JSX.Element {
  const t = useText(accountText)
  const [isNew, setNew] = createSignal(useLocation().pathname === '/' && !localStorage.getItem(RETURNING))
  const [form, setForm] = createStore({ name: '', email: '', password: '' })
  const [busy, setBusy] = createSignal(false)
  const [problem, setProblem] = createSignal('')

  function explain(error: { status: number; code?: string; message?: string }): string {
    if (error.status === TOO_MANY_REQUESTS) return t().tooManyAttempts
    const known: Record<string, string> = t().errors
    return known[error.code ?? ''] ?? error.message ?? t().unreachable
  }

  async function submit(event: SubmitEvent): Promise<void> {
    event.preventDefault()
    setBusy(true)
    const { name, email, password } = form
    const request = isNew()
      ? authClient.signUp.email({ name: name.trim(), email, password })
      : authClient.signIn.email({ email, password })
    const answer = await request.catch(() => null)
    setBusy(false)
    if (!answer || answer.error) return void setProblem(answer ? explain(answer.error) : t().unreachable)
    localStorage.setItem(RETURNING, 'yes')
    setUser(answer.data.user)
  }

  return (
    <form class="account-form card stack" onSubmit={submit}>
      <h2>{isNew() ? t().signUpTitle : t().signInTitle}</h2>
      <Show when={isNew()}>
        <TextField
          label={t().name}
          autocomplete="name"
          required
          pattern=".*\S.*"
          maxLength={100}
          value={form.name}
          onChange={(name) => setForm({ name })}
        />
      </Show>
      <TextField
        label={t().email}
        type="email"
        autocomplete="email"
        required
        value={form.email}
        onChange={(email) => setForm({ email })}
      />
      <TextField
        label={t().password}
        hint={isNew() ? t().passwordHint(MIN_PASSWORD_LENGTH) : undefined}
        type="password"
        autocomplete={isNew() ? 'new-password' : 'current-password'}
        required
        minLength={isNew() ? MIN_PASSWORD_LENGTH : undefined}
        value={form.password}
        onChange={(password) => setForm({ password })}
      />
      <Show when={problem()}>
        <Notice tone="danger">{problem()}</Notice>
      </Show>
      <Button type="submit" variant="primary" size="large" busy={busy()}>
        {isNew() ? t().signUp : t().signIn}
      </Button>
      <button
        type="button"
        class="link-button"
        onClick={() => {
          setNew(!isNew())
          setProblem('')
        }}
      >
        {isNew() ? t().toSignIn : t().toSignUp}
      </button>
    </form>
  )
}
