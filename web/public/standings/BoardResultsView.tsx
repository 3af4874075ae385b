import { Index, type JSX, Show } from 'solid-js'
import { type PublicStandingsText, publicStandingsText } from '#locales/public-standings'
import { formatPoints } from '../../../core/model/points'
import { titled } from '../../../core/text/names'
import type { BoardResults } from '../../../core/views/board-results'
import type { Language } from '../../../locales/languages'

function BoardTable(props: { results: BoardResults; language: Language }): JSX.Element {
  const t = (): PublicStandingsText => publicStandingsText[props.language]
  return (
    <div class="table-frame">
      <table class="table board-results" aria-label={t().board({ board: props.results.board })}>
        <thead>
          <tr>
            <th scope="col" class="numeric">
              {t().placeShort}
            </th>
            <th scope="col">{t().board({ board: props.results.board })}</th>
            <th scope="col" class="numeric">
              {t().points}
            </th>
            <th scope="col" class="numeric">
              %
            </th>
          </tr>
        </thead>
        <tbody>
          <Index each={props.results.rows}>
            {(row) => (
              <tr>
                <td class="numeric slim">{row().rank}</td>
                <th scope="row">
                  {titled(row().player)} <span class="muted small">{row().team?.name}</span>
                </th>
                <td class="numeric slim">
                  <b>{formatPoints(row().points)}</b> / {row().games}
                </td>
                <td class="numeric slim muted">{row().percentage}</td>
              </tr>
            )}
          </Index>
        </tbody>
      </table>
    </div>
  )
}

/** A team event's players by board, for the board prizes. */
export function BoardResultsView(props: { boards: readonly BoardResults[]; language: Language }): JSX.Element {
  const t = (): PublicStandingsText => publicStandingsText[props.language]
  return (
    <Show when={props.boards.length > 0} fallback={<p class="card muted">{t().noBoardGames}</p>}>
      <div class="stack tight">
        <p class="muted small">{t().byBoardRule}</p>
        <div class="board-tables">
          <Index each={props.boards}>{(results) => <BoardTable results={results()} language={props.language} />}</Index>
        </div>
      </div>
    </Show>
  )
}
