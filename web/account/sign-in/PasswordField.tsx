import type { JSX } from 'solid-js'
import { accountText } from '#locales/account'
import { TextField, useText } from '../../ui'

const MIN_PASSWORD_LENGTH = 8

interface PasswordFieldProps {
  label: string
  /** A password that is being chosen, rather than recalled. */
  isNew?: boolean
  value: string
  onChange: (password: string) => void
}

export function PasswordField(props: PasswordFieldProps): JSX.Element {
  const t = useText(accountText)
  return (
    <TextField
      label={props.label}
      hint={props.isNew ? t().passwordHint({ count: MIN_PASSWORD_LENGTH }) : undefined}
      type="password"
      autocomplete={props.isNew ? 'new-password' : 'current-password'}
      required
      minLength={props.isNew ? MIN_PASSWORD_LENGTH : undefined}
      value={props.value}
      onChange={props.onChange}
    />
  )
}
