import ArrowLeft from 'lucide-solid/icons/arrow-left'
import Printer from 'lucide-solid/icons/printer'
import { createSignal, For, type JSX, Show } from 'solid-js'
import { previewText } from '#locales/preview'
import { type Announcement, formatResult } from '../../../../core/model'
import { numbersToSettle } from '../../../../core/systems/dutch/out-of-place'
import { announcementOf, areNews } from '../../../../core/tournament/announcements'
import type { PreviewState } from '../../../../schema/contracts/preview'
import { useTournament } from '../../../api'
import { ServerNotice, useServerLack } from '../../../frame/NeedsServer'
import { mayEdit } from '../../../frame/rights'
import { roundPath } from '../../../pairings/desk/paths'
import { Button, LinkButton, Notice, PageHeader, useText } from '../../../ui'
import { Announced } from './Announced'
import { createLivePreview } from './live-preview'
import { Outlook } from './Outlook'
import { previewPath } from './requests'
import { usePrintSource } from './use-source'
import { Waiting, WhileComing } from './Waiting'
import { gameAt, gameLabel, versus } from './wording'
import './preview.css'

function OpenGames(props: { state: PreviewState }): JSX.Element {
  const [t, source] = [useText(previewText), usePrintSource()]
  return (
    <Show when={props.state.games.length > 0}>
      <section class="card stack tight">
        <h3>{t().stillPlaying}</h3>
        <ul class="preview-games">
          <For each={props.state.games}>
            {(game) => (
              <li>
                <span class="muted">{gameLabel(source(), game)}</span>
                <Show when={gameAt(source(), game)}>{(board) => <span>{versus(source(), board())}</span>}</Show>
              </li>
            )}
          </For>
        </ul>
      </section>
    </Show>
  )
}

function Caveats(props: { state: PreviewState }): JSX.Element {
  const [t, source] = [useText(previewText), usePrintSource()]
  const live = useTournament()
  const unforeseen = (): string[] =>
    props.state.unforeseen.flatMap((game) => {
      const board = gameAt(source(), game)
      const result = board?.result ?? board?.postponed?.countsAs
      return result
        ? t().unforeseen({
            game: gameLabel(source(), game),
            result: formatResult(result),
            isForfeit: result.endsWith('FF'),
          })
        : []
    })
  return (
    <>
      <For each={unforeseen()}>{(sentence) => <Notice>{sentence}</Notice>}</For>
      <Show when={props.state.preview?.unpairable}>
        {(count) => (
          <Notice tone="warning">{t().unpairable({ count: count(), combinations: props.state.total })}</Notice>
        )}
      </Show>
      <Show when={numbersToSettle(live.tournament()).length > 0}>
        <Notice tone="warning">
          {t().numbersOutOfPlace} <a href={`/tournaments/${live.id}/players`}>{t().toPlayers}</a>
        </Notice>
      </Show>
    </>
  )
}

function ComingRound(): JSX.Element {
  const t = useText(previewText)
  const live = useTournament()
  const preview = createLivePreview()
  const lack = useServerLack()
  const [busy, setBusy] = createSignal(false)
  const round = (): number => live.tournament().rounds.length + 1
  const announcement = (): Announcement | undefined => announcementOf(live.tournament(), round())

  async function announce(): Promise<void> {
    setBusy(true)
    await preview.announce()
    setBusy(false)
  }

  return (
    <div class="stack">
      <PageHeader
        title={t().title({ round: round() })}
        subtitle={
          <Show when={preview.state()} keyed>
            {({ games, total }) => <>{t().summary({ games: games.length, combinations: total })}</>}
          </Show>
        }
      >
        <Show when={mayEdit(live)}>
          <Button
            variant="primary"
            busy={busy()}
            disabled={!!lack() || !preview.isCurrent() || !areNews(announcement(), preview.fixed())}
            onClick={() => void announce()}
          >
            {t().announce}
          </Button>
        </Show>
        <Show when={preview.finished()}>
          <LinkButton icon={Printer} href={`${previewPath(live.id, round())}/print`}>
            {t().print}
          </LinkButton>
        </Show>
        <LinkButton class="wide-only" variant="quiet" icon={ArrowLeft} href={roundPath(live.id, round() - 1)}>
          {t().backToRound({ round: round() - 1 })}
        </LinkButton>
      </PageHeader>
      <Show when={mayEdit(live)}>
        <ServerNotice what={t().needsServer} lack={lack()} />
      </Show>
      <Show when={announcement()}>{(announced) => <Announced announcement={announced()} />}</Show>
      <Show when={preview.state()}>
        {(state) => (
          <>
            <Caveats state={state()} />
            <OpenGames state={state()} />
          </>
        )}
      </Show>
      <Show when={preview.finished()} fallback={<Waiting preview={preview} />}>
        {(finished) => <Outlook state={finished()} isCurrent={preview.isCurrent()} />}
      </Show>
    </div>
  )
}

export default function PreviewPage(): JSX.Element {
  return (
    <WhileComing>
      <ComingRound />
    </WhileComing>
  )
}
