import { type JSX, untrack } from 'solid-js'
import { shownDays } from '../../../core/public/information'
import { listingOf } from '../../../core/public/listing'
import { SectionLinks } from '../frame/SectionLinks'
import { SiteFrame } from '../frame/SiteFrame'
import { festivalPath } from '../links'
import type { FestivalVisit } from '../visit'
import { daysOf, dotted } from '../wording'

interface FestivalFrameProps {
  visit: FestivalVisit
  /** Before the festival's name, in the tab and the link preview. */
  title?: string
  children: JSX.Element
}

export function FestivalFrame(props: FestivalFrameProps): JSX.Element {
  const { festival, revision, isListed, names, sections, text, language, url } = untrack(() => props.visit)
  const listings = sections.map(({ event }) => listingOf(event))
  const cities = new Set(listings.map(({ city }) => city).filter(Boolean))
  const span = shownDays(sections.map(({ event }) => event))
  const whereAndWhen = dotted(cities.size === 1 && [...cities][0], daysOf(span, language))
  const count = listings.reduce((sum, { playerCount }) => sum + playerCount, 0)
  return (
    <SiteFrame
      heading={festival.name}
      title={dotted(props.title, festival.name)}
      description={dotted(
        whereAndWhen,
        text.festival.sectionCount({ count: names.length }),
        text.playerCount({ count }),
      )}
      indexed={isListed && !url.search}
      live={{ festival: festivalPath(festival.slug), revision }}
      masthead={
        <>
          <p class="masthead-facts">
            {whereAndWhen}
            <span class="live-mark screen-only">{text.live}</span>
          </p>
          <SectionLinks festival={festival} sections={names} shown={sections} />
        </>
      }
    >
      {props.children}
    </SiteFrame>
  )
}
