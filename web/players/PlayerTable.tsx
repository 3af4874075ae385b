import Ellipsis from 'lucide-solid/icons/ellipsis'
import { createMemo, For, type JSX, Show } from 'solid-js'
import { playersText } from '#locales/players'
import type { Player, PlayerId } from '../../core/model'
import { anyRated, tournamentRating } from '../../core/tournament/ratings'
import { playersById } from '../../core/tournament/update'
import { useTournament } from '../api'
import { IconButton, useText } from '../ui'
import { PlayerNotes } from './PlayerNotes'
import { SelectBox, type Selection } from './Selection'

interface PlayerTableProps {
  /** Rows follow ids, so that one keeps its focus when its player changes. */
  ids: readonly PlayerId[]
  /** How many of them are drawn. */
  limit: number
  selection: Selection<PlayerId> | undefined
  numbers: ReadonlyMap<PlayerId, number>
  editable: boolean
  onEdit: (player: Player) => void
  onMenu: (player: Player, anchor: HTMLElement) => void
}

export function PlayerTable(props: PlayerTableProps): JSX.Element {
  const t = useText(playersText)
  const live = useTournament()
  const players = createMemo(() => playersById(live.tournament()))
  const columns = createMemo(() =>
    (['federation', 'club'] as const).filter((column) => live.tournament().players.some((player) => player[column])),
  )
  const rated = createMemo(() => anyRated(live.tournament().players, live.tournament().settings.rating))

  const Row = (row: { player: Player }): JSX.Element => (
    <tr data-status={row.player.status}>
      <Show when={props.selection}>
        {(selection) => (
          <td class="select-cell">
            <SelectBox selection={selection()} ids={[row.player.id]} name={row.player.name} />
          </td>
        )}
      </Show>
      <td class="numeric muted">{props.numbers.get(row.player.id)}</td>
      <th scope="row">
        <div class="player-name">
          <Show when={row.player.title}>
            <span class="player-title">{row.player.title}</span>
          </Show>
          <Show when={props.editable} fallback={row.player.name}>
            <button type="button" class="link-button" onClick={() => props.onEdit(row.player)}>
              {row.player.name}
            </button>
          </Show>
          <PlayerNotes player={row.player} />
        </div>
      </th>
      <Show when={rated()}>
        <td class="numeric">{tournamentRating(row.player, live.tournament().settings.rating) ?? '–'}</td>
      </Show>
      <For each={columns()}>{(column) => <td class="wide-only muted">{row.player[column]}</td>}</For>
      <Show when={props.editable}>
        <td class="player-actions">
          <IconButton
            icon={Ellipsis}
            size="small"
            aria-haspopup="menu"
            label={t().actionsFor({ name: row.player.name })}
            onClick={(event) => props.onMenu(row.player, event.currentTarget as HTMLElement)}
          />
        </td>
      </Show>
    </tr>
  )

  return (
    <div class="table-frame">
      <table class="table" aria-label={t().title}>
        <thead>
          <tr>
            <Show when={props.selection}>
              {(selection) => (
                <td class="select-cell">
                  <SelectBox selection={selection()} ids={props.ids} />
                </td>
              )}
            </Show>
            <th class="numeric slim">{t().number}</th>
            <th class="player-name-column">{t().fields.name}</th>
            <Show when={rated()}>
              <th class="numeric slim">{t().rating}</th>
            </Show>
            <For each={columns()}>{(column) => <th class="wide-only">{t().fields[column]}</th>}</For>
            <Show when={props.editable}>
              <th>
                <span class="visually-hidden">{t().actions}</span>
              </th>
            </Show>
          </tr>
        </thead>
        <tbody>
          <For each={props.ids.slice(0, props.limit)}>
            {(id) => <Show when={players().get(id)}>{(player) => <Row player={player()} />}</Show>}
          </For>
        </tbody>
      </table>
    </div>
  )
}
