import './rows.css'
import type { JSX } from 'solid-js'
import { appText } from '#locales/app'
import { dashboardText } from '#locales/dashboard'
import type { Waiting } from '../../core/clubs/waiting'
import { Badge, type Tone, useText } from '../ui'
import { tournamentPath } from './paths'

/** The parts of a tournament's row, on the dashboard and in a festival's overview. */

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

export const waitingPath = (id: string, waiting: Waiting): string =>
  `${tournamentPath(id)}/${WAITS[waiting.for].page}${waiting.round > 0 ? `/${waiting.round}` : ''}`

export function WaitsFor(props: { waiting: Waiting }): JSX.Element {
  const t = useText(dashboardText)
  function words(): string {
    const message = t().waiting[props.waiting.for]
    return typeof message === 'string' ? message : message(props.waiting)
  }
  return <Badge tone={WAITS[props.waiting.for].tone}>{words()}</Badge>
}

export function RoundDial(props: { paired: number; rounds: number }): JSX.Element {
  const t = useText(appText)
  return (
    <div class="tournament-dial numeric" style={{ '--done': props.paired / props.rounds }}>
      <span aria-hidden="true">
        {props.paired}/{props.rounds}
      </span>
      <span class="visually-hidden">{t().progress({ paired: props.paired, rounds: props.rounds })}</span>
    </div>
  )
}
