import { type JSX, Show } from 'solid-js'
import { appText } from '#locales/app'
import { hasRole } from '../../core/tournament/decision'
import { useTournament } from '../api'
import { setStatus } from '../api/tournament-status'
import { Button, Notice, showFailure, useText } from '../ui'

export function ArchivedNotice(): JSX.Element {
  const t = useText(appText)
  const live = useTournament()

  async function reopen(): Promise<void> {
    // This goes ahead of any waiting changes, since the archive is what holds them up.
    const answer = await setStatus(live.id, 'active')
    if (answer.ok) await live.refresh()
    else showFailure(answer.error)
  }

  return (
    <Show when={live.isArchived()}>
      <Notice actions={hasRole(live.role(), 'editor') && <Button onClick={reopen}>{t().reopen}</Button>}>
        {t().archived}
      </Notice>
    </Show>
  )
}
