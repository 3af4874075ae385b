import { createSignal, type JSX, Show, splitProps } from 'solid-js'
import { Button } from './Button'
import type { SendOptions } from './command'
import { Dialog, type DialogProps } from './Dialog'
import { useText } from './language'
import { Notice } from './Notice'
import { uiText } from './text'

interface FormDialogProps extends Omit<DialogProps, 'footer' | 'onSubmit'> {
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
  const [refusal, setRefusal] = createSignal('')

  async function submit(): Promise<void> {
    setBusy(true)
    setRefusal('')
    const { ok } = await own.onSubmit({ onRefusal: (message) => setRefusal(message) })
    setBusy(false)
    if (ok && !own.staysOpen) rest.onClose()
  }

  return (
    <Dialog
      {...rest}
      onSubmit={submit}
      footer={
        <>
          <Show when={refusal()}>
            <Notice tone="danger">{refusal()}</Notice>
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
