import { createMemo, Index, type JSX, Show } from 'solid-js'
import { type PublicStandingsText, publicStandingsText } from '#locales/public-standings'
import { rankingText } from '#locales/ranking'
import { formatDecimal } from '../../../core/standings/tie-breaks/working'
import {
  type CrosstableCell,
  type CrosstableRow,
  cellsByOpponent,
  crosstable,
  formatCell,
  formatOutcome,
} from '../../../core/views/crosstable'
import { Nobody, NotFinal, RowName, ScoreCells, ScoreHeadings, TableNotes, TieBreakLegend } from './parts'
import { hasRatings, nameIn, rowsChosen, type TableProps } from './view'

function RoundCells(props: { view: TableProps; row: CrosstableRow }): JSX.Element {
  const t = (): PublicStandingsText => publicStandingsText[props.view.language]
  // Only a cell without a number needs words to explain it.
  const explanation = (cell: CrosstableCell): string | undefined =>
    cell.opponentNumber ? undefined : nameIn(props.view.table, cell.opponent) || t().kinds[cell.kind]
  return (
    <Index each={props.row.cells}>
      {(cell) => (
        <td class={cell().annulled ? 'annulled' : (cell().result ?? 'bye')} title={explanation(cell())}>
          {formatCell(cell(), t().colourLetters)}
        </td>
      )}
    </Index>
  )
}

function OpponentCells(props: { row: CrosstableRow; size: number }): JSX.Element {
  function look(games: readonly CrosstableCell[], index: number): string | undefined {
    if (index + 1 === props.row.number) return 'self'
    if (games.some((game) => game.annulled)) return 'annulled'
    return games.length === 1 ? (games[0]?.result ?? undefined) : undefined
  }
  return (
    <Index each={cellsByOpponent(props.row, props.size)}>
      {(games, index) => <td class={look(games(), index)}>{games().map(formatOutcome).join(' ')}</td>}
    </Index>
  )
}

export function CrosstableView(props: TableProps): JSX.Element {
  const t = (): PublicStandingsText => publicStandingsText[props.language]
  const shown = createMemo(() => crosstable(props.table))
  const rows = (): readonly CrosstableRow[] => shown().rows
  const rated = createMemo(() => hasRatings(rows(), props))
  const headings = (): number[] => Array.from({ length: shown().columnCount }, (_, index) => index + 1)
  function lonePoints(): string {
    const note = props.table.notes.cells
    return note ? rankingText[props.language].notes[note] : t().byeLegend
  }
  return (
    <div class="stack tight">
      <NotFinal table={props.table} language={props.language} />
      <Show when={rows().some(props.filter.has)} fallback={<Nobody filter={props.filter} language={props.language} />}>
        <section class="table-frame scrolls" tabindex="0" aria-label={t().crosstable}>
          <table class="table crosstable" data-grid={shown().isSquare ? '' : undefined} aria-label={t().crosstable}>
            <thead>
              <tr>
                <th scope="col" class="pinned">
                  <span>{t().number}</span> {props.table.teams ? t().team : t().player}
                </th>
                <Show when={rated()}>
                  <th scope="col" class="rating">
                    {t().rating}
                  </th>
                </Show>
                <Index each={headings()}>{(heading) => <th scope="col">{heading()}</th>}</Index>
                <ScoreHeadings table={props.table} language={props.language} />
                <th scope="col">{t().place}</th>
              </tr>
            </thead>
            <tbody>
              <Index each={rowsChosen(rows(), props)}>
                {(row) => (
                  <tr
                    data-player={props.whoIsIn?.(row().id).join(' ') ?? row().id}
                    id={props.anchored ? row().id : undefined}
                  >
                    <th scope="row" class="pinned">
                      <span>{row().number}</span> <RowName row={row()} language={props.language} links={props.links} />
                    </th>
                    {rated() && <td class="rating">{row().rating}</td>}
                    <Show when={shown().isSquare} fallback={<RoundCells view={props} row={row()} />}>
                      <OpponentCells row={row()} size={rows().length} />
                    </Show>
                    <ScoreCells table={props.table} score={<td class="score">{row().score}</td>}>
                      <Index each={row().values}>{(value) => <td>{formatDecimal(value())}</td>}</Index>
                    </ScoreCells>
                    <td>{row().rank}</td>
                  </tr>
                )}
              </Index>
            </tbody>
          </table>
        </section>
        <p class="muted small">
          {[
            !shown().isSquare && t().cellLegend,
            !shown().isSquare && lonePoints(),
            props.table.teams && t().teamLegend,
            t().signLegend,
            shown().hasOutsiders && t().outsideLegend,
          ]
            .filter(Boolean)
            .join(' ')}
        </p>
        <TieBreakLegend table={props.table} language={props.language} />
        <TableNotes table={props.table} filter={props.filter} language={props.language} />
      </Show>
    </div>
  )
}
