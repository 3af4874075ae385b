import { For, type JSX, Show } from 'solid-js'
import { publicText } from '#locales/public'
import { byName } from '../../core/alphabet'
import type { Player, Round } from '../../core/model'
import { titled } from '../../core/text/names'
import { isInTheEvent } from '../../core/tournament/attendance'
import { isPostponed } from '../../core/tournament/boards'
import { roundSheet, type Sheet, type SheetBoard } from '../../core/views/round-sheet'
import { dotted } from '../public/wording'
import { formatDate } from '../ui'
import { BoardNumber } from './BoardNumber'
import { Fitted } from './Fitted'
import { type CardOrder, impose } from './imposition'
import { boardLabel, gamesOf } from './sheet-words'
import { type PrintSource, teamOf } from './source'

interface Game {
  readonly round: Round
  readonly row: SheetBoard
}

function ResultCard(props: { source: PrintSource; game: Game; note?: string }): JSX.Element {
  return (
    <article class="result-card">
      <header>
        <p>
          <Fitted text={props.source.tournament.settings.name} room={75} />
        </p>
        <strong>{dotted(props.source.text.round({ round: props.game.round.number }), props.note)}</strong>
        <h2>
          <small>{props.source.text.board}</small> <BoardNumber label={boardLabel(props.game.row)} />
        </h2>
      </header>
      <For each={['white', 'black'] as const}>
        {(colour) => (
          <div class="result-card-seat">
            <span class="side" data-colour={colour} role="img" aria-label={props.source.text[colour]} />
            <strong>
              <Fitted text={titled(props.game.row[colour])} room={45} />
            </strong>
            <Show when={props.game.row.withdrawn[colour]}>
              {' '}
              <span class="result-card-mark">({publicText[props.source.language].withdrawn})</span>
            </Show>
          </div>
        )}
      </For>
      <div class="result-card-ticks">
        <For each={['1–0', '½–½', '0–1']}>{(result) => <span>{result}</span>}</For>
      </div>
      <div class="paper-signatures">
        <p>{props.source.text.signature({ signer: props.source.text.white })}</p>
        <p>{props.source.text.signature({ signer: props.source.text.black })}</p>
      </div>
    </article>
  )
}

function CardPages(props: {
  source: PrintSource
  games: readonly Game[]
  order: CardOrder
  note?: (game: Game) => string
}): JSX.Element {
  return (
    <For each={impose(props.games, props.order)}>
      {(page) => (
        <section class="paper paper-cut result-cards">
          <For each={page}>
            {(game) => <div>{game && <ResultCard source={props.source} game={game} note={props.note?.(game)} />}</div>}
          </For>
        </section>
      )}
    </For>
  )
}

export function ResultCards(props: { source: PrintSource; sheet: Sheet; order: CardOrder }): JSX.Element {
  const games = (): Game[] => gamesOf(props.sheet).map((row) => ({ round: props.sheet.round, row }))
  return <CardPages source={props.source} games={games()} order={props.order} />
}

/** A card for each open postponed game, which the players take along and hand in when it is played. */
export function PostponedNotices(props: { source: PrintSource }): JSX.Element {
  const games = (): Game[] =>
    props.source.tournament.rounds.flatMap((round) =>
      gamesOf(roundSheet(props.source.tournament, round))
        .filter(({ board }) => isPostponed(board))
        .map((row) => ({ round, row })),
    )
  function note({ row }: Game): string {
    const date = row.board.postponed?.agreedDate
    return props.source.text.postponedTo({ date: date ? formatDate(date, props.source.language) : '_'.repeat(16) })
  }
  return <CardPages source={props.source} games={games()} order="boards" note={note} />
}

/** A name of more characters than this gets smaller type. */
const SHORT_NAME = 22

function NameFace(props: { source: PrintSource; player: Player }): JSX.Element {
  const details = (): string =>
    dotted(
      props.player.title,
      props.source.rating(props.player),
      props.player.federation,
      teamOf(props.source, props.player) || props.player.club,
    )
  return (
    <div class="name-face">
      <strong data-long={props.player.name.length > SHORT_NAME}>{props.player.name}</strong>
      <p>
        <Fitted text={details()} room={55} />
      </p>
      <p class="paper-fine">{props.source.tournament.settings.name}</p>
    </div>
  )
}

/** Two to a page. The upper face is upside down, so that both read right once the card is folded. */
export function NameCards(props: { source: PrintSource }): JSX.Element {
  const players = (): Player[] => byName(props.source.tournament.players, props.source.language).filter(isInTheEvent)
  return (
    <For each={impose(players(), 'boards', 2)}>
      {(page) => (
        <section class="paper paper-cut name-cards">
          <For each={page}>
            {(player) => (
              <Show when={player}>
                {(named) => (
                  <article>
                    <NameFace source={props.source} player={named()} />
                    <NameFace source={props.source} player={named()} />
                  </article>
                )}
              </Show>
            )}
          </For>
        </section>
      )}
    </For>
  )
}
