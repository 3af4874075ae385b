import { Toast, toaster } from '@kobalte/core/toast'
import X from 'lucide-solid/icons/x'
import { type JSX, Show } from 'solid-js'
import { uiText } from '#locales/ui'
import { Button, IconButton } from './Button'
import { useText } from './language'
import type { Tone } from './Notice'
import { useWithdrawal } from './withdrawal'

const BRIEF_MS = 4_000
const LONG_MS = 10_000

export interface ToastOptions {
  tone?: Tone
  undo?: () => void
}

/** Says briefly what happened. A failure, or a change that can be undone, stays longer. */
export function toast(message: string, { tone = 'success', undo }: ToastOptions = {}): void {
  const t = useText(uiText)
  toaster.clear()
  toaster.show((props) => {
    if (undo) useWithdrawal(() => toaster.dismiss(props.toastId))
    return (
      <Toast
        as="div"
        toastId={props.toastId}
        class="toast"
        data-tone={tone}
        priority={tone === 'danger' ? 'high' : 'low'}
        duration={undo || tone !== 'success' ? LONG_MS : BRIEF_MS}
      >
        <Toast.Title>{message}</Toast.Title>
        <Show when={undo}>
          <Button
            size="small"
            onClick={() => {
              toaster.dismiss(props.toastId)
              undo?.()
            }}
          >
            {t().undo}
          </Button>
        </Show>
        <IconButton icon={X} size="small" label={t().close} onClick={() => toaster.dismiss(props.toastId)} />
      </Toast>
    )
  })
}

/** For a dialog that takes up what a toast has said, and that the toast would cover. */
export const clearToasts = (): void => toaster.clear()

/** Mounted once by the app. */
export function Toasts(): JSX.Element {
  const t = useText(uiText)
  return (
    <Toast.Region aria-label={t().messages}>
      <Toast.List as="div" class="toasts screen-only" />
    </Toast.Region>
  )
}
