import { For, type JSX, Show } from 'solid-js'
import { publicText } from '#locales/public'
import { byName } from '../../core/alphabet'
import type { Board, Player, Round } from '../../core/model'
import { isPostponed } from '../../core/tournament/boards'
import { dotted } from '../public/wording'
import { formatDate } from '../ui'
import { Fitted } from './Fitted'
import { type CardOrder, impose } from './imposition'
import { boardLabel, gamesOf, hasWithdrawn, type Job, teamOf, titled } from './job'

interface Game {
  readonly round: Round
  readonly board: Board
}

function ResultCard(props: { job: Job; game: Game; note?: string }): JSX.Element {
  return (
    <article class="result-card">
      <header>
        <p>
          <Fitted text={props.job.tournament.settings.name} room={75} />
        </p>
        <strong>{dotted(props.job.text.round({ round: props.game.round.number }), props.note)}</strong>
        <h2>
          <small>{props.job.text.board}</small> <Fitted text={boardLabel(props.job, props.game.board)} room={8} />
        </h2>
      </header>
      <For each={['white', 'black'] as const}>
        {(colour) => (
          <div class="result-card-seat">
            <span class="side" data-colour={colour} role="img" aria-label={props.job.text[colour]} />
            <strong>
              <Fitted text={titled(props.job.player(props.game.board[colour]))} room={45} />
            </strong>
            <Show when={hasWithdrawn(props.job, props.game.round, props.game.board, colour)}>
              {' '}
              <span class="result-card-mark">({publicText[props.job.language].withdrawn})</span>
            </Show>
          </div>
        )}
      </For>
      <div class="result-card-ticks">
        <For each={['1–0', '½–½', '0–1']}>{(result) => <span>{result}</span>}</For>
      </div>
      <div class="paper-signatures">
        <p>{props.job.text.signature({ signer: props.job.text.white })}</p>
        <p>{props.job.text.signature({ signer: props.job.text.black })}</p>
      </div>
    </article>
  )
}

function CardPages(props: {
  job: Job
  games: readonly Game[]
  order: CardOrder
  note?: (game: Game) => string
}): JSX.Element {
  return (
    <For each={impose(props.games, props.order)}>
      {(page) => (
        <section class="paper paper-cut result-cards">
          <For each={page}>
            {(game) => <div>{game && <ResultCard job={props.job} game={game} note={props.note?.(game)} />}</div>}
          </For>
        </section>
      )}
    </For>
  )
}

export function ResultCards(props: { job: Job; round: Round; order: CardOrder }): JSX.Element {
  const games = (): Game[] => gamesOf(props.round).map((board) => ({ round: props.round, board }))
  return <CardPages job={props.job} games={games()} order={props.order} />
}

/** A card for each open postponed game, which the players take along and hand in when it is played. */
export function PostponedNotices(props: { job: Job }): JSX.Element {
  const games = (): Game[] =>
    props.job.tournament.rounds.flatMap((round) =>
      gamesOf(round)
        .filter(isPostponed)
        .map((board) => ({ round, board })),
    )
  function note({ board }: Game): string {
    const date = board.postponed?.agreedDate
    return props.job.text.postponedTo({ date: date ? formatDate(date, props.job.language) : '_'.repeat(16) })
  }
  return <CardPages job={props.job} games={games()} order="boards" note={note} />
}

/** A name of more characters than this gets smaller type. */
const SHORT_NAME = 22

function NameFace(props: { job: Job; player: Player }): JSX.Element {
  const details = (): string =>
    dotted(
      props.player.title,
      props.job.rating(props.player),
      props.player.federation,
      teamOf(props.job, props.player) || props.player.club,
    )
  return (
    <div class="name-face">
      <strong data-long={props.player.name.length > SHORT_NAME}>{props.player.name}</strong>
      <p>
        <Fitted text={details()} room={55} />
      </p>
      <p class="paper-fine">{props.job.tournament.settings.name}</p>
    </div>
  )
}

/** Two to a page. The upper face is upside down, so that both read right once the card is folded. */
export function NameCards(props: { job: Job }): JSX.Element {
  const players = (): Player[] =>
    byName(props.job.tournament.players, props.job.language).filter(
      ({ status }) => status === 'active' || status === 'away',
    )
  return (
    <For each={impose(players(), 'boards', 2)}>
      {(page) => (
        <section class="paper paper-cut name-cards">
          <For each={page}>
            {(player) => (
              <Show when={player}>
                {(named) => (
                  <article>
                    <NameFace job={props.job} player={named()} />
                    <NameFace job={props.job} player={named()} />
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
