import '../../../print/print.css'
import './preview.css'
import ArrowLeft from 'lucide-solid/icons/arrow-left'
import Printer from 'lucide-solid/icons/printer'
import { createMemo, createSignal, type JSX, onCleanup, onMount, Show } from 'solid-js'
import { previewText } from '#locales/preview'
import { useTournament } from '../../../api'
import { mayEdit } from '../../../frame/rights'
import { useTitle } from '../../../frame/title'
import { PaperTable } from '../../../print/PaperTable'
import { Button, Checkbox, EmptyState, LinkButton, optionsOf, SelectField, useText } from '../../../ui'
import { createLivePreview } from './live-preview'
import { previewPath } from './requests'
import { SHEETS, type SheetName, sheetOf } from './sheets'
import { useJob } from './use-job'
import { Waiting, WhileComing } from './Waiting'

function Printing(): JSX.Element {
  const [t, job] = [useText(previewText), useJob()]
  const live = useTournament()
  const preview = createLivePreview()
  const [sheet, setSheet] = createSignal<SheetName>('boards')
  const [isTicked, setTicked] = createSignal(true)
  const [busy, setBusy] = createSignal(false)
  // Paper outlives the page, so it never shows a preview that is being replaced.
  const table = createMemo(() => {
    const finished = preview.isCurrent() && preview.finished()
    return finished ? sheetOf(job(), finished, sheet()) : undefined
  })
  const announces = (): boolean => isTicked() && mayEdit(live) && preview.isCurrent() && preview.fixed().length > 0
  useTitle(() => [t().sheets[sheet()], live.tournament().settings.name])

  async function announceAndPrint(): Promise<void> {
    setBusy(true)
    if (!announces() || (await preview.announce())) print()
    setBusy(false)
  }

  /** The browser's own print command does not pass the button. */
  const onBeforePrint = (): void => void (!busy() && announces() && preview.announce())
  onMount(() => addEventListener('beforeprint', onBeforePrint))
  onCleanup(() => removeEventListener('beforeprint', onBeforePrint))

  return (
    <div class="print-page">
      <header class="print-bar row screen-only">
        <LinkButton variant="quiet" icon={ArrowLeft} href={previewPath(live.id, live.tournament().rounds.length + 1)}>
          {job().text.back}
        </LinkButton>
        <SelectField
          label={job().text.document}
          hideLabel
          value={sheet()}
          options={optionsOf(SHEETS, t().sheets)}
          onChange={setSheet}
        />
        <Show when={mayEdit(live)}>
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
          {job().text.print}
        </Button>
      </header>
      <main class="print-pages" tabindex="0">
        <Show when={preview.isCurrent()} fallback={<Waiting preview={preview} />}>
          <Show when={table()} keyed fallback={<EmptyState title={t().noneFixed} />}>
            {(shown) => <PaperTable job={job()} table={shown} />}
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
