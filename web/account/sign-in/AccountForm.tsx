import { useLocation } from '@solidjs/router'
import { createSignal, type JSX, Show } from 'solid-js'
import { createStore } from 'solid-js/store'
import { accountText } from '#locales/account'
import { authClient } from '../../api'
import { Button, Notice, TextField, useText } from '../../ui'
import { createAttempt, Problem } from './attempt'
import { PasswordField } from './PasswordField'
import type { User } from './remembered'
import { RETURNING, setUser } from './session'

export function AccountForm(props: { privacyNotice?: string | null }): JSX.Element {
  const t = useText(accountText)
  const location = useLocation()
  const isInvited = (): boolean => location.pathname.startsWith('/join/')
  const [isNew, setNew] = createSignal((location.pathname === '/' || isInvited()) && !localStorage.getItem(RETURNING))
  const [form, setForm] = createStore({ name: '', email: '', password: '' })
  const attempt = createAttempt()

  async function submit(event: SubmitEvent): Promise<void> {
    event.preventDefault()
    const { name, email, password } = form
    const entered = await attempt.run<{ user: User }>(
      isNew()
        ? authClient.signUp.email({ name: name.trim(), email, password })
        : authClient.signIn.email({ email, password }),
    )
    if (!entered) return
    localStorage.setItem(RETURNING, 'yes')
    setUser(entered.user)
  }

  return (
    <form class="account-form card stack" onSubmit={submit}>
      <h2>{isNew() ? t().signUpTitle : t().signInTitle}</h2>
      <Show when={isInvited()}>
        <Notice>{t().invited}</Notice>
      </Show>
      <Show when={location.pathname === '/confirm-address'}>
        <Notice>{t().signInToConfirm}</Notice>
      </Show>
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
      <PasswordField
        label={t().password}
        isNew={isNew()}
        value={form.password}
        onChange={(password) => setForm({ password })}
      />
      <Problem of={attempt} />
      <Button type="submit" variant="primary" size="large" busy={attempt.busy()}>
        {isNew() ? t().signUp : t().signIn}
      </Button>
      <button
        type="button"
        class="link-button"
        onClick={() => {
          setNew(!isNew())
          attempt.clear()
        }}
      >
        {isNew() ? t().toSignIn : t().toSignUp}
      </button>
      <Show when={!isNew()}>
        <a class="link-button" href="/reset-password">
          {t().forgot}
        </a>
      </Show>
      <Show when={props.privacyNotice}>
        {(address) => (
          // In another tab, so that what was typed stays.
          <a class="account-privacy small" href={address()} target="_blank" rel="noreferrer">
            {t().privacy}
          </a>
        )}
      </Show>
    </form>
  )
}
