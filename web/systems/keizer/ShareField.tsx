import { createEffect, createMemo, createSignal, type JSX, on } from 'solid-js'
import { keizerText } from '#locales/keizer'
import type { Fraction } from '../../../core/model'
import { formatShare, parseShare } from '../../../core/systems/keizer/ladder/share'
import { TextField, useText } from '../../ui'

/** Keeps what was typed, such as `0,7`. The form cannot be saved while the text is not a share. */
export function ShareField(props: {
  label: string
  value: Fraction
  onChange: (share: Fraction) => void
}): JSX.Element {
  const t = useText(keizerText)
  const [typed, setTyped] = createSignal('')
  const error = (): string => (parseShare(typed()) ? '' : t().settings.shareError)
  const [left, setLeft] = createSignal(false)
  let input: HTMLInputElement | undefined

  const shown = createMemo(() => formatShare(props.value))
  createEffect(
    on(shown, (share) => {
      const read = parseShare(typed())
      if (!read || formatShare(read) !== share) setTyped(share)
    }),
  )
  createEffect(() => input?.setCustomValidity(error()))

  function type(written: string): void {
    setTyped(written)
    const share = parseShare(written)
    if (share) props.onChange(share)
  }

  return (
    <TextField
      ref={input}
      label={props.label}
      value={typed()}
      onChange={type}
      onBlur={() => setLeft(true)}
      error={left() ? error() : undefined}
    />
  )
}
