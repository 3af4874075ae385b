import { useNavigate, useSearchParams } from '@solidjs/router'
import { createSignal, type JSX, Show } from 'solid-js'
import { authClient } from '../api'
import { useTitle } from '../app/title'
import { Button, Notice, TextField, toast, useLanguage, useText } from '../ui'
import { createAttempt, Problem } from './attempt'
import { PasswordField } from './PasswordField'
import { RETURNING, setUser } from './session'
import { accountText } from './text'

function AskForLink(): JSX.Element {
  const t = useText(accountText)
  const language = useLanguage()
  const attempt = createAttempt()
  const [email, setEmail] = createSignal('')
  const [sentTo, setSentTo] = createSignal('')

  async function ask(event: SubmitEvent): Promise<void> {
    event.preventDefault()
    const address = email()
    const headers = { 'Accept-Language': language() }
    setSentTo((await attempt.run(authClient.requestPasswordReset({ email: address }, { headers }))) ? address : '')
  }

  return (
    <form class="card stack" onSubmit={ask}>
      <p class="muted">{t().askHelp}</p>
      <TextField label={t().email} type="email" autocomplete="email" required value={email()} onChange={setEmail} />
      <Problem of={attempt} />
      <Show when={sentTo()}>
        <Notice tone="success" title={t().linkSent(sentTo())}>
          {t().servedLocally}
        </Notice>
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

  async function choose(event: SubmitEvent): Promise<void> {
    event.preventDefault()
    if (!(await attempt.run(authClient.resetPassword({ token: props.token, newPassword: password() })))) return
    // This browser's session may have ended with the others, so it is asked for again.
    setUser(undefined)
    navigate('/', { replace: true })
    toast(t().passwordReset)
  }

  return (
    <form class="card stack" onSubmit={choose}>
      <PasswordField label={t().newPassword} isNew value={password()} onChange={setPassword} />
      <Problem of={attempt} />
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
