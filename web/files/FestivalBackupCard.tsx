import Download from 'lucide-solid/icons/download'
import { createSignal, type JSX, Show } from 'solid-js'
import { filesText } from '#locales/files'
import { withMovesEnded } from '../../core/festivals/copy'
import { festivalBackupFile } from '../../core/formats/exports/festival'
import { useFestival } from '../api'
import { saveFile } from '../downloads/save'
import { Button, Notice, showFailure, useText } from '../ui'

/** It is made in this browser, so it needs no server and holds the changes that wait. */
export default function FestivalBackupCard(): JSX.Element {
  const t = useText(filesText)
  const live = useFestival()
  const [busy, setBusy] = createSignal(false)
  const isWhole = (): boolean => live.sections().length === live.festival().sections.length

  async function download(): Promise<void> {
    setBusy(true)
    const sections = live.sections().map((section) => ({ label: section.label(), tournament: section.tournament() }))
    const file = await festivalBackupFile(
      withMovesEnded({ name: live.festival().name, sections }),
      new Date().toISOString(),
    )
    setBusy(false)
    if (file.ok) saveFile(file.value)
    else showFailure(file.error)
  }

  return (
    <section class="card stack" aria-label={t().festival.title}>
      <h2>{t().festival.title}</h2>
      <p class="muted">{t().festival.help}</p>
      <Show when={isWhole()} fallback={<Notice tone="warning">{t().festival.incomplete}</Notice>}>
        <div class="row">
          <Button icon={Download} busy={busy()} onClick={download}>
            {t().festival.download}
          </Button>
        </div>
      </Show>
    </section>
  )
}
