import { createMemo, For, type JSX, Show } from 'solid-js'
import { publicText } from '#locales/public'
import { publicStandingsText } from '#locales/public-standings'
import { rankingText } from '#locales/ranking'
import type { Player } from '../../core/model'
import { formatPoints } from '../../core/model/points'
import type { ScoredRound } from '../../core/standings/scores/scored-round'
import { titled } from '../../core/text/names'
import { inPairingOrder } from '../../core/tournament/numbers'
import { formatOutcome } from '../../core/views/crosstable'
import { type CardLine, type PlayerCard, playerCards, type UnrankedCard } from '../../core/views/player-card'
import { remarkOn } from '../../core/views/ranking-wording'
import { dotted } from '../public/wording'
import type { PrintSource } from './source'

function opponentOf(source: PrintSource, { scored: { kind }, opponent }: CardLine): string {
  if (kind === 'out') return source.text.notPaired
  if (kind !== 'game' && kind !== 'forfeit-win' && kind !== 'forfeit-loss')
    return publicText[source.language].byes[kind]
  return dotted(titled(opponent), opponent?.rating)
}

/** An open game leaves room to write. Where rounds earn something of their own, one without a game has no result, only what it earns. */
function resultOf(scored: ScoredRound, withEarnings: boolean): string {
  if (scored.open || (withEarnings && !scored.opponent)) return ''
  const outcome = formatOutcome(scored) || formatPoints(scored.points)
  return scored.annulled ? `[${outcome}]` : outcome
}

/** The place and total of the standings, and what else the total has in it. */
function standingOf({ language, text }: PrintSource, card: PlayerCard | UnrankedCard): string {
  if (!card.row || card.ranking.afterRound === 0) return ''
  const { ranking, row } = card
  const words = publicStandingsText[language]
  return dotted(
    row.rank !== null && words.placeAfter({ round: ranking.afterRound, place: row.rank }),
    `${text.total} ${row.score}`,
    row.extraPoints !== 0 && words.extraPoints({ points: formatPoints(row.extraPoints) }),
    ranking.notes.score && rankingText[language].notes[ranking.notes.score],
    remarkOn(row, language),
  )
}

function RoundRow(props: { source: PrintSource; round: number; line?: CardLine; withEarnings: boolean }): JSX.Element {
  const scored = (): ScoredRound | undefined => props.line?.scored
  return (
    <tr>
      <td data-kind="number">{props.round}</td>
      <td>
        <Show when={scored()?.kind === 'game' && scored()?.colour}>
          {(colour) => <span class="side" data-colour={colour()} role="img" aria-label={props.source.text[colour()]} />}
        </Show>{' '}
        {props.line && opponentOf(props.source, props.line)}
      </td>
      <td data-kind="number">{props.line && resultOf(props.line.scored, props.withEarnings)}</td>
      <Show when={props.withEarnings}>
        <td data-kind="number">{scored()?.open ? '' : props.line?.earns}</td>
      </Show>
      <td data-kind="points">{scored()?.open ? '' : props.line?.total}</td>
    </tr>
  )
}

function Card(props: {
  source: PrintSource
  player: Player
  card: PlayerCard | UnrankedCard
  withEarnings: boolean
}): JSX.Element {
  return (
    <article>
      <h2>{dotted(props.player.pairingNumber, titled(props.player), props.source.rating(props.player))}</h2>
      <p class="paper-fine">{dotted(props.source.tournament.settings.name, props.player.club)}</p>
      <p class="paper-fine paper-standing">{standingOf(props.source, props.card)}</p>
      <table class="paper-table">
        <thead>
          <tr>
            <th data-kind="number">#</th>
            <th>{props.source.text.opponent}</th>
            <th data-kind="number">{props.source.text.result}</th>
            <Show when={props.withEarnings}>
              <th data-kind="number">{rankingText[props.source.language].earns}</th>
            </Show>
            <th data-kind="number">{props.source.text.total}</th>
          </tr>
        </thead>
        <tbody>
          <For each={props.source.tournament.settings.schedule}>
            {(_, at) => (
              <RoundRow
                source={props.source}
                round={at() + 1}
                line={props.card.lines[at()]}
                withEarnings={props.withEarnings}
              />
            )}
          </For>
        </tbody>
      </table>
      <Show when={props.card.lines.some(({ scored }) => scored.annulled)}>
        <p class="paper-fine">[ ] {publicStandingsText[props.source.language].annulled}</p>
      </Show>
    </article>
  )
}

/** Rounds still to come are left open, so the cards also serve to keep the event by hand. */
export function PlayerCards(props: { source: PrintSource }): JSX.Element {
  const cards = createMemo(() => playerCards(props.source.tournament))
  const withEarnings = createMemo(() =>
    [...cards().values()].some((card) => card.row !== null && card.ranking.hasEarnings),
  )
  return (
    <section class="paper player-cards">
      <For each={inPairingOrder(props.source.tournament)}>
        {(player) => (
          <Show when={cards().get(player.id)}>
            {(card) => <Card source={props.source} player={player} card={card()} withEarnings={withEarnings()} />}
          </Show>
        )}
      </For>
    </section>
  )
}
