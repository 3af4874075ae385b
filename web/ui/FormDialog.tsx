import { createSignal, type JSX, Show, splitProps } from 'solid-js'
import { uiText } from '#locales/ui'
import { Button } from './Button'
import type { SendOptions } from './command'
import { Dialog, type DialogProps } from './Dialog'
import { useText } from './language'
import { Notice } from './Notice'
import { createRefusal, useIsOpen } from './refusal'
import { useUnloadWarning } from './unload'

interface FormDialogProps extends Omit<DialogProps, 'footer' | 'onSubmit' | 'onInput'> {
  /** The main button; "Save" by default. */
  action?: string
  cancel?: string
  danger?: boolean
  incomplete?: boolean
  /** Hand the options to `send`, and a refusal shows in the form. The dialog closes on `ok`, unless `staysOpen`. */
  onSubmit: (options: SendOptions) => Promise<{ ok: boolean }>
  staysOpen?: boolean
}

/** A dialog that sends one request, and keeps what was typed if that is refused. */
export function FormDialog(props: FormDialogProps): JSX.Element {
  const t = useText(uiText)
  const [own, rest] = splitProps(props, [
    'action',
    'cancel',
    'danger',
    'incomplete',
    'onSubmit',
    'staysOpen',
    'children',
  ])
  const [busy, setBusy] = createSignal(false)
  const refusal = createRefusal()
  const isOpen = useIsOpen()
  let isEdited = false
  useUnloadWarning(() => isEdited)

  function onRefusal(message: string): void {
    isEdited = true
    refusal.show(message)
  }

  async function submit(): Promise<void> {
    setBusy(true)
    refusal.clear()
    isEdited = false
    const { ok } = await own.onSubmit({ onRefusal })
    setBusy(false)
    // Once closed, `onClose` would close whichever dialog has taken its place.
    if (ok && isOpen() && !own.staysOpen) rest.onClose()
  }

  return (
    <Dialog
      {...rest}
      onSubmit={submit}
      onInput={() => (isEdited = true)}
      footer={
        <>
          <Show when={refusal.message()}>
            <Notice tone="danger">{refusal.message()}</Notice>
          </Show>
          <Button onClick={() => rest.onClose()}>{own.cancel ?? t().cancel}</Button>
          <Button type="submit" variant={own.danger ? 'danger' : 'primary'} busy={busy()} disabled={own.incomplete}>
            {own.action ?? t().save}
          </Button>
        </>
      }
    >
      {own.children}
    </Dialog>
  )
}
