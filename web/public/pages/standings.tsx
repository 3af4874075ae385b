import { For, type JSX, Show } from 'solid-js'
import { publicStandingsText } from '#locales/public-standings'
import type { ParticipantId } from '../../../core/model'
import { standingsRounds } from '../../../core/public/progress'
import { type ChosenTable, chosenTable } from '../../../core/public/table-choice'
import type { Ranking } from '../../../core/standings/ranking'
import { isTeamEvent } from '../../../core/systems/traits'
import { boardResults } from '../../../core/views/board-results'
import { rankedCategories, rankings } from '../../../core/views/ranking'
import { EmbedFrame, EventFrame } from '../frame/EventFrame'
import { NewerStandings, NotThere, type Signpost, toCurrentRound } from '../frame/OtherRound'
import { type Choice, Choices } from '../frame/parts'
import { type Rendered, renderHtml } from '../render'
import { BoardResultsView, CrosstableView, StandingsView } from '../standings'
import { useVisit, type Visit } from '../visit'
import { dotted } from '../wording'
import { type PublicPage, ROUND } from './page'

type Kind = 'standings' | 'crosstable'

interface TableProps {
  kind: Kind
  chosen: ChosenTable
}

const LEADERS_IN_PREVIEW = 3

const tablesOf = ({ event }: Visit, { afterRound, category }: ChosenTable): Ranking[] =>
  rankings(event, { afterRound, category: category?.id })

/** Undefined for the latest standings, whose addresses name no round. */
const earlierRound = ({ event }: Visit, { afterRound }: ChosenTable): number | undefined =>
  afterRound === standingsRounds(event).at(-1) ? undefined : afterRound

function titleOf(visit: Visit, { kind, chosen }: TableProps): string {
  const { text, language } = visit
  if (kind === 'crosstable') return dotted(text.crosstableAfter({ round: chosen.afterRound }), chosen.category?.name)
  const isFinal = tablesOf(visit, chosen).every((table) => table.final)
  return dotted(
    isFinal ? publicStandingsText[language].final : text.standingsAfter({ round: chosen.afterRound }),
    chosen.category?.name,
  )
}

function leadersOf(visit: Visit, chosen: ChosenTable): string {
  const rows = tablesOf(visit, chosen)[0]?.rows ?? []
  return dotted(...rows.slice(0, LEADERS_IN_PREVIEW).map(({ rank, name }) => rank && `${rank}. ${name}`))
}

function Tables(props: TableProps): JSX.Element {
  const visit = useVisit()
  const { event, language, rankingParts } = visit
  const links = { player: (id: ParticipantId): string => visit.links.player(id, earlierRound(visit, props.chosen)) }
  return (
    <For each={tablesOf(visit, props.chosen)}>
      {(table) => (
        <>
          <Show when={event.settings.pairByCategory && !props.chosen.category}>
            <h3>{table.category?.name ?? publicStandingsText[language].noCategory}</h3>
          </Show>
          <Show
            when={props.kind === 'crosstable'}
            fallback={<StandingsView {...{ table, language, links, rankingParts }} />}
          >
            <CrosstableView {...{ table, language, links }} />
          </Show>
        </>
      )}
    </For>
  )
}

function Filters(props: TableProps): JSX.Element {
  const visit = useVisit()
  const { event, text, links } = visit
  const rounds = (): Choice[] =>
    standingsRounds(event).map((round) => ({
      label: String(round),
      name: text.round({ round }),
      href: links.table(props.kind, { round, category: props.chosen.category?.id }),
      current: round === props.chosen.afterRound,
    }))
  const categories = (): Choice[] =>
    [undefined, ...rankedCategories(event)].map((category) => ({
      label: category?.name ?? text.everyone,
      href: links.table(props.kind, { round: earlierRound(visit, props.chosen), category: category?.id }),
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
    </>
  )
}

const chosenIn = ({ event, params, url }: Visit): ChosenTable | null =>
  chosenTable(event, params.round, url.searchParams.get('category'))

const roundIn = ({ params }: Visit): number | undefined => (params.round ? Number(params.round) : undefined)

/** Says which part of the address has no table, and leads to the latest table that there is. */
function NoTable(props: { kind: Kind }): JSX.Element {
  const visit = useVisit()
  const { event, text, links, url } = visit
  const round = roundIn(visit)
  const inCategory = chosenTable(event, null, url.searchParams.get('category'))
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
          title={round && inCategory ? text.standingsNotOut({ round }) : text.noSuchCategory}
          round={round}
          awaited={inCategory !== null && (round ?? 0) > latest.afterRound}
          instead={[signpostTo(latest)]}
        />
      )}
    </Show>
  )
}

function renderTable(visit: Visit, kind: Kind): Rendered {
  const { text, links } = visit
  const chosen = chosenIn(visit)
  if (!chosen) {
    const waiting = (): JSX.Element => (
      <EventFrame section={kind} title={text[kind]}>
        <NoTable kind={kind} />
      </EventFrame>
    )
    return renderHtml(visit, waiting, visit.params.round || visit.url.search ? 404 : 200)
  }
  const title = titleOf(visit, { kind, chosen })
  return renderHtml(visit, () => (
    <EventFrame section={kind} title={title} description={leadersOf(visit, chosen)}>
      <NewerStandings asked={roundIn(visit)} href={links.table(kind, { category: chosen.category?.id })} />
      <Filters kind={kind} chosen={chosen} />
      <h2>{title}</h2>
      <Tables kind={kind} chosen={chosen} />
      <Show when={kind === 'crosstable' && isTeamEvent(visit.event.settings)}>
        <h2>{publicStandingsText[visit.language].byBoard}</h2>
        <BoardResultsView boards={boardResults(visit.event, chosen.afterRound)} language={visit.language} />
      </Show>
    </EventFrame>
  ))
}

function EmbeddedStandings(): JSX.Element {
  const visit = useVisit()
  return (
    <EmbedFrame title={visit.text.standings}>
      <Show when={chosenIn(visit)} keyed fallback={<NoTable kind="standings" />}>
        {(chosen) => (
          <>
            <h2>{titleOf(visit, { kind: 'standings', chosen })}</h2>
            <Tables kind="standings" chosen={chosen} />
          </>
        )}
      </Show>
    </EmbedFrame>
  )
}

const query = ['category']

export const standingsPages: PublicPage[] = [
  { path: `/standings/${ROUND}?`, query, render: (visit) => renderTable(visit, 'standings') },
  { path: `/crosstable/${ROUND}?`, query, render: (visit) => renderTable(visit, 'crosstable') },
  { path: '/embed/standings', query, embeddable: true, render: (visit) => renderHtml(visit, EmbeddedStandings) },
]
