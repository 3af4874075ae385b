import ListOrdered from 'lucide-solid/icons/list-ordered'
import { createSignal, type JSX, Show } from 'solid-js'
import { roundRobinText } from '#locales/round-robin'
import { Button, toast, useText } from '../../ui'
import { NumbersDialog } from './NumbersDialog'

/** On the Players page, for numbers that are settled ahead of the pairing. */
export default function NumbersButton(): JSX.Element {
  const t = useText(roundRobinText)
  const [open, setOpen] = createSignal(false)
  function saved(): boolean {
    toast(t().numbers.saved)
    return true
  }
  return (
    <>
      <Button icon={ListOrdered} onClick={() => setOpen(true)}>
        {t().numbers.title}
      </Button>
      <Show when={open()}>
        <NumbersDialog action={t().numbers.save} onSaved={saved} onClose={() => setOpen(false)} />
      </Show>
    </>
  )
}
