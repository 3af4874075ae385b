import { For, type JSX, Show } from 'solid-js'
import { publicStandingsText } from '#locales/public-standings'
import type { ParticipantId } from '../../../core/model'
import type { ChosenTable } from '../../../core/public/table-choice'
import type { Ranking } from '../../../core/standings/ranking'
import { type BoardResults, boardResults, boardResultsPassing } from '../../../core/views/board-results'
import type { LongTable, Part } from '../long-tables/cut'
import { linesOf, sectionName } from '../long-tables/names'
import { CrosstableView, type StandingsLinks, StandingsView } from '../standings'
import { workingAnchor } from '../standings/view'
import { useVisit, type Visit } from '../visit'
import { earlierRound, type TableProps, tablesOf } from './standings-choice'

/** The chosen standings or crosstable, as tables that can be cut into parts. */

/** Rounds times tie-breaks. A card with more may come in parts, so a link to a working says which one it wants. */
const WORKING_LINES_ON_ANY_CARD = 100

interface LongRanking extends LongTable {
  readonly ranking: Ranking
  /** The name of its category, on a page with a table for each. */
  readonly heading: string | false
}

/** A team's row is its players' too. */
function withRoster({ event }: Visit): (id: ParticipantId) => ParticipantId[] {
  const rosters = new Map<ParticipantId, readonly ParticipantId[]>(event.teams.map(({ id, roster }) => [id, roster]))
  return (id) => [id, ...(rosters.get(id) ?? [])]
}

export function longRankings(visit: Visit, { kind, chosen }: TableProps): LongRanking[] {
  const { event, text, language } = visit
  const whoIsIn = withRoster(visit)
  return tablesOf(visit, chosen).map((ranking) => {
    const rows = [...ranking.rows, ...(kind === 'crosstable' ? ranking.expelled : [])].filter(chosen.filter.has)
    const heading =
      event.settings.pairByCategory &&
      !chosen.category &&
      (ranking.category?.name ?? publicStandingsText[language].noCategory)
    return {
      ranking,
      heading,
      rowCount: rows.length,
      // Not by places: hundreds may share one.
      nameOf: (span) =>
        heading ? sectionName(heading, span, rows.length) : { subject: text.parts.rows, range: linesOf(span) },
      whoIsIn: (row) => rows.slice(row, row + 1).flatMap(({ id }) => whoIsIn(id)),
      anchorOf: (row) => rows[row]?.id,
    }
  })
}

export function longBoardResults({ event, language }: Visit, chosen: ChosenTable): (LongTable & BoardResults)[] {
  return boardResultsPassing(boardResults(event, chosen.afterRound), chosen.filter).map(({ board, rows }) => ({
    board,
    rows,
    rowCount: rows.length,
    nameOf: (span) => sectionName(publicStandingsText[language].board({ board }), span, rows.length),
  }))
}

function cardLinks(visit: Visit, chosen: ChosenTable): StandingsLinks {
  const { event, links, url } = visit
  const round = earlierRound(visit, chosen)
  const hasLongCards = chosen.afterRound * event.settings.tieBreaks.length > WORKING_LINES_ON_ANY_CARD
  // Every value is a link, so these are relative, which saves a fifth of the page.
  const upToHome = '../'.repeat(url.pathname.slice(links.home.length).split('/').length - 2)
  const player = (id: ParticipantId): string => links.player(id, round)
  function working(id: ParticipantId, column: number): string {
    const card = upToHome + player(id).slice(links.home.length + 1)
    return hasLongCards ? `${card}${round ? '&' : '?'}at=${workingAnchor(column)}` : card
  }
  return { player, working }
}

export function Tables(props: TableProps & { rankings: readonly LongRanking[]; part: Part }): JSX.Element {
  const visit = useVisit()
  const { language, rankingParts } = visit
  const whoIsIn = withRoster(visit)
  return (
    <For each={props.rankings.filter((each) => props.part.has(each))}>
      {(each) => {
        const links = cardLinks(visit, props.chosen)
        const shown = {
          table: each.ranking,
          filter: props.chosen.filter,
          span: props.part.get(each),
          anchored: true,
          whoIsIn,
          language,
          links,
        }
        return (
          <>
            <Show when={each.heading}>
              <h3>{each.heading}</h3>
            </Show>
            <Show
              when={props.kind === 'crosstable'}
              fallback={<StandingsView {...shown} rankingParts={rankingParts} />}
            >
              <CrosstableView {...shown} />
            </Show>
          </>
        )
      }}
    </For>
  )
}
