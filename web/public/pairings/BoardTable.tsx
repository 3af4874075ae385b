import { For, type JSX, Show } from 'solid-js'
import { formatPoints } from '../../../core/points'
import type { Sheet, SheetBoard } from '../../../core/public/sheet'
import { type Board, type Colour, formatResult, type Player } from '../../../core/tournament/model'
import { tournamentRating } from '../../../core/tournament/ratings'
import { PlayerName } from '../players/PlayerName'
import { useVisit } from '../visit'
import { dotted, postponementOf } from '../wording'

export function ResultText(props: { board: Board }): JSX.Element {
  const { language } = useVisit()
  return (
    <Show when={props.board.result} keyed fallback={<small>{postponementOf(props.board, language)}</small>}>
      {(result) => formatResult(result)}
    </Show>
  )
}

export function BoardNumber(props: { row: SheetBoard }): JSX.Element {
  const { text } = useVisit()
  return (
    <>
      {props.row.board.number}
      <Show when={props.row.table}>
        <small>{text.table(props.row.table)}</small>
      </Show>
    </>
  )
}

function Seat(props: { sheet: Sheet; player: Player | null }): JSX.Element {
  const { event, text } = useVisit()
  function facts(player: Player): string {
    const score = props.sheet.scores?.get(player.id)
    const points = score !== undefined && text.pointsShort(formatPoints(score))
    return dotted(player.title, tournamentRating(player, event.settings.rating), points)
  }
  return (
    <td>
      <PlayerName player={props.player} /> <small>{props.player && facts(props.player)}</small>
    </td>
  )
}

function SideHeading(props: { colour: Colour }): JSX.Element {
  const { text } = useVisit()
  return (
    <th scope="col" class="seat">
      <span class="side" data-colour={props.colour} /> {text.colours[props.colour]}
    </th>
  )
}

export function BoardTable(props: { sheet: Sheet }): JSX.Element {
  const { text } = useVisit()
  return (
    <div class="table-frame">
      <table class="table sheet boards">
        <thead>
          <tr>
            <th scope="col" class="slim centred">
              {text.boardShort}
            </th>
            <SideHeading colour="white" />
            <th scope="col" class="slim centred">
              {text.result}
            </th>
            <SideHeading colour="black" />
          </tr>
        </thead>
        <tbody>
          <For each={props.sheet.boards}>
            {(row) => (
              <tr data-player={`${row.board.white ?? ''} ${row.board.black ?? ''}`}>
                <th scope="row" class="figure">
                  <BoardNumber row={row} />
                </th>
                <Seat sheet={props.sheet} player={row.white} />
                <td class="figure">
                  <ResultText board={row.board} />
                </td>
                <Seat sheet={props.sheet} player={row.black} />
              </tr>
            )}
          </For>
        </tbody>
      </table>
    </div>
  )
}
