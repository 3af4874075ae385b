import { For, type JSX, Show } from 'solid-js'
import { whyText } from '#locales/why'
import { type Board, type Colour, formatResult, type Player } from '../../../core/model'
import { formatPoints } from '../../../core/model/points'
import type { PublicRound } from '../../../core/public/model'
import { tournamentRating } from '../../../core/tournament/ratings'
import type { Sheet, SheetBoard } from '../../../core/views/round-sheet'
import { hasExplanation } from '../explain/WhyLink'
import { PlayerName } from '../frame/PlayerName'
import { anchorInRound } from '../links'
import { useVisit } from '../visit'
import { dotted, postponementOf } from '../wording'
import type { BoardGroup } from './long-round'
import { MatchHeading } from './MatchHeading'
import { RoundHead } from './RoundHead'
import { Withdrawn } from './Withdrawn'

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
      {props.row.label}
      <Show when={props.row.table}>
        <small>{text.table({ table: props.row.table })}</small>
      </Show>
    </>
  )
}

/** The number opens the board's explanation, if it has one. */
function ExplainedNumber(props: { row: SheetBoard; round: PublicRound }): JSX.Element {
  const visit = useVisit()
  const explained = (): Player | null => {
    const { white } = props.row
    return white && hasExplanation(visit, props.round, white.id) ? white : null
  }
  return (
    <Show when={explained()} keyed fallback={<BoardNumber row={props.row} />}>
      {(player) => (
        <a href={visit.links.why(player.id, props.round.number)} title={whyText[visit.language].link}>
          <BoardNumber row={props.row} />
        </a>
      )}
    </Show>
  )
}

function Seat(props: { sheet: Sheet; player: Player | null; withdrawn: boolean }): JSX.Element {
  const { event, text } = useVisit()
  function facts(player: Player): string {
    const score = props.sheet.scores?.get(player.id)
    const team = props.sheet.teams.get(player.id)
    const points = score !== undefined && text.pointsShort({ points: formatPoints(score) })
    return dotted(player.title, tournamentRating(player, event.settings.rating), points, team?.name)
  }
  return (
    <td>
      <PlayerName player={props.player} />
      <Withdrawn when={props.withdrawn} /> <small>{props.player && facts(props.player)}</small>
    </td>
  )
}

export function SideHeading(props: { colour: Colour }): JSX.Element {
  const { text } = useVisit()
  return (
    <th scope="col" class="seat">
      <span class="side" data-colour={props.colour} /> {text.colours[props.colour]}
    </th>
  )
}

/** The boards of one match under its heading, or all the boards of a round without matches. */
function Boards(props: BoardGroup & { sheet: Sheet; round: PublicRound }): JSX.Element {
  return (
    <tbody>
      {props.match && <MatchHeading of={props.match} />}
      <For each={props.boards}>
        {(row) => (
          <tr
            data-player={`${row.board.white ?? ''} ${row.board.black ?? ''}`}
            id={anchorInRound(props.round.number, row.label)}
          >
            <th scope="row" class="figure">
              <ExplainedNumber row={row} round={props.round} />
            </th>
            <Seat sheet={props.sheet} player={row.white} withdrawn={row.withdrawn.white} />
            <td class="figure">
              <ResultText board={row.board} />
            </td>
            <Seat sheet={props.sheet} player={row.black} withdrawn={row.withdrawn.black} />
          </tr>
        )}
      </For>
    </tbody>
  )
}

export function BoardTable(props: { sheet: Sheet; round: PublicRound; groups: readonly BoardGroup[] }): JSX.Element {
  const bodies = (): readonly BoardGroup[] =>
    props.sheet.matches.length > 0 ? props.groups : [{ boards: props.groups.flatMap(({ boards }) => boards) }]
  const { text } = useVisit()
  return (
    <div class="table-frame">
      <table class="table sheet boards">
        <RoundHead round={props.round.number}>
          <th scope="col" class="slim centred">
            {text.boardShort}
          </th>
          <SideHeading colour="white" />
          <th scope="col" class="slim centred">
            {text.result}
          </th>
          <SideHeading colour="black" />
        </RoundHead>
        <For each={bodies()}>
          {({ match, boards }) => <Boards sheet={props.sheet} round={props.round} match={match} boards={boards} />}
        </For>
      </table>
    </div>
  )
}
