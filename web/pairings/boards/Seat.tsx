import { type JSX, Show } from 'solid-js'
import { pairingsText } from '#locales/pairings'
import { playersText } from '#locales/players'
import type { Player, PlayerStatus } from '../../../core/model'
import { formatPoints } from '../../../core/model/points'
import { absenteeOnBoard } from '../../../core/tournament/leavers'
import { tournamentRating } from '../../../core/tournament/ratings'
import { Badge, useText } from '../../ui'
import { accepts, type Place } from '../hand-edits/menu'
import type { Column } from './cursor'
import type { TableState } from './state'

function Person(props: { state: TableState; place: Place; player: Player }): JSX.Element {
  const [t, words] = [useText(pairingsText), useText(playersText)]
  function absence(): PlayerStatus | null {
    // Most seats stop here, and so are not worked out again with every result.
    if (!('board' in props.place) || !(props.place.board.match || props.player.status !== 'active')) return null
    const { tournament, round } = props.state.desk
    return round ? absenteeOnBoard(tournament.teams, round, props.place.board, props.player) : null
  }
  const score = (): number | undefined => props.state.scores()?.get(props.player.id)
  return (
    <>
      <span class="seat-name">
        <Show when={props.player.title}>
          <span class="seat-title">{props.player.title} </span>
        </Show>
        {props.player.name}
      </span>{' '}
      <Show when={absence()}>{(status) => <Badge tone="warning">{words().statuses[status()]}</Badge>}</Show>{' '}
      <span class="seat-facts">
        <span>{tournamentRating(props.player, props.state.settings().rating)}</span>{' '}
        <Show when={props.state.teams()?.get(props.player.id)}>
          {(team) => <span>· {team().shortName || team().name}</span>}
        </Show>
        <Show when={score() !== undefined}>
          <span title={t().pointsBefore}>({formatPoints(score() ?? 0)})</span>
        </Show>
      </span>
    </>
  )
}

export function Seat(props: {
  state: TableState
  player: Player | null
  place: Place
  column: Column
  won?: boolean
}): JSX.Element {
  const t = useText(pairingsText)
  function role(): string | undefined {
    const step = props.state.editing.firstStep()
    if (!step) return undefined
    if (step.player === props.player?.id) return 'chosen'
    return accepts(step, props.place) ? 'candidate' : 'other'
  }
  function press(event: MouseEvent & { currentTarget: HTMLElement }): void {
    event.preventDefault()
    props.state.editing.press(props.place, event.currentTarget)
  }
  const vacancy = (): string => ('board' in props.place && props.place.board.match ? t().unfilled : t().vacantSeat)
  const Content = (): JSX.Element => (
    <Show when={props.player} fallback={<span class="seat-name muted">{vacancy()}</span>}>
      {(person) => <Person state={props.state} place={props.place} player={person()} />}
    </Show>
  )
  return (
    <td class="seat-cell" data-side={props.column} data-won={props.won ? '' : undefined}>
      <Show
        when={props.state.editing.allowed()}
        fallback={
          <span class="seat">
            <Content />
          </span>
        }
      >
        <button
          type="button"
          class="seat"
          tabIndex={-1}
          aria-haspopup="menu"
          data-column={props.column}
          data-step={role()}
          onClick={press}
          onContextMenu={press}
        >
          <Content />
        </button>
      </Show>
    </td>
  )
}
