import { createMemo, For, type JSX, Show } from 'solid-js'
import type { Player, PlayerId } from '../../core/model'
import { formatPoints } from '../../core/model/points'
import { formatOutcome } from '../../core/standings/crosstable'
import { type ScoreCard, type ScoreLine, scoreCards } from '../../core/standings/score-card'
import type { ScoredRound } from '../../core/standings/scores/scored-round'
import { remarkOn } from '../../core/standings/text/notes'
import { inPairingOrder } from '../../core/tournament/numbers'
import { keizerTableText } from '../public/keizer/text'
import { standingsText } from '../public/standings/text'
import { publicText } from '../public/text'
import { dotted } from '../public/wording'
import { type Job, titled } from './job'

function opponentOf(job: Job, { kind, opponent }: ScoredRound): string {
  if (kind === 'out') return job.text.notPaired
  if (kind !== 'game' && kind !== 'forfeit-win' && kind !== 'forfeit-loss') return publicText[job.language].byes[kind]
  const player = job.player(opponent as PlayerId | null)
  return dotted(titled(player), job.rating(player))
}

/** An open game leaves room to write. On a ladder a round without a game has no result, only what it earns. */
function resultOf(scored: ScoredRound, onLadder: boolean): string {
  if (scored.open || (onLadder && !scored.opponent)) return ''
  const outcome = formatOutcome(scored) || formatPoints(scored.points)
  return scored.annulled ? `[${outcome}]` : outcome
}

/** The place and total of the standings, and what else the total has in it. */
function standingOf({ language, text }: Job, { standing }: ScoreCard): string {
  if (!standing || standing.table.afterRound === 0) return ''
  const { table, row } = standing
  const words = standingsText[language]
  return dotted(
    row.rank !== null && words.placeAfter(table.afterRound, row.rank),
    `${text.total} ${row.score}`,
    row.extraPoints !== 0 && words.extraPoints(formatPoints(row.extraPoints)),
    table.ladder?.addOwnValue && keizerTableText[language].withOwnValue,
    remarkOn(row, language),
  )
}

function RoundRow(props: { job: Job; round: number; line?: ScoreLine; onLadder: boolean }): JSX.Element {
  const scored = (): ScoredRound | undefined => props.line?.scored
  return (
    <tr>
      <td data-kind="number">{props.round}</td>
      <td>
        <Show when={scored()?.kind === 'game' && scored()?.colour}>
          {(colour) => <span class="side" data-colour={colour()} role="img" aria-label={props.job.text[colour()]} />}
        </Show>{' '}
        {props.line && opponentOf(props.job, props.line.scored)}
      </td>
      <td data-kind="number">{props.line && resultOf(props.line.scored, props.onLadder)}</td>
      <Show when={props.onLadder}>
        <td data-kind="number">{scored()?.open ? '' : props.line?.earns}</td>
      </Show>
      <td data-kind="points">{scored()?.open ? '' : props.line?.total}</td>
    </tr>
  )
}

function Card(props: { job: Job; player: Player; card: ScoreCard; onLadder: boolean }): JSX.Element {
  return (
    <article>
      <h2>{dotted(props.player.pairingNumber, titled(props.player), props.job.rating(props.player))}</h2>
      <p class="paper-fine">{dotted(props.job.tournament.settings.name, props.player.club)}</p>
      <p class="paper-fine paper-standing">{standingOf(props.job, props.card)}</p>
      <table class="paper-table">
        <thead>
          <tr>
            <th data-kind="number">#</th>
            <th>{props.job.text.opponent}</th>
            <th data-kind="number">{props.job.text.result}</th>
            <Show when={props.onLadder}>
              <th data-kind="number">{keizerTableText[props.job.language].earns}</th>
            </Show>
            <th data-kind="number">{props.job.text.total}</th>
          </tr>
        </thead>
        <tbody>
          <For each={props.job.tournament.settings.schedule}>
            {(_, at) => (
              <RoundRow job={props.job} round={at() + 1} line={props.card.lines[at()]} onLadder={props.onLadder} />
            )}
          </For>
        </tbody>
      </table>
      <Show when={props.card.lines.some(({ scored }) => scored.annulled)}>
        <p class="paper-fine">[ ] {standingsText[props.job.language].annulled}</p>
      </Show>
    </article>
  )
}

/** Rounds still to come are left open, so the cards also serve to keep the event by hand. */
export function PlayerCards(props: { job: Job }): JSX.Element {
  const cards = createMemo(() => scoreCards(props.job.tournament))
  const onLadder = createMemo(() => [...cards().values()].some(({ standing }) => standing?.table.ladder))
  return (
    <section class="paper player-cards">
      <For each={inPairingOrder(props.job.tournament)}>
        {(player) => (
          <Show when={cards().get(player.id)}>
            {(card) => <Card job={props.job} player={player} card={card()} onLadder={onLadder()} />}
          </Show>
        )}
      </For>
    </section>
  )
}
