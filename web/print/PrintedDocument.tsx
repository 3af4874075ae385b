import { For, type JSX } from 'solid-js'
import { crosstableGrids, type GridOptions, standingsGrids } from '../../core/formats/grids'
import { type TableFilter, tableFilter } from '../../core/views/affiliations'
import type { PlayerOrder } from '../../core/views/player-list'
import { roundSheet } from '../../core/views/round-sheet'
import { NameCards, PostponedNotices, ResultCards } from './Cards'
import type { DocumentName } from './documents'
import { MatchSheets, ScoreSheets } from './Forms'
import type { CardOrder } from './imposition'
import { PaperTable } from './PaperTable'
import { PlayerCards } from './PlayerCards'
import { byNameTable, pairingsTable } from './round-tables'
import type { PrintSource } from './source'
import { gridTable, type PrintedTable, playersTable } from './tables'
import { boardPrizesTable, rostersTable } from './team-tables'

export interface Choices {
  readonly name: DocumentName
  readonly round: number
  readonly absentees: boolean
  readonly cards: CardOrder
  readonly order: PlayerOrder
  /** Whose rows a ranking has. */
  readonly only?: Pick<GridOptions, 'category' | 'club' | 'federation'>
  /** For the QR code; undefined for none. */
  readonly address: string | undefined
}

/** Undefined for a round that is not paired. */
export function printedDocument(
  source: PrintSource,
  { name, round: number, absentees, cards, order, only, address }: Choices,
): JSX.Element {
  const { tournament, language, text } = source
  const round = tournament.rounds[number - 1]
  const sheet = round && roundSheet(tournament, round)
  const tables = (...all: PrintedTable[]): JSX.Element => (
    <For each={all}>{(table) => <PaperTable source={source} table={table} address={address} />}</For>
  )
  const filter = (): TableFilter => tableFilter(tournament, only)
  switch (name) {
    case 'pairings':
      return sheet && tables(pairingsTable(source, sheet, absentees))
    case 'by-name':
      return sheet && tables(byNameTable(source, sheet, absentees))
    case 'result-cards':
      return sheet && <ResultCards source={source} sheet={sheet} order={cards} />
    case 'match-sheets':
      return sheet && <MatchSheets source={source} sheet={sheet} />
    case 'score-sheets':
      return sheet && <ScoreSheets source={source} sheet={sheet} />
    case 'postponed':
      return <PostponedNotices source={source} />
    case 'standings':
    case 'crosstable': {
      const grids = (name === 'standings' ? standingsGrids : crosstableGrids)(tournament, {
        ...only,
        language,
        afterRound: number,
        onPaper: true,
      })
      return (
        <For each={grids}>
          {(grid) => (
            <PaperTable
              source={source}
              table={gridTable(source, text.documents[name].name, grid, filter())}
              notes={grid.notes}
              address={address}
            />
          )}
        </For>
      )
    }
    case 'board-prizes':
      return tables(boardPrizesTable(source, filter()))
    case 'players':
      return tables(playersTable(source, order))
    case 'rosters':
      return tables(rostersTable(source))
    case 'name-cards':
      return <NameCards source={source} />
    case 'player-cards':
      return <PlayerCards source={source} />
  }
}
