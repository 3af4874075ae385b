import { createMemo, type JSX, type ParentProps, Show } from 'solid-js'
import { appText } from '#locales/app'
import { termsText } from '#locales/terms'
import { isTeamEvent, traitsOf } from '../../core/systems/traits'
import { freeToGo, useOwnFestival, useTournament } from '../api'
import { applicable, useContributed } from '../frame/features'
import { tournamentPath } from '../frame/paths'
import { Content, TopBar } from '../frame/TopBar'
import { Widgets } from '../frame/Widgets'
import { useText } from '../ui'
import { UnsentNotices } from '../unsent/UnsentNotices'
import { Waiting } from '../unsent/Waiting'
import { SectionSwitcher } from './SectionSwitcher'
import { Tabs } from './Tabs'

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
  const t = useText(appText)
  const festival = useOwnFestival()
  const tabs = createMemo(() => applicable(useContributed('tabs'), live))
  return (
    <>
      <TopBar actions={<Widgets kind="headerActions" />}>
        <Show when={festival()}>{(found) => <SectionSwitcher festival={found()} />}</Show>
        <TournamentHeading />
        <Tabs
          tabs={tabs()}
          home={tournamentPath(live.id)}
          label={t().sections}
          title={live.tournament().settings.name}
        />
      </TopBar>
      <Content>
        <UnsentNotices outbox={live.outbox} tournament={live.tournament()} />
        <Widgets kind="notices" />
        {props.children}
      </Content>
    </>
  )
}
