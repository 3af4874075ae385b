import { createMemo, Index, type JSX, Show } from 'solid-js'
import { crosstable, formatCell, formatOutcome, gridCells } from '../../../core/standings/crosstable'
import { notesText } from '../../../core/standings/text/notes'
import { formatDecimal } from '../../../core/standings/tie-breaks/working'
import type { CrosstableCell, CrosstableRow } from '../../../core/standings/types'
import { NotFinal, PointsHeading, RowName, TableNotes, TieBreakHeadings, TieBreakLegend } from './parts'
import { type StandingsText, standingsText } from './text'
import { nameIn, type TableProps } from './view'

function RoundCells(props: { view: TableProps; row: CrosstableRow }): JSX.Element {
  const t = (): StandingsText => standingsText[props.view.language]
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

function GridCells(props: { row: CrosstableRow; size: number }): JSX.Element {
  function look(games: readonly CrosstableCell[], index: number): string | undefined {
    if (index + 1 === props.row.number) return 'self'
    if (games.some((game) => game.annulled)) return 'annulled'
    return games.length === 1 ? (games[0]?.result ?? undefined) : undefined
  }
  return (
    <Index each={gridCells(props.row, props.size)}>
      {(games, index) => <td class={look(games(), index)}>{games().map(formatOutcome).join(' ')}</td>}
    </Index>
  )
}

/** A Swiss has a column per round. A round robin has one per player, unless a filter has left opponents out. */
export function CrosstableView(props: TableProps & { roundRobin?: boolean }): JSX.Element {
  const t = (): StandingsText => standingsText[props.language]
  const rows = createMemo(() => crosstable(props.table))
  const outsiders = createMemo(() =>
    rows().some((row) => row.cells.some((cell) => cell.opponent && !cell.opponentNumber)),
  )
  const asGrid = (): boolean => !!props.roundRobin && !outsiders()
  const headings = (): number[] =>
    Array.from({ length: asGrid() ? rows().length : props.table.afterRound }, (_, index) => index + 1)
  return (
    <div class="stack tight">
      <NotFinal table={props.table} language={props.language} />
      <Show when={rows().length > 0} fallback={<p class="card muted">{t().nobody}</p>}>
        <section class="table-frame scrolls" tabindex="0" aria-label={t().crosstable}>
          <table
            class="table crosstable"
            data-teams={props.table.teams ? '' : undefined}
            data-grid={asGrid() ? '' : undefined}
            aria-label={t().crosstable}
          >
            <thead>
              <tr>
                <th scope="col" class="pinned">
                  <span>{t().number}</span> {props.table.teams ? t().team : t().player}
                </th>
                <th scope="col">{t().rating}</th>
                <Index each={headings()}>{(heading) => <th scope="col">{heading()}</th>}</Index>
                <PointsHeading table={props.table} language={props.language} />
                <TieBreakHeadings table={props.table} language={props.language} />
                <th scope="col">{t().place}</th>
              </tr>
            </thead>
            <tbody>
              <Index each={rows()}>
                {(row) => (
                  <tr data-player={row().id}>
                    <th scope="row" class="pinned">
                      <span>{row().number}</span> <RowName row={row()} language={props.language} links={props.links} />
                    </th>
                    <td>{row().rating}</td>
                    <Show when={asGrid()} fallback={<RoundCells view={props} row={row()} />}>
                      <GridCells row={row()} size={rows().length} />
                    </Show>
                    <td class="score">{row().score}</td>
                    <Index each={row().values}>{(value) => <td>{formatDecimal(value())}</td>}</Index>
                    <td>{row().rank}</td>
                  </tr>
                )}
              </Index>
            </tbody>
          </table>
        </section>
        <p class="muted small">
          {[
            !asGrid() && t().cellLegend,
            !asGrid() && (props.table.ladder ? notesText[props.language].ladderCells : t().byeLegend),
            props.table.teams && t().teamLegend,
            t().signLegend,
            outsiders() && t().outsideLegend,
          ]
            .filter(Boolean)
            .join(' ')}
        </p>
        <TieBreakLegend table={props.table} language={props.language} />
        <TableNotes table={props.table} language={props.language} />
      </Show>
    </div>
  )
}
