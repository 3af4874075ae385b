import { type JSX, Show } from 'solid-js'
import { publicStandingsText } from '#locales/public-standings'
import type { ChosenTable } from '../../../core/public/table-choice'
import { isTeamEvent } from '../../../core/systems/traits'
import { unknownAmong } from '../../../core/views/affiliations'
import { EmbedFrame, EventFrame } from '../frame/EventFrame'
import { NewerStandings } from '../frame/OtherRound'
import { affiliationsIn } from '../links'
import { PART_QUERY } from '../long-tables/address'
import { rowsIn } from '../long-tables/cut'
import { PartLinks } from '../long-tables/PartLinks'
import { renderInParts, type Served } from '../long-tables/render'
import { FindPlayer } from '../players/Follow'
import { renderHtml } from '../render'
import { BoardResultsView } from '../standings'
import type { Visit } from '../visit'
import { dotted } from '../wording'
import { type PublicPage, ROUND } from './page'
import { chosenIn, Filters, type Kind, NoTable, roundIn, tablesOf, titleOf } from './standings-choice'
import { longBoardResults, longRankings, Tables } from './standings-tables'

const LEADERS_IN_PREVIEW = 3

function leadersOf(visit: Visit, chosen: ChosenTable): string {
  const rows = tablesOf(visit, chosen)[0]?.rows.filter(chosen.filter.has) ?? []
  return dotted(...rows.slice(0, LEADERS_IN_PREVIEW).map(({ rank, name }) => rank && `${rank}. ${name}`))
}

function renderTable(visit: Visit, kind: Kind): Served {
  const { text, links, url } = visit
  const chosen = chosenIn(visit)
  if (!chosen) {
    const waiting = (): JSX.Element => (
      <EventFrame section={kind} title={text[kind]}>
        <NoTable kind={kind} />
      </EventFrame>
    )
    const namesTable = visit.params.round || url.searchParams.has('category')
    return renderHtml(visit, waiting, namesTable || unknownAmong(visit.event, affiliationsIn(url)) ? 404 : 200)
  }
  const title = titleOf(visit, { kind, chosen })
  const tables = longRankings(visit, { kind, chosen })
  const hasBoardResults = kind === 'crosstable' && isTeamEvent(visit.event.settings)
  const boards = hasBoardResults ? longBoardResults(visit, chosen) : []
  return renderInParts(visit, [...tables, ...boards], (parted) => {
    const { part, parts } = parted
    const shownBoards = boards
      .filter((each) => part.has(each))
      .map((each) => ({ board: each.board, rows: rowsIn(each.rows, part.get(each)) }))
    return (
      <EventFrame section={kind} title={title} description={leadersOf(visit, chosen)}>
        <NewerStandings
          asked={roundIn(visit)}
          href={links.table(kind, { category: chosen.category?.id, ...affiliationsIn(url) })}
        />
        <Show when={parts.length > 1}>
          <FindPlayer />
        </Show>
        <Filters kind={kind} chosen={chosen} />
        <h2>{title}</h2>
        <PartLinks of={parted}>
          <Tables kind={kind} chosen={chosen} rankings={tables} part={part} />
          <Show when={hasBoardResults && (shownBoards.length > 0 || parts.length === 1)}>
            <h2>{publicStandingsText[visit.language].byBoard}</h2>
            <BoardResultsView boards={shownBoards} language={visit.language} />
          </Show>
        </PartLinks>
      </EventFrame>
    )
  })
}

function renderEmbedded(visit: Visit): Served {
  const chosen = chosenIn(visit)
  const tables = chosen ? longRankings(visit, { kind: 'standings', chosen }) : []
  return renderInParts(visit, tables, (parted) => (
    <EmbedFrame title={visit.text.standings}>
      <Show when={chosen} keyed fallback={<NoTable kind="standings" />}>
        {(shown) => (
          <>
            <h2>{titleOf(visit, { kind: 'standings', chosen: shown })}</h2>
            <PartLinks of={parted} embedded>
              <Tables kind="standings" chosen={shown} rankings={tables} part={parted.part} />
            </PartLinks>
          </>
        )}
      </Show>
    </EmbedFrame>
  ))
}

const filtered = { query: ['category', ...PART_QUERY], byAffiliation: true }

export const standingsPages: PublicPage[] = [
  { path: `/standings/${ROUND}?`, ...filtered, render: (visit) => renderTable(visit, 'standings') },
  { path: `/crosstable/${ROUND}?`, ...filtered, render: (visit) => renderTable(visit, 'crosstable') },
  { path: '/embed/standings', ...filtered, embeddable: true, render: renderEmbedded },
]
