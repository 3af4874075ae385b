import { For, type JSX } from 'solid-js'
import type { Player } from '../../../core/model'
import type { PublicRound } from '../../../core/public/model'
import { placeIn } from '../../../core/views/round-sheet'
import { toRowOf } from '../links'
import { isLarge } from '../long-tables/address'
import { PlaceCells, PlaceHeadings } from '../pairings/PlaceCells'
import { useVisit } from '../visit'
import { startOf } from '../wording'

/** One player's published rounds, with dates: in a round robin, their own schedule. */
export function PlayerSchedule(props: { player: Player; rounds: readonly PublicRound[] }): JSX.Element {
  const { event, text, links, language } = useVisit()
  const addressOf = (round: number): string =>
    isLarge(event) ? toRowOf(links.round(round), props.player.id) : links.round(round)
  return (
    <section class="stack tight">
      <h2>{text.schedule}</h2>
      <div class="table-frame">
        <table class="table sheet">
          <thead>
            <tr>
              <th scope="col">{text.rounds}</th>
              <PlaceHeadings />
            </tr>
          </thead>
          <tbody>
            <For each={props.rounds}>
              {(round) => (
                <tr>
                  <th scope="row" class="slim">
                    <a href={addressOf(round.number)}>{text.round({ round: round.number })}</a>{' '}
                    <small>{startOf(event, round.number, language)}</small>
                  </th>
                  <PlaceCells place={placeIn(event, round, props.player.id)} />
                </tr>
              )}
            </For>
          </tbody>
        </table>
      </div>
    </section>
  )
}
