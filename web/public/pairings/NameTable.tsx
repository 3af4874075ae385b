import { For, type JSX } from 'solid-js'
import { hasWithdrawnFrom } from '../../../core/views/round-sheet'
import { PlayerName } from '../frame/PlayerName'
import { useVisit } from '../visit'
import type { RoundByName } from './long-round'
import { PlaceCells, PlaceHeadings } from './PlaceCells'
import { RoundHead } from './RoundHead'
import { Withdrawn } from './Withdrawn'

export function NameTable(props: { round: number; places: RoundByName['places'] }): JSX.Element {
  const { text } = useVisit()
  return (
    <div class="table-frame">
      <table class="table sheet">
        <RoundHead round={props.round}>
          <th scope="col" class="seat">
            {text.name}
          </th>
          <PlaceHeadings />
        </RoundHead>
        <tbody>
          <For each={props.places}>
            {(row) => (
              <tr data-player={row.player.id} id={row.player.id}>
                <th scope="row">
                  <PlayerName player={row.player} />
                  <Withdrawn when={hasWithdrawnFrom(row.place)} />
                </th>
                <PlaceCells place={row.place} />
              </tr>
            )}
          </For>
        </tbody>
      </table>
    </div>
  )
}
