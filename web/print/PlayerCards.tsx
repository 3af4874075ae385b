import { createMemo, For, type JSX } from 'solid-js'
import { formatPoints } from '../../core/points'
import { entriesByPlayer, type RoundEntry, totalPoints } from '../../core/tournament/entries'
import { inPairingOrder } from '../../core/tournament/numbering/numbers'
import { publicText } from '../public/text'
import { dotted } from '../public/wording'
import { type Job, titled } from './job'

interface Line {
  readonly colour?: 'white' | 'black'
  readonly opponent: string
  readonly result: string
  readonly total: string
}

function lineOf(job: Job, entry: RoundEntry | undefined, total: string): Line {
  if (!entry) return { opponent: '', result: '', total: '' }
  if (entry.kind === 'bye') {
    const why = entry.bye === 'out' ? job.text.notPaired : publicText[job.language].byes[entry.bye]
    return { opponent: why, result: formatPoints(entry.points), total }
  }
  const player = job.player(entry.opponent)
  const opponent = dotted(titled(player), job.rating(player))
  if (entry.kind === 'forfeit') return { opponent, result: entry.won ? '+' : '−', total }
  if (entry.state !== 'finished') return { colour: entry.colour, opponent, result: '', total: '' }
  return { colour: entry.colour, opponent, result: formatPoints(entry.points), total }
}

/** Rounds still to come are left open, so the cards also serve to keep the event by hand. */
export function PlayerCards(props: { job: Job }): JSX.Element {
  const entries = createMemo(() => entriesByPlayer(props.job.tournament))
  const linesOf = (history: readonly RoundEntry[] = []): Line[] =>
    props.job.tournament.settings.schedule.map((_, at) =>
      lineOf(props.job, history[at], formatPoints(totalPoints(history.slice(0, at + 1)))),
    )
  return (
    <section class="paper player-cards">
      <For each={inPairingOrder(props.job.tournament)}>
        {(player) => (
          <article>
            <h2 class="paper-clipped">{dotted(player.pairingNumber, titled(player), props.job.rating(player))}</h2>
            <p class="paper-fine paper-clipped">{dotted(props.job.tournament.settings.name, player.club)}</p>
            <table class="paper-table">
              <thead>
                <tr>
                  <th data-kind="number">#</th>
                  <th>{props.job.text.opponent}</th>
                  <th data-kind="number">{props.job.text.result}</th>
                  <th data-kind="number">{props.job.text.total}</th>
                </tr>
              </thead>
              <tbody>
                <For each={linesOf(entries().get(player.id))}>
                  {({ colour, opponent, result, total }, at) => (
                    <tr>
                      <td data-kind="number">{at() + 1}</td>
                      <td>
                        {colour && (
                          <span class="side" data-colour={colour} role="img" aria-label={props.job.text[colour]} />
                        )}{' '}
                        {opponent}
                      </td>
                      <td data-kind="number">{result}</td>
                      <td data-kind="points">{total}</td>
                    </tr>
                  )}
                </For>
              </tbody>
            </table>
          </article>
        )}
      </For>
    </section>
  )
}
