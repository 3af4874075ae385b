import { createMemo, For, type JSX, Show } from 'solid-js'
import type { PlayerId } from '../../../core/model'
import { formatFraction } from '../../../core/standings/keizer/fraction'
import type { KeizerRow, KeizerTable } from '../../../core/standings/keizer/table'
import type { Language } from '../../../locales/languages'
import { KeizerWorking } from './KeizerWorking'
import { keizerTableText } from './text'

type Text = (typeof keizerTableText)['en']

export interface KeizerTableProps {
  table: KeizerTable
  language: Language
  /** The address of a player's own page, if there is one. */
  playerHref?: (player: PlayerId) => string
}

/** The second row shows while the total's `details` is open, by a rule in keizer.css, so no script is needed. */
function PlayerRows(props: KeizerTableProps & { row: KeizerRow }): JSX.Element {
  const t = (): Text => keizerTableText[props.language]
  return (
    <>
      <tr data-player={props.row.player}>
        <td class="numeric slim">{props.row.place}</td>
        <th scope="row">
          <Show when={props.row.title}>
            <span class="muted small">{props.row.title} </span>
          </Show>
          <Show when={props.playerHref?.(props.row.player)} fallback={props.row.name}>
            {(href) => <a href={href()}>{props.row.name}</a>}
          </Show>
          <Show when={props.row.withdrawn}>
            {' '}
            <span class="badge">{t().withdrawn}</span>
          </Show>
        </th>
        <td class="numeric slim muted wide-only">{props.row.rating}</td>
        <td class="numeric slim muted wide-only">{`+${props.row.wins} =${props.row.draws} −${props.row.losses}`}</td>
        <td class="numeric slim">{formatFraction(props.row.value, props.table.notation)}</td>
        <td class="numeric slim keizer-total">
          <details>
            <summary title={t().totalOf(props.row.name)}>
              {formatFraction(props.row.total, props.table.notation)}
            </summary>
          </details>
        </td>
      </tr>
      <tr class="keizer-rounds">
        <td colSpan={6}>
          <KeizerWorking
            row={props.row}
            addOwnValue={props.table.addOwnValue}
            notation={props.table.notation}
            language={props.language}
          />
        </td>
      </tr>
    </>
  )
}

/** A pure view, for the organiser's app and for server-rendered pages. Needs keizer.css. */
export function KeizerTableView(props: KeizerTableProps): JSX.Element {
  const t = (): Text => keizerTableText[props.language]
  // Keyed by player, so that an open total stays open when a result comes in.
  const rows = createMemo(() => new Map(props.table.rows.map((row) => [row.player, row])))
  return (
    <div class="stack tight">
      <Show when={props.table.unfinishedGames > 0}>
        <p class="notice" data-tone="warning">
          {t().unfinished(props.table.unfinishedGames)}
        </p>
      </Show>
      <div class="table-frame">
        <table class="table keizer-table" aria-label={t().caption}>
          <thead>
            <tr>
              <th class="numeric">{t().place}</th>
              <th>{t().player}</th>
              <th class="numeric wide-only">{t().rating}</th>
              <th class="numeric wide-only" title={t().record} aria-label={t().record}>
                {t().recordShort}
              </th>
              <th class="numeric">{t().value}</th>
              <th class="numeric">{t().total}</th>
            </tr>
          </thead>
          <tbody>
            <For each={[...rows().keys()]}>
              {(player) => <Show when={rows().get(player)}>{(row) => <PlayerRows {...props} row={row()} />}</Show>}
            </For>
          </tbody>
        </table>
      </div>
      <p class="muted small screen-only">{t().how}</p>
    </div>
  )
}
