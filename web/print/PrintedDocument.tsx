import { For, type JSX } from 'solid-js'
import { crosstableGrids, standingsGrids } from '../../core/formats/grids'
import { NameCards, PostponedNotices, ResultCards } from './Cards'
import type { DocumentName } from './documents'
import { MatchSheets, ScoreSheets } from './Forms'
import type { CardOrder } from './imposition'
import type { Job } from './job'
import { PaperTable } from './PaperTable'
import { PlayerCards } from './PlayerCards'
import { byNameTable, gridTable, type PrintedTable, pairingsTable, playersTable } from './tables'
import { boardPrizesTable, rostersTable } from './team-tables'

export interface Choices {
  readonly name: DocumentName
  readonly round: number
  readonly absentees: boolean
  readonly cards: CardOrder
  /** For the QR code; undefined for none. */
  readonly address: string | undefined
}

/** Undefined for a round that is not paired. */
export function printedDocument(job: Job, { name, round: number, absentees, cards, address }: Choices): JSX.Element {
  const { tournament, language, text } = job
  const round = tournament.rounds[number - 1]
  const tables = (...all: PrintedTable[]): JSX.Element => (
    <For each={all}>{(table) => <PaperTable job={job} table={table} address={address} />}</For>
  )
  switch (name) {
    case 'pairings':
      return round && tables(pairingsTable(job, round, absentees))
    case 'by-name':
      return round && tables(byNameTable(job, round, absentees))
    case 'result-cards':
      return round && <ResultCards job={job} round={round} order={cards} />
    case 'match-sheets':
      return round && <MatchSheets job={job} round={round} />
    case 'score-sheets':
      return round && <ScoreSheets job={job} round={round} />
    case 'postponed':
      return <PostponedNotices job={job} />
    case 'standings':
    case 'crosstable': {
      const grids = (name === 'standings' ? standingsGrids : crosstableGrids)(tournament, {
        language,
        afterRound: number,
        onPaper: true,
      })
      return (
        <For each={grids}>
          {(grid) => (
            <PaperTable
              job={job}
              table={gridTable(job, text.documents[name].name, grid)}
              notes={grid.notes}
              address={address}
            />
          )}
        </For>
      )
    }
    case 'board-prizes':
      return tables(boardPrizesTable(job))
    case 'players':
      return tables(playersTable(job))
    case 'rosters':
      return tables(rostersTable(job))
    case 'name-cards':
      return <NameCards job={job} />
    case 'player-cards':
      return <PlayerCards job={job} />
  }
}
