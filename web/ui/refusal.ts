import { type Accessor, createSignal, onCleanup } from 'solid-js'
import { toast } from './toast'

/** False once the calling component has gone. A request's answer can come after that. */
export function useIsOpen(): () => boolean {
  let isOpen = true
  onCleanup(() => (isOpen = false))
  return () => isOpen
}

interface Refusal {
  readonly message: Accessor<string>
  /** Shows it in the form, or as a toast if the form has closed. */
  show(message: string): void
  clear(): void
}

export function createRefusal(): Refusal {
  const isOpen = useIsOpen()
  const [message, setMessage] = createSignal('')
  function show(text: string): void {
    if (isOpen()) setMessage(text)
    else toast(text, { tone: 'danger' })
  }
  return { message, show, clear: () => setMessage('') }
}
