import { type JSX, type ParentProps, Show } from 'solid-js'
import { appText } from '#locales/app'
import { dashboardText } from '#locales/dashboard'
import { termsText } from '#locales/terms'
import type { Waiting } from '../../core/clubs/waiting'
import type { TournamentSummary } from '../api'
import { dotted } from '../public/wording'
import { Badge, formatDate, type Tone, useLanguage, useText } from '../ui'

/** The page on which the staff do what a tournament is waiting for. Amber means that the players are waiting for the staff. */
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
  const terms = useText(termsText)
  const language = useLanguage()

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

  function waitsFor(): string {
    const { waiting } = props.summary
    const message = t().waiting[waiting.for]
    return typeof message === 'string' ? message : message(waiting)
  }
  return (
    <li class="tournament-row">
      <div class="tournament-dial numeric" style={{ '--done': props.summary.roundsPaired / props.summary.roundCount }}>
        <span aria-hidden="true">
          {props.summary.roundsPaired}/{props.summary.roundCount}
        </span>
        <span class="visually-hidden">
          {app().progress({ paired: props.summary.roundsPaired, rounds: props.summary.roundCount })}
        </span>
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
          <Badge tone={WAITS[props.summary.waiting.for].tone}>{waitsFor()}</Badge>
        </Show>
      </div>
      {props.children}
    </li>
  )
}
