import { createMemo, For, type JSX, Show } from 'solid-js'
import type { Player, PlayerId } from '../../../core/model'
import { anyRated, tournamentRating } from '../../../core/tournament/ratings'
import { PlayerName } from '../frame/PlayerName'
import { useVisit } from '../visit'
import { dotted } from '../wording'
import { FollowButton } from './Follow'

interface PlayerTableProps {
  players: readonly Player[]
  /** The whole list of which `players` is a part, so that all parts have the same columns. */
  among: readonly Player[]
  ranks?: ReadonlyMap<PlayerId, number>
}

export function PlayerTable(props: PlayerTableProps): JSX.Element {
  const { event, text } = useVisit()
  const rated = createMemo(() => anyRated(props.among, event.settings.rating))
  const ranked = (): boolean => Boolean(props.ranks?.size)
  const note = (player: Player): string =>
    dotted(player.federation, player.club, player.status !== 'active' && text.withdrawn)
  return (
    <div class="table-frame">
      <table class="table sheet">
        <thead>
          <tr>
            <Show when={ranked()}>
              <th scope="col" class="slim numeric">
                <abbr title={text.startingRank}>#</abbr>
              </th>
            </Show>
            <th scope="col">{text.name}</th>
            <Show when={rated()}>
              <th scope="col" class="slim numeric">
                {text.rating}
              </th>
            </Show>
            <th scope="col" class="slim needs-script screen-only">
              <span class="visually-hidden">{text.follow}</span>
            </th>
          </tr>
        </thead>
        <tbody>
          <For each={props.players}>
            {(player) => (
              <tr data-player={player.id} id={player.id}>
                {ranked() && <td class="slim numeric muted">{props.ranks?.get(player.id)}</td>}
                <th scope="row">
                  <PlayerName player={player} titled /> <small>{note(player)}</small>
                </th>
                {rated() && <td class="numeric">{tournamentRating(player, event.settings.rating)}</td>}
                <td class="needs-script screen-only">
                  <FollowButton id={player.id} />
                </td>
              </tr>
            )}
          </For>
        </tbody>
      </table>
    </div>
  )
}
