import { Dialog as Base } from '@kobalte/core/dialog'
import X from 'lucide-solid/icons/x'
import { createComputed, type JSX, onCleanup, Show } from 'solid-js'
import { uiText } from '#locales/ui'
import { IconButton } from './Button'
import { useText } from './language'
import { useWithdrawal } from './withdrawal'

export interface DialogProps {
  title: string
  description?: string
  /** Open unless false, so a dialog can simply be mounted in a `Show`. */
  open?: boolean
  size?: 'wide' | 'full'
  /** Buttons, the main one last. A `type="submit"` among them calls `onSubmit`, as Enter does. */
  footer?: JSX.Element
  /** Keeps it open when ids change hands. */
  holdsNoIds?: boolean
  onSubmit?: () => void
  onInput?: () => void
  onClose: () => void
  children?: JSX.Element
}

const FIELDS = ':is(input, select, textarea):not(:disabled, [type=radio]:not(:checked))'

let presentSubject: string | undefined

/** Each dialog that opens during the task says what it is about, such as one section of several. */
export async function withSubject<Result>(subject: string, task: () => Promise<Result>): Promise<Result> {
  presentSubject = subject
  return task().finally(() => (presentSubject = undefined))
}

export function Dialog(props: DialogProps): JSX.Element {
  const subject = presentSubject
  const t = useText(uiText)
  let content: HTMLDivElement | undefined
  let opener: Element | null = null

  // When the focused button is removed the focus falls to the page, where Escape no longer reaches the dialog.
  const keepFocus = new MutationObserver(() => document.activeElement === document.body && content?.focus())
  onCleanup(() => keepFocus.disconnect())

  createComputed(() => {
    if (props.open !== false && !props.holdsNoIds) useWithdrawal(() => props.onClose(), { isMissed: true })
  })

  function focusFirst(event: Event): void {
    event.preventDefault()
    opener = document.activeElement
    const candidates = ['[autofocus]', FIELDS, '[type=submit]:not(:disabled)']
    const target = candidates.map((selector) => content?.querySelector<HTMLElement>(selector)).find(Boolean) ?? content
    target?.focus()
    if (content) keepFocus.observe(content, { childList: true, subtree: true })
  }

  /** Unless the answer to the dialog has already put the focus somewhere else than on the page or a dialog below. */
  function focusOpener(event: Event): void {
    event.preventDefault()
    if (opener instanceof HTMLElement && document.activeElement?.contains(opener)) opener.focus()
  }

  function submit(event: SubmitEvent): void {
    event.preventDefault()
    // Solid passes events up through portals, where a form around this dialog would take them for its own.
    event.stopPropagation()
    props.onSubmit?.()
  }

  return (
    <Base open={props.open ?? true} onOpenChange={(open) => open || props.onClose()}>
      <Base.Portal>
        <div class="dialog-backdrop">
          <Base.Content
            ref={content}
            class="dialog"
            data-size={props.size}
            onOpenAutoFocus={focusFirst}
            onCloseAutoFocus={focusOpener}
            onInteractOutside={(event) => props.onSubmit && event.preventDefault()}
          >
            <form onSubmit={submit} onInput={() => props.onInput?.()}>
              <div class="dialog-header">
                <Base.Title>
                  {subject && <span class="dialog-subject">{subject} </span>}
                  {props.title}
                </Base.Title>
                <IconButton icon={X} label={t().close} onClick={() => props.onClose()} />
              </div>
              <div class="dialog-body stack">
                <Show when={props.description}>
                  <Base.Description class="muted">{props.description}</Base.Description>
                </Show>
                {props.children}
              </div>
              <Show when={'footer' in props}>
                <div class="dialog-footer row">{props.footer}</div>
              </Show>
            </form>
          </Base.Content>
        </div>
      </Base.Portal>
    </Base>
  )
}
