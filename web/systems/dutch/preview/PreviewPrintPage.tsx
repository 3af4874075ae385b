import ArrowLeft from 'lucide-solid/icons/arrow-left'
import Printer from 'lucide-solid/icons/printer'
import { createMemo, createSignal, type JSX, onCleanup, onMount, Show } from 'solid-js'
import { previewText } from '#locales/preview'
import { useTournament } from '../../../api'
import { ServerNotice, useServerLack } from '../../../frame/NeedsServer'
import { mayEdit } from '../../../frame/rights'
import { useTitle } from '../../../frame/title'
import { PaperTable } from '../../../print/PaperTable'
import { Button, Checkbox, EmptyState, LinkButton, optionsOf, SelectField, useText } from '../../../ui'
import { createLivePreview } from './live-preview'
import { LISTS, type ListName, printedList } from './printed-lists'
import { previewPath } from './requests'
import { usePrintSource } from './use-source'
import { Waiting, WhileComing } from './Waiting'
import '../../../print/print.css'
import './preview.css'

function Printing(): JSX.Element {
  const [t, source] = [useText(previewText), usePrintSource()]
  const live = useTournament()
  const preview = createLivePreview()
  const [list, setList] = createSignal<ListName>('boards')
  const [isTicked, setTicked] = createSignal(true)
  const lack = useServerLack()
  const [busy, setBusy] = createSignal(false)
  // A print cannot be updated later, so it never shows a preview that is being replaced.
  const table = createMemo(() => {
    const finished = preview.isCurrent() && preview.finished()
    return finished ? printedList(source(), finished, list()) : undefined
  })
  const announces = (): boolean =>
    isTicked() && !lack() && mayEdit(live) && preview.isCurrent() && preview.fixed().length > 0
  useTitle(() => [t().lists[list()], live.tournament().settings.name])

  async function announceAndPrint(): Promise<void> {
    setBusy(true)
    if (!announces() || (await preview.announce())) print()
    setBusy(false)
  }

  /** Printing from the browser's own menu must announce the boards too. */
  const onBeforePrint = (): void => void (!busy() && announces() && preview.announce())
  onMount(() => addEventListener('beforeprint', onBeforePrint))
  onCleanup(() => removeEventListener('beforeprint', onBeforePrint))

  return (
    <div class="print-page">
      <header class="print-bar row screen-only">
        <LinkButton variant="quiet" icon={ArrowLeft} href={previewPath(live.id, live.tournament().rounds.length + 1)}>
          {source().text.back}
        </LinkButton>
        <SelectField
          label={source().text.document}
          hideLabel
          value={list()}
          options={optionsOf(LISTS, t().lists)}
          onChange={setList}
        />
        <Show when={mayEdit(live) && !lack()}>
          <Checkbox label={t().announceWhenPrinting} checked={isTicked()} onChange={setTicked} />
        </Show>
        <Button
          class="push"
          variant="primary"
          icon={Printer}
          busy={busy()}
          disabled={!table()}
          onClick={() => void announceAndPrint()}
        >
          {source().text.print}
        </Button>
        <Show when={mayEdit(live)}>
          <ServerNotice what={t().needsServer} lack={lack()} />
        </Show>
      </header>
      <main class="print-pages" tabindex="0">
        <Show when={preview.isCurrent()} fallback={<Waiting preview={preview} />}>
          <Show when={table()} keyed fallback={<EmptyState title={t().noneFixed} />}>
            {(shown) => <PaperTable source={source()} table={shown} />}
          </Show>
        </Show>
      </main>
    </div>
  )
}

export default function PreviewPrintPage(): JSX.Element {
  return (
    <WhileComing>
      <Printing />
    </WhileComing>
  )
}
