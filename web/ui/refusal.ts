import { type Accessor, createSignal, onCleanup } from 'solid-js'
import { toast } from './toast'

/** False once the calling component has gone. The answer to a command that waited can come after that. */
export function useIsOpen(): () => boolean {
  let isOpen = true
  onCleanup(() => (isOpen = false))
  return () => isOpen
}

interface Refusal {
  readonly message: Accessor<string>
  /** Shows it in the form and returns true, or as a toast if the form has closed. */
  show(message: string): boolean
  clear(): void
}

export function createRefusal(): Refusal {
  const isOpen = useIsOpen()
  const [message, setMessage] = createSignal('')
  function show(text: string): boolean {
    if (isOpen()) setMessage(text)
    else toast(text, { tone: 'danger' })
    return isOpen()
  }
  return { message, show, clear: () => setMessage('') }
}
