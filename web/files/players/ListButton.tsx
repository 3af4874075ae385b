import ClipboardPaste from 'lucide-solid/icons/clipboard-paste'
import { createSignal, type JSX, Show, Suspense } from 'solid-js'
import { filesText } from '#locales/files'
import { Button, lazyPart, useText } from '../../ui'

const ImportPlayersDialog = lazyPart(() => import('./ImportPlayersDialog'))

export default function ListButton(): JSX.Element {
  const t = useText(filesText)
  const [isOpen, setOpen] = createSignal(false)
  return (
    <>
      <Button icon={ClipboardPaste} onClick={() => setOpen(true)}>
        {t().players.open}
      </Button>
      <Suspense>
        <Show when={isOpen()}>
          <ImportPlayersDialog onClose={() => setOpen(false)} />
        </Show>
      </Suspense>
    </>
  )
}
