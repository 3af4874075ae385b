import { For, type JSX } from 'solid-js'
import type { Player } from '../../../core/model'
import { tournamentRating } from '../../../core/tournament/ratings'
import { PlayerName } from '../frame/PlayerName'
import { useVisit } from '../visit'
import { dotted } from '../wording'
import { FollowButton } from './Follow'

export function PlayerTable(props: { players: readonly Player[] }): JSX.Element {
  const { event, text } = useVisit()
  const note = (player: Player): string =>
    dotted(player.federation, player.club, player.status !== 'active' && text.withdrawn)
  return (
    <div class="table-frame">
      <table class="table sheet">
        <thead>
          <tr>
            <th scope="col">{text.name}</th>
            <th scope="col" class="slim numeric">
              {text.rating}
            </th>
            <th scope="col" class="slim needs-script screen-only">
              <span class="visually-hidden">{text.follow}</span>
            </th>
          </tr>
        </thead>
        <tbody>
          <For each={props.players}>
            {(player) => (
              <tr data-player={player.id} id={player.id}>
                <th scope="row">
                  <PlayerName player={player} titled /> <small>{note(player)}</small>
                </th>
                <td class="numeric">{tournamentRating(player, event.settings.rating)}</td>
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
