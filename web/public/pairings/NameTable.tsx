import { For, type JSX } from 'solid-js'
import { hasWithdrawnFrom, placesByName, type Sheet } from '../../../core/views/round-sheet'
import { PlayerName } from '../frame/PlayerName'
import { useVisit } from '../visit'
import { PlaceCells, PlaceHeadings } from './PlaceCells'
import { RoundHead } from './RoundHead'
import { Withdrawn } from './Withdrawn'

export function NameTable(props: { sheet: Sheet }): JSX.Element {
  const { text, language } = useVisit()
  return (
    <div class="table-frame">
      <table class="table sheet">
        <RoundHead round={props.sheet.round.number}>
          <th scope="col" class="seat">
            {text.name}
          </th>
          <PlaceHeadings />
        </RoundHead>
        <tbody>
          <For each={placesByName(props.sheet, language)}>
            {(row) => (
              <tr data-player={row.player.id}>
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
