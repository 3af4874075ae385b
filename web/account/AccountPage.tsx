import Download from 'lucide-solid/icons/download'
import { createSignal, type JSX, onMount, Show, untrack } from 'solid-js'
import { createStore } from 'solid-js/store'
import { accountText } from '#locales/account'
import { appText } from '#locales/app'
import { uiText } from '#locales/ui'
import { authClient, request } from '../api'
import { useTitle } from '../frame/title'
import { keepTrying } from '../network/retry'
import { apiUrl } from '../network/url'
import {
  Button,
  FormDialog,
  LinkButton,
  Notice,
  PageHeader,
  type SendOptions,
  TextField,
  toast,
  useText,
  withConfirmation,
} from '../ui'
import { AddressCard } from './address/AddressCard'
import { addressApi, addressUnanswered } from './address/address'
import { createAttempt, Problem } from './sign-in/attempt'
import { PasswordField } from './sign-in/PasswordField'
import { forgetAccount, loadSession, user } from './sign-in/session'

function NameForm(): JSX.Element {
  const t = useText(accountText)
  const ui = useText(uiText)
  const attempt = createAttempt()
  const [name, setName] = createSignal(untrack(user)?.name ?? '')

  async function save(event: SubmitEvent): Promise<void> {
    event.preventDefault()
    if (!(await attempt.run(authClient.updateUser({ name: name().trim() })))) return
    toast(t().nameSaved)
    await loadSession()
  }

  return (
    <form class="card stack" onSubmit={save}>
      <TextField
        label={t().name}
        hint={t().nameHint}
        autocomplete="name"
        required
        pattern=".*\S.*"
        maxLength={100}
        value={name()}
        onChange={setName}
      />
      <Problem of={attempt} />
      <div class="row">
        <Button type="submit" busy={attempt.busy()}>
          {ui().save}
        </Button>
      </div>
    </form>
  )
}

function PasswordForm(): JSX.Element {
  const t = useText(accountText)
  const attempt = createAttempt()
  const [form, setForm] = createStore({ currentPassword: '', newPassword: '' })
  let element: HTMLFormElement | undefined

  async function change(event: SubmitEvent): Promise<void> {
    event.preventDefault()
    if (!(await attempt.run(authClient.changePassword({ ...form })))) return
    setForm({ currentPassword: '', newPassword: '' })
    // Or the emptied fields would be marked as wrong.
    element?.reset()
    toast(t().passwordChanged)
    // A new password ends any confirmation link, so the address's state has changed.
    await addressApi.load()
  }

  return (
    <form ref={element} class="card stack" onSubmit={change}>
      <h2>{t().password}</h2>
      <div class="fields">
        <PasswordField
          label={t().currentPassword}
          value={form.currentPassword}
          onChange={(currentPassword) => setForm({ currentPassword })}
        />
        <PasswordField
          label={t().newPassword}
          isNew
          value={form.newPassword}
          onChange={(newPassword) => setForm({ newPassword })}
        />
      </div>
      <Problem of={attempt} />
      <div class="row">
        <Button type="submit" busy={attempt.busy()}>
          {t().changePassword}
        </Button>
      </div>
    </form>
  )
}

function DeleteDialog(props: { onClose: () => void }): JSX.Element {
  const t = useText(accountText)
  const [password, setPassword] = createSignal('')

  async function remove(options: SendOptions): Promise<{ ok: boolean }> {
    const body = { password: password() }
    const answer = await withConfirmation(() => request('POST', '/account/delete', { body }), options)
    if (answer.ok) await forgetAccount()
    return answer
  }

  return (
    <FormDialog
      title={t().deleteAccount}
      description={t().deleteHelp}
      action={t().deleteAction}
      danger
      onSubmit={remove}
      onClose={props.onClose}
    >
      <PasswordField label={t().password} value={password()} onChange={setPassword} />
    </FormDialog>
  )
}

export default function AccountPage(): JSX.Element {
  const t = useText(accountText)
  const app = useText(appText)
  const [deleting, setDeleting] = createSignal(false)
  useTitle(() => [app().yourAccount])
  // Asking for the address also shows whether the server is there.
  onMount(addressApi.load)
  keepTrying(addressUnanswered, addressApi.load)
  return (
    <div class="narrow-page stack">
      <PageHeader level={1} title={app().yourAccount} />
      <Show when={addressUnanswered()}>
        <Notice tone="neutral" title={app().noAnswer}>
          {t().offline}
        </Notice>
      </Show>
      <NameForm />
      <AddressCard />
      <PasswordForm />
      <section class="card stack">
        <h2>{t().yourData}</h2>
        <p class="muted">{t().exportHelp}</p>
        <div class="row">
          <Show when={!addressUnanswered()}>
            <LinkButton href={apiUrl('/account/export')} download="" icon={Download}>
              {t().export}
            </LinkButton>
          </Show>
          <Button class="push" onClick={() => setDeleting(true)}>
            {t().deleteAccount}…
          </Button>
        </div>
      </section>
      <Show when={deleting()}>
        <DeleteDialog onClose={() => setDeleting(false)} />
      </Show>
    </div>
  )
}
