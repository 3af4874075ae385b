import { type JSX, type ParentProps, Show } from 'solid-js'
import { type Found, findInSections } from '../../../core/public/festival'
import { hasInformation } from '../../../core/public/information'
import { currentRound } from '../../../core/public/progress'
import { FestivalFrame } from '../festival/FestivalFrame'
import { FindInFestival, Hits } from '../festival/Search'
import { SectionList } from '../festival/SectionList'
import { renderCalendar } from '../information/calendar'
import { InformationView } from '../information/InformationView'
import { festivalPath } from '../links'
import { fits } from '../long-tables/render'
import { FollowedPlayers } from '../players/Follow'
import { type Rendered, renderHtml } from '../render'
import type { FestivalVisit } from '../visit'
import type { FestivalPage } from './page'

export const SEARCH_QUERY = ['q', 'page']

/** What the address searches for, if anything. */
export function searchOf({ url: { searchParams }, sections, language }: FestivalVisit): Found | undefined {
  const query = searchParams.get('q')
  const page = Number.parseInt(searchParams.get('page') ?? '', 10) || 1
  return query ? findInSections(sections, query, language, page) : undefined
}

const missingIn = ({ names, sections }: FestivalVisit): string[] =>
  names.flatMap(({ slug, label }) => (sections.some((section) => section.slug === slug) ? [] : label))

function Home(props: ParentProps<{ visit: FestivalVisit }>): JSX.Element {
  return (
    <FestivalFrame visit={props.visit}>
      <FollowedPlayers />
      <FindInFestival sections={props.visit.sections} action={festivalPath(props.visit.festival.slug)} />
      <Show when={missingIn(props.visit).join(', ')} keyed>
        {(sections) => (
          <p class="notice small" data-tone="warning" role="status">
            {props.visit.text.festival.missing({ sections })}
          </p>
        )}
      </Show>
      <div id="shown" class="stack" data-query={props.visit.url.search}>
        {props.children}
      </div>
    </FestivalFrame>
  )
}

/** Many sections with long texts of their own do not fit on one page. Each then leads to its own information. */
function withInformation(visit: FestivalVisit, view: (information?: JSX.Element) => JSX.Element): Rendered {
  const calendar = `${festivalPath(visit.festival.slug)}/calendar.ics`
  const whole = renderHtml(visit, () => view(<InformationView sections={visit.sections} calendar={calendar} />))
  return fits(whole) ? whole : renderHtml(visit, view)
}

function renderHome(visit: FestivalVisit): Rendered {
  const { sections, text, festival } = visit
  const found = searchOf(visit)
  if (found) {
    return renderHtml(visit, () => (
      <Home visit={visit}>
        <Hits found={found} />
      </Home>
    ))
  }
  const isAnnounced = sections.some(({ event }) => hasInformation(event))
  const link = (): JSX.Element => (
    <Show when={isAnnounced}>
      <p>
        <a class="button" href={`${festivalPath(festival.slug)}/information`}>
          {text.festival.toInformation}
        </a>
      </p>
    </Show>
  )
  const view = (information?: JSX.Element): JSX.Element => (
    <Home visit={visit}>
      <SectionList sections={sections} />
      {information ?? link()}
    </Home>
  )
  const hasBegun = sections.some(({ event }) => currentRound(event))
  return isAnnounced && !hasBegun && missingIn(visit).length === 0
    ? withInformation(visit, view)
    : renderHtml(visit, view)
}

const renderInformation = (visit: FestivalVisit): Rendered =>
  withInformation(visit, (information) => (
    <FestivalFrame visit={visit} title={visit.text.information}>
      <p class="screen-only">
        <a href={festivalPath(visit.festival.slug)}>{visit.text.festival.allSections}</a>
      </p>
      {information ?? <SectionList sections={visit.sections} withInformation />}
    </FestivalFrame>
  ))

export const FESTIVAL_PAGES: readonly FestivalPage[] = [
  { path: '', query: SEARCH_QUERY, showsPart: true, render: renderHome },
  { path: '/information', render: renderInformation },
  {
    path: '/calendar.ics',
    render: (visit) =>
      renderCalendar(visit, {
        name: visit.festival.name,
        home: festivalPath(visit.festival.slug),
        sections: visit.sections,
      }),
  },
]
