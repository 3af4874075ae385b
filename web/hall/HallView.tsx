import ChevronLeft from 'lucide-solid/icons/chevron-left'
import ChevronRight from 'lucide-solid/icons/chevron-right'
import Maximize from 'lucide-solid/icons/maximize'
import Pause from 'lucide-solid/icons/pause'
import Play from 'lucide-solid/icons/play'
import { createEffect, createMemo, createSignal, For, type JSX, on, Show } from 'solid-js'
import { hallText } from '#locales/hall'
import { publicText } from '#locales/public'
import { sharingText } from '#locales/sharing'
import { positionOf } from '../public/wording'
import { withoutScheme } from '../sharing/links/address'
import { isPublic } from '../sharing/links/public-sections'
import { QrCode } from '../sharing/links/QrCode'
import { Button, IconButton, useLanguage, useText } from '../ui'
import { createCycle } from './cycle'
import { SCREEN_KINDS, type ScreenKind } from './lists'
import { Outage } from './Outage'
import { createRoom } from './room'
import { ScreenView } from './ScreenView'
import type { Screen } from './screens'
import { createLayouts, type HallSection, type LaidOut } from './sections'

interface HallViewProps {
  name: string
  address: string | undefined
  sections: readonly HallSection[]
  /** The labels of any sections that could not be loaded. */
  missing?: readonly string[]
}

interface Turn {
  readonly of: LaidOut
  readonly screen: Screen
}

/** For a projector. It shows what spectators may see, although the browser behind it is signed in. */
export function HallView(props: HallViewProps): JSX.Element {
  const [t, spectator, sharing] = [useText(hallText), useText(publicText), useText(sharingText)]
  const language = useLanguage()
  const [room, watchRoom] = createRoom()
  const [kinds, setKinds] = createSignal<readonly ScreenKind[]>(SCREEN_KINDS)
  const [picked, setPicked] = createSignal<Record<string, boolean>>({})
  const isAllPrivate = (): boolean => !props.sections.some(isPublic)
  // A private section shows its drafts, which nobody expects beside sections that show only what is published.
  const takesPart = (section: HallSection): boolean => picked()[section.id] ?? (isPublic(section) || isAllPrivate())
  const shownSections = createMemo(() => props.sections.filter(takesPart))
  const sections = createLayouts(shownSections, room)
  // All pairings come before any results, since those who look for their board are the ones in a hurry.
  const turns = createMemo(() => {
    const all = sections().flatMap((of) => of.screens().map((screen): Turn => ({ of, screen })))
    const ordered = SCREEN_KINDS.flatMap((kind) => all.filter(({ screen }) => screen.kind === kind))
    const wanted = ordered.filter(({ screen }) => kinds().includes(screen.kind))
    return wanted.length > 0 ? wanted : ordered
  })
  const cycle = createCycle(
    () => turns().length,
    () => `${sections().map(({ section }) => section.id)} ${kinds()}`,
  )
  const rounds = createMemo(() => new Map(sections().map((each) => [each, each.round()?.number])))
  createEffect(
    on(rounds, (now, before) => {
      const isNew = ({ of }: Turn): boolean => before?.has(of) === true && before.get(of) !== now.get(of)
      const first = turns().findIndex(isNew)
      if (first >= 0) cycle.jumpTo(first)
    }),
  )
  const turn = (): Turn | undefined => turns()[cycle.index()]
  const toggle = (kind: ScreenKind): void =>
    void setKinds((all) => (all.includes(kind) ? all.filter((other) => other !== kind) : [...all, kind]))

  return (
    <main class="hall">
      <div class="hall-top">
        <h1>{props.name}</h1>
        <Show when={turn()?.of.round()}>{(round) => <p>{positionOf(round(), language())}</p>}</Show>
        <Show when={isAllPrivate()}>
          <small>{t().isPrivate}</small>
        </Show>
        <Show when={props.missing?.join(', ')}>
          {(labels) => <small role="alert">{spectator().festival.missing({ sections: labels() })}</small>}
        </Show>
      </div>
      <Outage of={props.sections} />
      <div class="hall-screen">
        <div class="hall-room" ref={watchRoom}>
          <Show
            when={turn()?.screen}
            fallback={
              !sections().some(({ hasLists }) => hasLists()) && <h2 class="hall-waiting">{spectator().noPairings}</h2>
            }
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
          <For each={props.sections.length > 1 ? props.sections : []}>
            {(section) => (
              <Button
                size="small"
                aria-pressed={takesPart(section)}
                onClick={() => setPicked((all) => ({ ...all, [section.id]: !takesPart(section) }))}
              >
                {section.label?.()}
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
      <Show when={props.address}>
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
