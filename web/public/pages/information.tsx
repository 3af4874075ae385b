import { type JSX, Show } from 'solid-js'
import { informationText } from '#locales/information'
import type { AnnouncedSection } from '../../../core/public/information'
import { EventFrame } from '../frame/EventFrame'
import { RoundChange } from '../frame/OtherRound'
import { renderCalendar } from '../information/calendar'
import { InformationView } from '../information/InformationView'
import { FindPlayer, FollowedPlayers } from '../players/Follow'
import { type Rendered, renderHtml } from '../render'
import { useVisit, type Visit } from '../visit'
import type { PublicPage } from './page'

const alone = ({ event, params }: Visit): AnnouncedSection[] => [{ slug: params.slug ?? '', label: '', event }]

/** Whoever has scanned the poster in the hall must know that the boards will come here. */
function BeforeRoundOne(): JSX.Element {
  const { event, text, links, language } = useVisit()
  return (
    <>
      <RoundChange />
      <FollowedPlayers />
      <Show when={event.players.length > 0}>
        <FindPlayer />
        <p class="notice before-round-one screen-only">
          <span>
            {text.noPairings} {text.appearsHere}
          </span>
          <a href={links.players}>{informationText[language].entered({ count: event.players.length })}</a>
        </p>
      </Show>
    </>
  )
}

export function renderInformation(visit: Visit, { isHome }: { isHome: boolean }): Rendered {
  return renderHtml(visit, () => (
    <EventFrame section="information" title={isHome ? undefined : informationText[visit.language].title}>
      <Show when={isHome}>
        <BeforeRoundOne />
      </Show>
      <InformationView sections={alone(visit)} calendar={visit.links.calendar} />
    </EventFrame>
  ))
}

function renderLogo({ event: { logo } }: Visit): Rendered | null {
  return logo === null ? null : { status: 200, type: 'image/png', body: logo.slice(logo.indexOf(',') + 1) }
}

export const informationPages: PublicPage[] = [
  { path: '/information', render: (visit) => renderInformation(visit, { isHome: false }) },
  {
    path: '/calendar.ics',
    render: (visit) =>
      renderCalendar(visit, { name: visit.event.settings.name, home: visit.links.home, sections: alone(visit) }),
  },
  { path: '/logo.png', render: renderLogo },
]
