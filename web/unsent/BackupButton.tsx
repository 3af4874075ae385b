import Download from 'lucide-solid/icons/download'
import type { JSX } from 'solid-js'
import { unsentText } from '#locales/unsent'
import type { Outbox } from '../api'
import { downloadBackup } from '../downloads/save'
import { Button, useText } from '../ui'

/** The backup has every change that was made here, also those that the server lacks or has refused. */
export function BackupButton(props: { outbox: Outbox }): JSX.Element {
  const t = useText(unsentText)
  async function download(): Promise<void> {
    const tournament = await props.outbox.withEverything()
    if (tournament) await downloadBackup(tournament)
  }
  return (
    <Button size="small" icon={Download} onClick={download}>
      {t().backup}
    </Button>
  )
}
