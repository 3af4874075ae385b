import { useLocation, useNavigate } from '@solidjs/router'
import { createMemo, createSignal, For, type JSX, onCleanup, Show } from 'solid-js'
import { previewText } from '#locales/preview'
import type { Announcement } from '../../../../core/model'
import { doubtsAbout } from '../../../../core/systems/dutch/preview/basis'
import { listOf } from '../../../../core/text/lists'
import { announcementOf } from '../../../../core/tournament/announcements'
import type { PreviewState } from '../../../../schema/contracts/preview'
import { useTournament } from '../../../api'
import { ServerNotice, useServerLack } from '../../../frame/NeedsServer'
import { mayEdit } from '../../../frame/rights'
import { roundPath } from '../../../pairings/desk/paths'
import { Button, Notice, toast, useLanguage, useText } from '../../../ui'
import { WithdrawButton } from './Announced'
import { previewPath, sendOrder } from './requests'
import { Progress } from './Waiting'

function Doubt(props: { announcement: Announcement }): JSX.Element {
  const [t, language] = [useText(previewText), useLanguage()]
  const live = useTournament()
  const [location, navigate] = [useLocation(), useNavigate()]
  const [busy, setBusy] = createSignal(false)
  const [progress, setProgress] = createSignal<PreviewState>()
  const lack = useServerLack()
  const waiting = new AbortController()
  onCleanup(() => waiting.abort())
  const causes = createMemo(() => doubtsAbout(live.tournament(), props.announcement).map((cause) => t().causes[cause]))
  const isComing = (): boolean => props.announcement.round === live.tournament().rounds.length + 1

  /** Says that all boards still hold, or else goes to a page that names the uncertain ones, unless one is in view. */
  function report(round: number): void {
    const boards = announcementOf(live.tournament(), round)?.boards ?? []
    if (!boards.some(({ uncertain }) => uncertain)) return void toast(t().allStillFixed({ count: boards.length }))
    const pages = [roundPath(live.id, round - 1), roundPath(live.id, round), previewPath(live.id, round)]
    if (!pages.includes(location.pathname)) navigate(previewPath(live.id, round))
  }

  async function checkAgain(): Promise<void> {
    setBusy(true)
    const { round } = props.announcement
    if (await sendOrder(live, { action: 'check' }, { signal: waiting.signal, onProgress: setProgress })) report(round)
    setProgress(undefined)
    setBusy(false)
  }

  return (
    <Show when={causes().length > 0}>
      <Notice
        tone="warning"
        title={t().inDoubt({ round: props.announcement.round })}
        actions={
          <Show when={isComing()} fallback={<WithdrawButton announcement={props.announcement} />}>
            <Show when={mayEdit(live)}>
              <Button size="small" busy={busy()} disabled={!!lack()} onClick={() => void checkAgain()}>
                {t().checkAgain}
              </Button>
            </Show>
          </Show>
        }
      >
        <p>
          {t().changed({ causes: listOf(language(), causes()) })}{' '}
          {props.announcement.published && t().offPhonesMeanwhile}
        </p>
        <Show when={isComing() && mayEdit(live)}>
          <ServerNotice what={t().needsServer} lack={lack()} />
        </Show>
        <Show when={progress()}>{(state) => <Progress state={state()} />}</Show>
      </Notice>
    </Show>
  )
}

export default function DoubtNotice(): JSX.Element {
  const { tournament } = useTournament()
  const unpaired = (): number[] =>
    tournament().announcements.flatMap(({ round }) => (round > tournament().rounds.length ? round : []))
  return (
    <For each={unpaired()}>
      {(round) => (
        <Show when={announcementOf(tournament(), round)}>
          {(announcement) => <Doubt announcement={announcement()} />}
        </Show>
      )}
    </For>
  )
}
