import { For, type JSX, Show } from 'solid-js'
import { publicStandingsText } from '#locales/public-standings'
import type { ParticipantId } from '../../../core/model'
import { standingsRounds } from '../../../core/public/progress'
import { type ChosenTable, chosenTable } from '../../../core/public/table-choice'
import type { Ranking } from '../../../core/standings/ranking'
import { isTeamEvent } from '../../../core/systems/traits'
import { AFFILIATIONS, tablesPassing, unknownAmong } from '../../../core/views/affiliations'
import { type BoardResults, boardResults, boardResultsPassing } from '../../../core/views/board-results'
import { rankedCategories, rankings } from '../../../core/views/ranking'
import { AffiliationChoice } from '../frame/AffiliationChoice'
import { EmbedFrame, EventFrame } from '../frame/EventFrame'
import { NewerStandings, NotThere, type Signpost, toCurrentRound } from '../frame/OtherRound'
import { type Choice, Choices } from '../frame/parts'
import { affiliationsIn } from '../links'
import { PART_QUERY } from '../long-tables/address'
import { type LongTable, type Part, rowsIn } from '../long-tables/cut'
import { linesOf, sectionName } from '../long-tables/names'
import { PartLinks } from '../long-tables/PartLinks'
import { renderInParts, type Served } from '../long-tables/render'
import { FindPlayer } from '../players/Follow'
import { renderHtml } from '../render'
import { BoardResultsView, CrosstableView, type StandingsLinks, StandingsView } from '../standings'
import { workingAnchor } from '../standings/view'
import { useVisit, type Visit } from '../visit'
import { dotted } from '../wording'
import { type PublicPage, ROUND } from './page'

type Kind = 'standings' | 'crosstable'

interface TableProps {
  kind: Kind
  chosen: ChosenTable
}

const LEADERS_IN_PREVIEW = 3

/** Rounds times tie-breaks. A card with more may come in parts, so a link to a working says which one it wants. */
const WORKING_LINES_ON_ANY_CARD = 100

const tablesOf = ({ event }: Visit, { afterRound, category, filter }: ChosenTable): Ranking[] =>
  tablesPassing(rankings(event, { afterRound, category: category?.id }), filter)

/** Undefined for the latest standings, whose addresses name no round. */
const earlierRound = ({ event }: Visit, { afterRound }: ChosenTable): number | undefined =>
  afterRound === standingsRounds(event).at(-1) ? undefined : afterRound

function titleOf(visit: Visit, { kind, chosen }: TableProps): string {
  const { text, language } = visit
  const whose = dotted(chosen.category?.name, chosen.filter.name)
  if (kind === 'crosstable') return dotted(text.crosstableAfter({ round: chosen.afterRound }), whose)
  const isFinal = tablesOf(visit, chosen).every((table) => table.final)
  return dotted(
    isFinal ? publicStandingsText[language].final : text.standingsAfter({ round: chosen.afterRound }),
    whose,
  )
}

function leadersOf(visit: Visit, chosen: ChosenTable): string {
  const rows = tablesOf(visit, chosen)[0]?.rows.filter(chosen.filter.has) ?? []
  return dotted(...rows.slice(0, LEADERS_IN_PREVIEW).map(({ rank, name }) => rank && `${rank}. ${name}`))
}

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

function longRankings(visit: Visit, { kind, chosen }: TableProps): LongRanking[] {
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

function longBoardResults({ event, language }: Visit, chosen: ChosenTable): (LongTable & BoardResults)[] {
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

function Tables(props: TableProps & { rankings: readonly LongRanking[]; part: Part }): JSX.Element {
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

function Filters(props: TableProps): JSX.Element {
  const visit = useVisit()
  const { event, text, links, url } = visit
  const rounds = (): Choice[] =>
    standingsRounds(event).map((round) => ({
      label: String(round),
      name: text.round({ round }),
      href: links.table(props.kind, { round, category: props.chosen.category?.id, ...affiliationsIn(url) }),
      current: round === props.chosen.afterRound,
    }))
  const categories = (): Choice[] =>
    [undefined, ...rankedCategories(event)].map((category) => ({
      label: category?.name ?? text.everyone,
      href: links.table(props.kind, {
        round: earlierRound(visit, props.chosen),
        category: category?.id,
        ...affiliationsIn(url),
      }),
      current: category === props.chosen.category,
    }))
  return (
    <>
      <Show when={rounds().length > 1}>
        <Choices class="pills" label={text.rounds} choices={rounds()} />
      </Show>
      <Show when={categories().length > 1}>
        <Choices class="pills" label={text.categories} choices={categories()} />
      </Show>
      <div class="affiliation-choices">
        <For each={AFFILIATIONS}>
          {(kind) => <AffiliationChoice kind={kind} category={props.chosen.category?.id} />}
        </For>
      </div>
    </>
  )
}

const chosenIn = ({ event, params, url }: Visit): ChosenTable | null =>
  chosenTable(event, params.round, url.searchParams.get('category'), affiliationsIn(url))

const roundIn = ({ params }: Visit): number | undefined => (params.round ? Number(params.round) : undefined)

/** Says which part of the address has no table, and leads to the latest table that there is. */
function NoTable(props: { kind: Kind }): JSX.Element {
  const visit = useVisit()
  const { event, text, language, links, url } = visit
  const round = roundIn(visit)
  const unknown = unknownAmong(event, affiliationsIn(url))
  const inCategory = chosenTable(event, null, url.searchParams.get('category'))
  function missing(): string {
    if (unknown) return publicStandingsText[language].unknown[unknown]
    return round && inCategory ? text.standingsNotOut({ round }) : text.noSuchCategory
  }
  const signpostTo = (chosen: ChosenTable): Signpost => ({
    label: titleOf(visit, { kind: props.kind, chosen }),
    href: links.table(props.kind, { category: chosen.category?.id }),
  })
  return (
    <Show
      when={inCategory ?? chosenTable(event, null, null)}
      keyed
      fallback={
        <NotThere title={text.noStandings} round={round} awaited instead={[toCurrentRound(visit, links.round)]} />
      }
    >
      {(latest) => (
        <NotThere
          title={missing()}
          round={round}
          awaited={!unknown && inCategory !== null && (round ?? 0) > latest.afterRound}
          instead={[signpostTo(latest)]}
        />
      )}
    </Show>
  )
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
