import { A, useLocation } from '@solidjs/router'
import { createEffect, createMemo, For, type JSX, on, type ParentProps, Show } from 'solid-js'
import { appText } from '#locales/app'
import { termsText } from '#locales/terms'
import { isTeamEvent, traitsOf } from '../../core/systems/traits'
import { freeToGo, useTournament } from '../api'
import type { Tab } from '../frame/feature'
import { applicable, useContributed } from '../frame/features'
import { Content, TopBar } from '../frame/TopBar'
import { useTitle } from '../frame/title'
import { Widgets } from '../frame/Widgets'
import { useText } from '../ui'
import { UnsentNotices } from '../unsent/UnsentNotices'
import { Waiting } from '../unsent/Waiting'

function Tabs(): JSX.Element {
  const live = useTournament()
  const t = useText(appText)
  const location = useLocation()
  const tabs = createMemo(() => applicable(useContributed('tabs'), live))
  const address = (path: string): string => `/tournaments/${live.id}${path}`
  const current = createMemo(() => tabs().find((tab) => location.pathname.startsWith(address(tab.path))))
  let nav: HTMLElement | undefined
  const label = (tab: Tab | undefined): string | undefined => tab && t().tabs[tab.name]
  useTitle(() => [label(current()), live.tournament().settings.name])
  createEffect(on(current, () => nav?.querySelector('.active')?.scrollIntoView({ block: 'nearest', inline: 'center' })))
  return (
    <nav ref={nav} class="tabs" aria-label={t().sections}>
      <For each={tabs()}>{(tab) => <A href={address(tab.path)}>{label(tab)}</A>}</For>
    </nav>
  )
}

/** An event whose system FIDE has no rules for was never in FIDE mode, so it has no exit to point out. */
function TournamentHeading(): JSX.Element {
  const live = useTournament()
  const t = useText(appText)
  const terms = useText(termsText)
  const settings = createMemo(() => live.tournament().settings)
  const isSaving = (): boolean =>
    live.outbox.isAtWork() || (!live.isCutOff() && freeToGo(live.outbox.unsent()).length > 0)
  return (
    <div class="tournament-heading">
      <h1>{settings().name}</h1>
      <p class="tournament-facts small">
        <span>{terms().systems[settings().system]}</span>
        <Show when={isTeamEvent(settings())}>
          <span>{t().teams({ count: live.tournament().teams.length })}</span>
        </Show>
        <span>{t().players({ count: live.tournament().players.length })}</span>
        <span>{t().progress({ paired: live.tournament().rounds.length, rounds: settings().roundCount })}</span>
        <span class="connection" role="status" data-state={live.connection()} aria-busy={isSaving()}>
          {t().connection[live.connection()]}
        </span>
      </p>
      <Show when={!traitsOf(settings()).outsideFideMode && live.tournament().fideModeExit}>
        {(exit) => (
          <p class="fide-exit small">
            {t().leftFideMode({ round: exit().round, cause: terms().fideModeExits[exit().cause] })}
          </p>
        )}
      </Show>
      <Waiting outbox={live.outbox} tournament={live.tournament()} connection={live.connection()} />
    </div>
  )
}

export default function TournamentFrame(props: ParentProps): JSX.Element {
  const live = useTournament()
  return (
    <>
      <TopBar actions={<Widgets kind="headerActions" />}>
        <TournamentHeading />
        <Tabs />
      </TopBar>
      <Content>
        <UnsentNotices outbox={live.outbox} tournament={live.tournament()} />
        <Widgets kind="notices" />
        {props.children}
      </Content>
    </>
  )
}
