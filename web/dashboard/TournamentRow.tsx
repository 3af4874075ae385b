import { type JSX, type ParentProps, Show } from 'solid-js'
import { appText } from '#locales/app'
import { dashboardText } from '#locales/dashboard'
import { termsText } from '#locales/terms'
import type { TournamentSummary } from '../api'
import type { OnDevice } from '../device/tournaments'
import { tournamentPath } from '../frame/paths'
import { RoundDial, WaitsFor, waitingPath } from '../frame/rows'
import { dotted } from '../public/wording'
import { Badge, formatDate, useLanguage, useText } from '../ui'

function addressOf({ id, waiting, roundsPaired, status }: TournamentSummary, isCurrent: boolean): string {
  return !isCurrent || roundsPaired === 0 || status === 'archived' ? tournamentPath(id) : waitingPath(id, waiting)
}

export function WaitingBadges(props: { onDevice: OnDevice }): JSX.Element {
  const [t, app] = [useText(dashboardText), useText(appText)]
  const inLine = (): number => props.onDevice.waiting - props.onDevice.refused
  return (
    <>
      <Show when={props.onDevice.refused > 0}>
        <Badge tone="danger">{t().notSaved({ count: props.onDevice.refused })}</Badge>
      </Show>
      <Show when={inLine() > 0}>
        <Badge tone="warning">{app().changesWait({ count: inLine() })}</Badge>
      </Show>
    </>
  )
}

interface TournamentRowProps extends ParentProps {
  summary: TournamentSummary
  clubName: string
  onDevice: OnDevice | undefined
  isOffline: boolean
}

export function TournamentRow(props: TournamentRowProps): JSX.Element {
  const t = useText(dashboardText)
  const app = useText(appText)
  const terms = useText(termsText)
  const language = useLanguage()
  const unsent = (): number => props.onDevice?.waiting ?? 0
  /** Otherwise the desk may be rounds ahead of the summary. */
  const isCurrent = (): boolean => !props.isOffline && unsent() === 0
  const needsConnection = (): boolean => props.isOffline && !props.onDevice?.isKept
  const opens = (): boolean => props.summary.status !== 'binned' && !needsConnection()

  function facts(): string {
    const { system, playerCount, city, startDate, endDate } = props.summary
    const days = [...new Set([startDate, endDate])].flatMap((day) => (day ? formatDate(day, language()) : []))
    return dotted(
      props.clubName,
      terms().systems[system],
      app().players({ count: playerCount }),
      city,
      days.join(' – '),
    )
  }

  return (
    <li class="tournament-row" data-out-of-reach={needsConnection() ? '' : undefined}>
      <RoundDial paired={props.summary.roundsPaired} rounds={props.summary.roundCount} />
      <div class="tournament-summary">
        <div>
          <div class="tournament-name">
            <Show when={opens()} fallback={props.summary.name}>
              <a href={addressOf(props.summary, isCurrent())}>{props.summary.name}</a>
            </Show>
          </div>
          <p class="muted small">{facts()}</p>
        </div>
        <Show when={props.onDevice}>{(kept) => <WaitingBadges onDevice={kept()} />}</Show>
        <Show when={needsConnection()}>
          <Badge>{t().needsConnection}</Badge>
        </Show>
        <Show when={props.summary.status === 'active' && isCurrent()}>
          <WaitsFor waiting={props.summary.waiting} />
        </Show>
      </div>
      {props.children}
    </li>
  )
}
