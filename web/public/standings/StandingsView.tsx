import { createMemo, Index, type JSX, Show } from 'solid-js'
import { Dynamic } from 'solid-js/web'
import { type PublicStandingsText, publicStandingsText } from '#locales/public-standings'
import { rankingText } from '#locales/ranking'
import type { ParticipantId } from '../../../core/model'
import { formatPoints } from '../../../core/model/points'
import type { RankingRow } from '../../../core/standings/ranking'
import { formatDecimal } from '../../../core/standings/tie-breaks/working'
import { tieBreakName } from '../../../core/text/tie-breaks'
import { Nobody, NotFinal, PlaysFor, RowName, ScoreCells, ScoreHeadings, TableNotes, TieBreakLegend } from './parts'
import { hasRatings, partsOf, rowsChosen, type TableProps, type WithRankingParts, workingAnchor } from './view'

export interface StandingsViewProps extends TableProps {
  /** Shows a value's working on the spot. Without it, a value leads to its working on the player's card. */
  onOpenValue?: (id: ParticipantId, column: number) => void
}

/** Cells other than the rating and the score are styled by position, which keeps a table of a thousand rows light. */
function StandingsRow(props: {
  view: StandingsViewProps
  row: RankingRow
  rated: boolean
  aheadOn?: RankingRow['behindOn']
}): JSX.Element {
  const t = (): PublicStandingsText => publicStandingsText[props.view.language]
  function note(): string {
    const { extraPoints, overallRank, rank } = props.row
    const { table, language } = props.view
    const decisive = typeof props.aheadOn === 'number' && table.columns[props.aheadOn]
    const notes = [
      overallRank !== null && overallRank !== rank && t().overall({ place: overallRank }),
      extraPoints !== 0 && t().extraPoints({ points: formatPoints(extraPoints) }),
      decisive && t().aheadOn({ tieBreak: tieBreakName(decisive, language) }),
    ]
    return notes.filter(Boolean).join(' · ')
  }
  function addressOf(column: number): string {
    const { player, working = player } = props.view.links
    return `${working(props.row.id, column)}#${workingAnchor(column)}`
  }
  function open(event: MouseEvent, column: number): void {
    if (!props.view.onOpenValue || event.ctrlKey || event.metaKey) return
    event.preventDefault()
    props.view.onOpenValue(props.row.id, column)
  }
  return (
    <tr
      data-player={props.view.whoIsIn?.(props.row.id).join(' ') ?? props.row.id}
      id={props.view.anchored ? props.row.id : undefined}
    >
      <td>{props.row.rank}</td>
      <th scope="row">
        <PlaysFor id={props.row.id} filter={props.view.filter}>
          <RowName row={props.row} language={props.view.language} links={props.view.links} />
        </PlaysFor>
        <Show when={note()}>{(text) => <small>{text()}</small>}</Show>
      </th>
      {props.rated && <td class="rating">{props.row.rating}</td>}
      <ScoreCells table={props.view.table} score={<td class="score">{props.row.score}</td>}>
        <Index each={props.row.values}>
          {(value, column) => (
            <td data-decides={props.aheadOn === column ? '' : undefined}>
              <Show when={props.row.rank !== null}>
                <a href={addressOf(column)} onClick={(event) => open(event, column)}>
                  {formatDecimal(value()) || '–'}
                </a>
              </Show>
            </td>
          )}
        </Index>
      </ScoreCells>
      <Index each={props.row.figures}>{(figure) => <td>{figure().text}</td>}</Index>
    </tr>
  )
}

function PointsTable(props: StandingsViewProps): JSX.Element {
  const t = (): PublicStandingsText => publicStandingsText[props.language]
  const rows = createMemo(() => rowsChosen(props.table.rows, props))
  const rated = createMemo(() => hasRatings(props.table.rows, props))
  // A row is marked as ahead of the next one only if the filter shows that too.
  const aheadOn = createMemo(() => {
    const { rows: all } = props.table
    return new Map(all.slice(1).map((next, above) => [all[above], props.filter.has(next) ? next.behindOn : null]))
  })
  return (
    <div class="stack tight">
      <NotFinal table={props.table} language={props.language} />
      <Show when={rows().length > 0} fallback={<Nobody filter={props.filter} language={props.language} />}>
        <div class="table-frame standings-frame">
          <table class="table standings-table" aria-label={t().standings}>
            <thead>
              <tr>
                <th scope="col">
                  <abbr title={t().place}>{t().placeShort}</abbr>
                </th>
                <th scope="col">{props.table.teams ? t().team : t().player}</th>
                <Show when={rated()}>
                  <th scope="col" class="rating">
                    {t().rating}
                  </th>
                </Show>
                <ScoreHeadings table={props.table} language={props.language} />
                <Index each={props.table.figures}>
                  {(name) => <th scope="col">{rankingText[props.language].figures[name()]}</th>}
                </Index>
              </tr>
            </thead>
            <tbody>
              <Index each={rows()}>
                {(row) => <StandingsRow view={props} row={row()} rated={rated()} aheadOn={aheadOn().get(row())} />}
              </Index>
            </tbody>
          </table>
        </div>
        <TieBreakLegend table={props.table} language={props.language} />
        <Show when={props.table.columns.length > 0}>
          <p class="muted small screen-only">{t().howToOpen}</p>
        </Show>
      </Show>
    </div>
  )
}

export function StandingsView(props: StandingsViewProps & WithRankingParts): JSX.Element {
  return (
    <div class="stack tight">
      <Dynamic component={partsOf(props, props.table)?.Table ?? PointsTable} {...props} />
      <TableNotes table={props.table} filter={props.filter} language={props.language} />
    </div>
  )
}
