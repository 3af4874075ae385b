import { type JSX, untrack } from 'solid-js'
import { createStore } from 'solid-js/store'
import { accountText } from '#locales/account'
import { FormDialog, type SendOptions, TextField, toast, useText, withConfirmation } from '../../ui'
import { PasswordField } from '../sign-in/PasswordField'
import { user } from '../sign-in/session'
import { address, addressApi } from './address'

export function AddressDialog(props: { onClose: () => void }): JSX.Element {
  const t = useText(accountText)
  const [form, setForm] = createStore({
    email: untrack(address)?.linkSentTo ?? untrack(user)?.email ?? '',
    password: '',
  })
  const waitsForLink = (): boolean => address()?.mail === 'sent' && !!address()?.isConfirmed

  async function change(options: SendOptions): Promise<{ ok: boolean }> {
    const { email, password } = form
    const answer = await withConfirmation(() => addressApi.change(email.trim(), password), options)
    if (answer.ok && !answer.value.delivery) toast(t().addressIs({ email: answer.value.email }))
    return answer
  }

  return (
    <FormDialog
      title={t().changeAddress}
      description={waitsForLink() ? t().changeAfterLink : t().changeAtOnce}
      onSubmit={change}
      onClose={props.onClose}
    >
      <TextField
        label={t().email}
        type="email"
        autocomplete="email"
        required
        maxLength={254}
        value={form.email}
        onChange={(email) => setForm({ email })}
      />
      <PasswordField label={t().password} value={form.password} onChange={(password) => setForm({ password })} />
    </FormDialog>
  )
}
