import Trash from 'lucide-solid/icons/trash'
import { type JSX, Show } from 'solid-js'
import type { TournamentSummary } from '../api'
import { appText } from '../app/text'
import { Badge, formatDate, IconButton, type Tone, useLanguage, useText } from '../ui'
import { dashboardText } from './text'

export function TournamentRow(props: { summary: TournamentSummary; onDelete: () => void }): JSX.Element {
  const t = useText(dashboardText)
  const app = useText(appText)
  const language = useLanguage()

  function facts(): string {
    const { system, playerCount, city, startDate, endDate } = props.summary
    const days = [...new Set([startDate, endDate])].flatMap((day) => (day ? formatDate(day, language()) : []))
    return [app().systems[system], app().players(playerCount), city, days.join(' – ')].filter(Boolean).join(' · ')
  }

  function state(): { label: string; tone: Tone } {
    const {
      roundsPaired,
      roundCount,
      waiting: { games: openGames },
    } = props.summary
    if (roundsPaired === 0) return { label: t().notStarted, tone: 'info' }
    if (openGames > 0) return { label: t().gamesOpen(openGames), tone: 'warning' }
    if (roundsPaired < roundCount) return { label: t().toPair(roundsPaired + 1), tone: 'success' }
    return { label: t().finished, tone: 'neutral' }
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
          <a href={`/tournaments/${props.summary.id}`}>{props.summary.name}</a>
          <p class="muted small">{facts()}</p>
        </div>
        <Badge tone={state().tone}>{state().label}</Badge>
      </div>
      <Show when={props.summary.role === 'owner'}>
        <IconButton icon={Trash} label={t().deleteNamed(props.summary.name)} onClick={() => props.onDelete()} />
      </Show>
    </li>
  )
}
