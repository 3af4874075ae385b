import { type JSX, type ParentProps, Show } from 'solid-js'
import type { Waiting } from '../../core/clubs/waiting'
import type { TournamentSummary } from '../api'
import { appText } from '../frame/text'
import { dotted } from '../public/wording'
import { Badge, formatDate, type Tone, useLanguage, useText } from '../ui'
import { dashboardText } from './text'

/** The page on which each wait is ended. Amber means that the players are waiting for the staff. */
const WAITS: Record<Waiting['for'], { page: string; tone: Tone }> = {
  entries: { page: 'players', tone: 'info' },
  pairing: { page: 'pairings', tone: 'warning' },
  'hand-edit': { page: 'pairings', tone: 'warning' },
  publication: { page: 'pairings', tone: 'warning' },
  results: { page: 'pairings', tone: 'success' },
  postponed: { page: 'pairings', tone: 'info' },
  rating: { page: 'files', tone: 'info' },
  nothing: { page: 'standings', tone: 'neutral' },
}

function addressOf({ id, waiting, roundsPaired, status }: TournamentSummary): string {
  const home = `/tournaments/${id}`
  if (roundsPaired === 0 || status === 'archived') return home
  return `${home}/${WAITS[waiting.for].page}${waiting.round > 0 ? `/${waiting.round}` : ''}`
}

export function TournamentRow(props: ParentProps<{ summary: TournamentSummary; clubName: string }>): JSX.Element {
  const t = useText(dashboardText)
  const app = useText(appText)
  const language = useLanguage()

  function facts(): string {
    const { system, playerCount, city, startDate, endDate } = props.summary
    const days = [...new Set([startDate, endDate])].flatMap((day) => (day ? formatDate(day, language()) : []))
    return dotted(props.clubName, app().systems[system], app().players(playerCount), city, days.join(' – '))
  }

  return (
    <li class="tournament-row">
      <div class="tournament-dial numeric" style={{ '--done': props.summary.roundsPaired / props.summary.roundCount }}>
        <span aria-hidden="true">
          {props.summary.roundsPaired}/{props.summary.roundCount}
        </span>
        <span class="visually-hidden">{app().progress(props.summary.roundsPaired, props.summary.roundCount)}</span>
      </div>
      <div class="tournament-summary">
        <div>
          <div class="tournament-name">
            <Show when={props.summary.status !== 'binned'} fallback={props.summary.name}>
              <a href={addressOf(props.summary)}>{props.summary.name}</a>
            </Show>
          </div>
          <p class="muted small">{facts()}</p>
        </div>
        <Show when={props.summary.status === 'active'}>
          <Badge tone={WAITS[props.summary.waiting.for].tone}>
            {t().waiting[props.summary.waiting.for](props.summary.waiting)}
          </Badge>
        </Show>
      </div>
      {props.children}
    </li>
  )
}
