import { useNavigate, useSearchParams } from '@solidjs/router'
import { createSignal, type JSX, Show } from 'solid-js'
import { accountText } from '#locales/account'
import type { MailOutcome, ResetRequested } from '../../schema/contracts/account'
import { authClient } from '../api'
import { useTitle } from '../frame/title'
import { Button, TextField, toast, useText } from '../ui'
import { DeliveryNotice } from './DeliveryNotice'
import { createAttempt, Problem } from './sign-in/attempt'
import { PasswordField } from './sign-in/PasswordField'
import { checkSession, RETURNING } from './sign-in/session'

function AskForLink(): JSX.Element {
  const t = useText(accountText)
  const attempt = createAttempt()
  const [email, setEmail] = createSignal('')
  const [asked, setAsked] = createSignal<{ to: string; delivery: MailOutcome }>()

  async function ask(event: SubmitEvent): Promise<void> {
    event.preventDefault()
    const to = email()
    const options = { method: 'POST', body: { email: to } }
    const answer = await attempt.run(authClient.$fetch<ResetRequested>('/request-password-reset', options))
    setAsked(answer ? { to, delivery: answer.delivery } : undefined)
  }

  function whatHappened(delivery: MailOutcome, to: string): string {
    const message = t().resetDelivery[delivery]
    return typeof message === 'string' ? message : message({ email: to })
  }

  return (
    <form class="card stack" onSubmit={ask}>
      <p class="muted">{t().askHelp}</p>
      <TextField label={t().email} type="email" autocomplete="email" required value={email()} onChange={setEmail} />
      <Problem of={attempt} />
      <Show when={asked()}>
        {(told) => (
          <DeliveryNotice delivery={told().delivery}>{whatHappened(told().delivery, told().to)}</DeliveryNotice>
        )}
      </Show>
      <div class="row">
        <Button type="submit" variant="primary" busy={attempt.busy()}>
          {t().sendLink}
        </Button>
        <a class="push" href="/">
          {t().backToSignIn}
        </a>
      </div>
    </form>
  )
}

function ChoosePassword(props: { token: string }): JSX.Element {
  const t = useText(accountText)
  const navigate = useNavigate()
  const attempt = createAttempt()
  const [password, setPassword] = createSignal('')
  /** Undefined until the server asks for it. */
  const [eventName, setEventName] = createSignal<string>()

  async function choose(event: SubmitEvent): Promise<void> {
    event.preventDefault()
    const body = { token: props.token, newPassword: password(), eventName: eventName() }
    const isReset = await attempt.run(authClient.$fetch('/reset-password', { method: 'POST', body }))
    if (attempt.code() === 'event-name-needed') setEventName('')
    if (!isReset) return
    // This browser's session may have ended with the others, so it is asked for again.
    await checkSession()
    navigate('/', { replace: true })
    toast(t().passwordReset)
  }

  return (
    <form class="card stack" onSubmit={choose}>
      <PasswordField label={t().newPassword} isNew value={password()} onChange={setPassword} />
      <Problem of={attempt} />
      <Show when={eventName() !== undefined}>
        <TextField label={t().eventName} required maxLength={200} value={eventName() ?? ''} onChange={setEventName} />
      </Show>
      <div class="row">
        <Button type="submit" variant="primary" busy={attempt.busy()}>
          {t().setPassword}
        </Button>
        <a class="push" href="/reset-password">
          {t().askAgain}
        </a>
      </div>
    </form>
  )
}

export default function ResetPage(): JSX.Element {
  const t = useText(accountText)
  const [query] = useSearchParams<{ token: string }>()
  useTitle(() => [t().resetTitle])
  localStorage.setItem(RETURNING, 'yes')
  return (
    <div class="narrow-page stack">
      <h1>{t().resetTitle}</h1>
      <Show when={query.token} fallback={<AskForLink />}>
        {(token) => <ChoosePassword token={token()} />}
      </Show>
    </div>
  )
}
