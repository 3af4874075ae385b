import { For, type JSX } from 'solid-js'
import { type Colour, formatResult, opposite, type Round } from '../../core/model'
import { type MatchLine, matchLines } from '../../core/views/match-lines'
import type { SheetMatch } from '../../core/views/matches'
import type { Sheet, SheetBoard } from '../../core/views/round-sheet'
import { dotted } from '../public/wording'
import { Fitted } from './Fitted'
import { Logo } from './Logo'
import { boardLabel, finalScore, gamesOf, seatName } from './sheet-words'
import { type PrintSource, roundFacts } from './source'

const MOVES_PER_COLUMN = 30

const countTo = (length: number): number[] => Array.from({ length }, (_, index) => index + 1)

function FormHead(props: { source: PrintSource; round: Round; title: string }): JSX.Element {
  return (
    <header>
      <Logo source={props.source} />
      <h1>
        <Fitted text={props.source.tournament.settings.name} room={40} />
      </h1>
      <p>
        <strong>{dotted(props.source.text.round({ round: props.round.number }), props.title)}</strong>
        {roundFacts(props.source, props.round) && ` · ${roundFacts(props.source, props.round)}`}
      </p>
    </header>
  )
}

function ScoreSheet(props: { source: PrintSource; round: Round; row: SheetBoard; owner: Colour }): JSX.Element {
  const title = (): string =>
    dotted(`${props.source.text.board} ${boardLabel(props.row)}`, props.source.text.sheetOf[props.owner])
  const seated = (colour: Colour): string =>
    dotted(seatName(props.source, props.row, colour), props.source.rating(props.row[colour]))
  return (
    <section class="paper score-sheet">
      <FormHead source={props.source} round={props.round} title={title()} />
      <div class="score-sheet-columns">
        <For each={['white', 'black'] as const}>
          {(colour) => (
            <p class="score-sheet-seat">
              <span>
                <span class="side" data-colour={colour} /> {props.source.text[colour]}:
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
        <p>{props.source.text.result}</p>
        <p>{props.source.text.signature({ signer: props.source.text.white })}</p>
        <p>{props.source.text.signature({ signer: props.source.text.black })}</p>
      </div>
    </section>
  )
}

/** A page for each player, in board order. */
export function ScoreSheets(props: { source: PrintSource; sheet: Sheet }): JSX.Element {
  return (
    <For each={gamesOf(props.sheet)}>
      {(row) => (
        <For each={['white', 'black'] as const}>
          {(owner) => <ScoreSheet source={props.source} round={props.sheet.round} row={row} owner={owner} />}
        </For>
      )}
    </For>
  )
}

/** Each team keeps its own side of the form, so a result is turned round where the left team has Black. */
function MatchSheet(props: { source: PrintSource; sheet: Sheet; of: SheetMatch }): JSX.Element {
  function written({ row, colour }: MatchLine): { left: string; right: string; colour: Colour; result: string } {
    if (!row || row.calledOff) return { left: '', right: '', colour, result: row ? '–' : '' }
    const result = row.board.result ? formatResult(row.board.result) : ''
    return {
      left: seatName(props.source, row, colour),
      right: seatName(props.source, row, opposite(colour)),
      colour,
      result: colour === 'white' ? result : result.replace(/^(.)-(.)/, '$2-$1'),
    }
  }
  return (
    <article class="match-sheet">
      <FormHead
        source={props.source}
        round={props.sheet.round}
        title={props.source.text.match({ match: props.of.match.number })}
      />
      <table class="paper-table">
        <thead>
          <tr>
            <th data-kind="number">{props.source.text.board}</th>
            <th data-kind="name">{props.of.teams[0].name}</th>
            <th data-kind="round">{props.source.text.result}</th>
            <th data-kind="name">{props.of.teams[1].name}</th>
          </tr>
        </thead>
        <tbody>
          <For each={matchLines(props.sheet, props.of).map(written)}>
            {({ left, right, colour, result }, at) => (
              <tr>
                <td data-kind="number">{at() + 1}</td>
                <td>
                  <span class="side" data-colour={colour} role="img" aria-label={props.source.text[colour]} /> {left}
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
              {props.source.text.total}
            </th>
            <td data-kind="round">{finalScore(props.of)}</td>
            <td />
          </tr>
        </tbody>
      </table>
      <div class="paper-signatures">
        <p>{props.source.text.signature({ signer: props.of.teams[0].name })}</p>
        <p>{props.source.text.signature({ signer: props.source.text.arbiter })}</p>
        <p>{props.source.text.signature({ signer: props.of.teams[1].name })}</p>
      </div>
    </article>
  )
}

export function MatchSheets(props: { source: PrintSource; sheet: Sheet }): JSX.Element {
  return (
    <section class="paper">
      <For each={props.sheet.matches}>
        {(match) => <MatchSheet source={props.source} sheet={props.sheet} of={match} />}
      </For>
    </section>
  )
}
