import ChevronLeft from 'lucide-solid/icons/chevron-left'
import ChevronRight from 'lucide-solid/icons/chevron-right'
import Maximize from 'lucide-solid/icons/maximize'
import Pause from 'lucide-solid/icons/pause'
import Play from 'lucide-solid/icons/play'
import { createMemo, createSignal, For, type JSX, Show } from 'solid-js'
import { hallText } from '#locales/hall'
import { publicText } from '#locales/public'
import { sharingText } from '#locales/sharing'
import { inLanguage } from '../../core/public/in-language'
import { currentRound } from '../../core/public/progress'
import { hallProjection } from '../../core/public/projection'
import { useTournament } from '../api'
import { positionOf } from '../public/wording'
import { usePublicAddress, withoutScheme } from '../sharing/links/address'
import { QrCode } from '../sharing/links/QrCode'
import { Button, IconButton, useLanguage, useText } from '../ui'
import { createCycle } from './cycle'
import { listsOf, SCREEN_KINDS, type ScreenKind } from './lists'
import { Outage } from './Outage'
import { createRoom } from './room'
import { ScreenView } from './ScreenView'
import { type Screen, screensOf } from './screens'

/** For a projector. It shows what spectators may see, although the browser behind it is signed in. */
export function HallView(): JSX.Element {
  const [t, spectator, sharing] = [useText(hallText), useText(publicText), useText(sharingText)]
  const language = useLanguage()
  const { tournament } = useTournament()
  const address = usePublicAddress()
  const [room, watchRoom] = createRoom()
  const [kinds, setKinds] = createSignal<readonly ScreenKind[]>(SCREEN_KINDS)
  const event = createMemo(() => inLanguage(hallProjection(tournament()), language()))
  const lists = createMemo(() => listsOf(event(), language()))
  const screens = createMemo(() => {
    const known = room()
    return known ? lists().flatMap((list) => screensOf(list, known)) : []
  })
  const chosen = createMemo(() => {
    const wanted = screens().filter(({ kind }) => kinds().includes(kind))
    return wanted.length > 0 ? wanted : screens()
  })
  const cycle = createCycle(
    () => chosen().length,
    () => `${currentRound(event())?.number} ${kinds()}`,
  )
  const screen = (): Screen | undefined => chosen()[cycle.index()]
  const toggle = (kind: ScreenKind): void =>
    void setKinds((all) => (all.includes(kind) ? all.filter((other) => other !== kind) : [...all, kind]))

  return (
    <main class="hall">
      <div class="hall-top">
        <h1>{tournament().settings.name}</h1>
        <Show when={currentRound(event())}>{(round) => <p>{positionOf(round(), language())}</p>}</Show>
        <Show when={tournament().publishing.visibility === 'private'}>
          <small>{t().isPrivate}</small>
        </Show>
      </div>
      <Outage />
      <div class="hall-screen">
        <div class="hall-room" ref={watchRoom}>
          <Show
            when={screen()}
            fallback={lists().length === 0 && <h2 class="hall-waiting">{spectator().noPairings}</h2>}
          >
            {(shown) => <ScreenView screen={shown()} />}
          </Show>
        </div>
        <div class="hall-controls row" role="group" aria-label={t().shown}>
          <For each={SCREEN_KINDS}>
            {(kind) => (
              <Button size="small" aria-pressed={kinds().includes(kind)} onClick={() => toggle(kind)}>
                {t()[kind]}
              </Button>
            )}
          </For>
          <IconButton
            class="push"
            size="small"
            icon={ChevronLeft}
            label={t().previous}
            onClick={() => cycle.step(-1)}
          />
          <IconButton
            size="small"
            icon={cycle.paused() ? Play : Pause}
            label={cycle.paused() ? t().play : t().pause}
            onClick={cycle.togglePause}
          />
          <IconButton size="small" icon={ChevronRight} label={t().next} onClick={() => cycle.step(1)} />
          <Show when={document.fullscreenEnabled}>
            <IconButton
              size="small"
              icon={Maximize}
              label={t().fullScreen}
              onClick={() => document.documentElement.requestFullscreen()}
            />
          </Show>
        </div>
      </div>
      <Show when={address()}>
        {(known) => (
          <div class="hall-code">
            <p>{sharing().scan}</p>
            <QrCode address={known()} />
            <small>{withoutScheme(known())}</small>
          </div>
        )}
      </Show>
    </main>
  )
}
