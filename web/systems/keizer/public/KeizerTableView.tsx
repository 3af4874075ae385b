import { createMemo, For, type JSX, Show } from 'solid-js'
import { type KeizerTableText, keizerTableText } from '#locales/keizer-table'
import { formatFraction } from '../../../../core/systems/keizer/ladder/fraction'
import type { LadderRanking, LadderRow } from '../../../../core/systems/keizer/ladder/ranking'
import { Nobody, PlaysFor } from '../../../public/standings/parts'
import { hasRatings, type RowChoice, rowsChosen, type ViewProps } from '../../../public/standings/view'
import { KeizerWorking } from './KeizerWorking'

type Text = KeizerTableText

interface KeizerTableProps extends ViewProps, RowChoice {
  ladder: LadderRanking
}

/** The second row shows while the total's `details` is open, by a rule in keizer.css, so no script is needed. */
function PlayerRows(props: KeizerTableProps & { row: LadderRow; rated: boolean }): JSX.Element {
  const t = (): Text => keizerTableText[props.language]
  return (
    <>
      <tr data-player={props.row.id} id={props.anchored ? props.row.id : undefined}>
        <td class="numeric slim">{props.row.rank}</td>
        <th scope="row">
          <PlaysFor id={props.row.id} filter={props.filter}>
            <Show when={props.row.title}>
              <span class="muted small">{props.row.title} </span>
            </Show>
            <a href={props.links.player(props.row.id)}>{props.row.name}</a>
            <Show when={props.row.status === 'withdrawn'}>
              {' '}
              <span class="badge">{t().withdrawn}</span>
            </Show>
          </PlaysFor>
        </th>
        {props.rated && <td class="numeric slim muted wide-only">{props.row.rating}</td>}
        <td class="numeric slim muted wide-only">{`+${props.row.wins} =${props.row.draws} −${props.row.losses}`}</td>
        <td class="numeric slim">{formatFraction(props.row.value, props.ladder.notation)}</td>
        <td class="numeric slim keizer-total">
          <details>
            <summary title={t().totalOf({ name: props.row.name })}>{props.row.score}</summary>
          </details>
        </td>
      </tr>
      <tr class="keizer-rounds">
        <td colSpan={props.rated ? 6 : 5}>
          <KeizerWorking ladder={props.ladder} row={props.row} language={props.language} />
        </td>
      </tr>
    </>
  )
}

export function KeizerTableView(props: KeizerTableProps): JSX.Element {
  const t = (): Text => keizerTableText[props.language]
  // Keyed by player, so that an open total stays open when a result comes in.
  const rows = createMemo(() => new Map(rowsChosen(props.ladder.rows, props).map((row) => [row.id, row])))
  const rated = createMemo(() => hasRatings(props.ladder.rows, props))
  return (
    <div class="stack tight">
      <Show when={props.ladder.unfinishedGames > 0}>
        <p class="notice" data-tone="warning">
          {t().unfinished({ games: props.ladder.unfinishedGames })}
        </p>
      </Show>
      <Show when={rows().size > 0} fallback={<Nobody filter={props.filter} language={props.language} />}>
        <div class="table-frame">
          <table class="table keizer-table" aria-label={t().caption}>
            <thead>
              <tr>
                <th class="numeric">{t().place}</th>
                <th>{t().player}</th>
                <Show when={rated()}>
                  <th class="numeric wide-only">{t().rating}</th>
                </Show>
                <th class="numeric wide-only" title={t().record} aria-label={t().record}>
                  {t().recordShort}
                </th>
                <th class="numeric">{t().value}</th>
                <th class="numeric">{t().total}</th>
              </tr>
            </thead>
            <tbody>
              <For each={[...rows().keys()]}>
                {(player) => (
                  <Show when={rows().get(player)}>
                    {(row) => <PlayerRows {...props} row={row()} rated={rated()} />}
                  </Show>
                )}
              </For>
            </tbody>
          </table>
        </div>
        <p class="muted small screen-only">{t().how}</p>
      </Show>
    </div>
  )
}
