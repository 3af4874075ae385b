import { createMemo, For, type JSX } from 'solid-js'
import { colourOn } from '../../core/formats/trf/read/match-boards'
import { type Board, type Colour, formatResult, type Match, opposite, type Round } from '../../core/model'
import { isCalledOff } from '../../core/tournament/boards'
import { dotted } from '../public/wording'
import { Fitted } from './Fitted'
import { boardLabel, finalScores, gamesOf, type Job, roundFacts, seatName } from './job'
import { Logo } from './Logo'

const MOVES_PER_COLUMN = 30

const countTo = (length: number): number[] => Array.from({ length }, (_, index) => index + 1)

function FormHead(props: { job: Job; round: Round; title: string }): JSX.Element {
  return (
    <header>
      <Logo job={props.job} />
      <h1>
        <Fitted text={props.job.tournament.settings.name} room={40} />
      </h1>
      <p>
        <strong>{dotted(props.job.text.round({ round: props.round.number }), props.title)}</strong>
        {roundFacts(props.job, props.round) && ` · ${roundFacts(props.job, props.round)}`}
      </p>
    </header>
  )
}

function ScoreSheet(props: { job: Job; round: Round; board: Board; owner: Colour }): JSX.Element {
  const title = (): string =>
    dotted(`${props.job.text.board} ${boardLabel(props.job, props.board)}`, props.job.text.sheetOf[props.owner])
  const seated = (colour: Colour): string =>
    dotted(
      seatName(props.job, props.round, props.board, colour),
      props.job.rating(props.job.player(props.board[colour])),
    )
  return (
    <section class="paper score-sheet">
      <FormHead job={props.job} round={props.round} title={title()} />
      <div class="score-sheet-columns">
        <For each={['white', 'black'] as const}>
          {(colour) => (
            <p class="score-sheet-seat">
              <span>
                <span class="side" data-colour={colour} /> {props.job.text[colour]}:
              </span>{' '}
              <strong>
                <Fitted text={seated(colour)} room={42} />
              </strong>
            </p>
          )}
        </For>
        <For each={[0, MOVES_PER_COLUMN]}>
          {(before) => (
            <div class="score-sheet-moves">
              <For each={countTo(MOVES_PER_COLUMN)}>{(move) => <p>{before + move}</p>}</For>
            </div>
          )}
        </For>
      </div>
      <div class="paper-signatures">
        <p>{props.job.text.result}</p>
        <p>{props.job.text.signature({ signer: props.job.text.white })}</p>
        <p>{props.job.text.signature({ signer: props.job.text.black })}</p>
      </div>
    </section>
  )
}

/** A page for each player, in board order. */
export function ScoreSheets(props: { job: Job; round: Round }): JSX.Element {
  return (
    <For each={gamesOf(props.round)}>
      {(board) => (
        <For each={['white', 'black'] as const}>
          {(owner) => <ScoreSheet job={props.job} round={props.round} board={board} owner={owner} />}
        </For>
      )}
    </For>
  )
}

/** Each team keeps its own side of the sheet, so a result is turned round where the left team has Black. */
function MatchSheet(props: { job: Job; round: Round; match: Match; score?: string }): JSX.Element {
  const team = (side: Colour): { name: string; roster: readonly string[] } =>
    props.job.tournament.teams.find(({ id }) => id === props.match[side]) ?? { name: '', roster: [] }
  function line(number: number): { left: string; right: string; colour: Colour; result: string } {
    const board = props.round.boards.find(({ match }) => match?.number === props.match.number && match.board === number)
    const colour =
      (['white', 'black'] as const).find((seat) => team('white').roster.includes(board?.[seat] ?? '')) ??
      colourOn(props.job.tournament.settings.team.boardColours, number)
    if (!board || isCalledOff(props.round, board)) return { left: '', right: '', colour, result: board ? '–' : '' }
    const result = board.result ? formatResult(board.result) : ''
    return {
      left: seatName(props.job, props.round, board, colour),
      right: seatName(props.job, props.round, board, opposite(colour)),
      colour,
      result: colour === 'white' ? result : result.replace(/^(.)-(.)/, '$2-$1'),
    }
  }
  return (
    <article class="match-sheet">
      <FormHead job={props.job} round={props.round} title={props.job.text.match({ match: props.match.number })} />
      <table class="paper-table">
        <thead>
          <tr>
            <th data-kind="number">{props.job.text.board}</th>
            <th data-kind="name">{team('white').name}</th>
            <th data-kind="round">{props.job.text.result}</th>
            <th data-kind="name">{team('black').name}</th>
          </tr>
        </thead>
        <tbody>
          <For each={countTo(props.job.tournament.settings.team.boards).map(line)}>
            {({ left, right, colour, result }, at) => (
              <tr>
                <td data-kind="number">{at() + 1}</td>
                <td>
                  <span class="side" data-colour={colour} role="img" aria-label={props.job.text[colour]} /> {left}
                </td>
                <td data-kind="round">{result}</td>
                <td>
                  <span class="side" data-colour={opposite(colour)} /> {right}
                </td>
              </tr>
            )}
          </For>
          <tr>
            <th scope="row" colspan="2">
              {props.job.text.total}
            </th>
            <td data-kind="round">{props.score}</td>
            <td />
          </tr>
        </tbody>
      </table>
      <div class="paper-signatures">
        <p>{props.job.text.signature({ signer: team('white').name })}</p>
        <p>{props.job.text.signature({ signer: props.job.text.arbiter })}</p>
        <p>{props.job.text.signature({ signer: team('black').name })}</p>
      </div>
    </article>
  )
}

export function MatchSheets(props: { job: Job; round: Round }): JSX.Element {
  const scores = createMemo(() => finalScores(props.job, props.round))
  return (
    <section class="paper">
      <For each={props.round.matches}>
        {(match) => <MatchSheet job={props.job} round={props.round} match={match} score={scores().get(match.number)} />}
      </For>
    </section>
  )
}
