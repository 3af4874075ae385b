import Download from 'lucide-solid/icons/download'
import type { JSX } from 'solid-js'
import { conflictsText } from '#locales/conflicts'
import { unsentText } from '#locales/unsent'
import type { Outbox } from '../api'
import { downloadBackup } from '../downloads/save'
import { Button, toast, useText } from '../ui'

/** The backup has every change that was made here, also those that the server lacks or has refused. */
export function BackupButton(props: { outbox: Outbox }): JSX.Element {
  const [t, conflicts] = [useText(unsentText), useText(conflictsText)]
  async function download(): Promise<void> {
    const all = await props.outbox.withEverything()
    if (!all) return
    await downloadBackup(all.tournament)
    if (all.leftOut > 0) toast(conflicts().leftOut({ count: all.leftOut }), { tone: 'danger' })
  }
  return (
    <Button size="small" icon={Download} onClick={download}>
      {t().backup}
    </Button>
  )
}
