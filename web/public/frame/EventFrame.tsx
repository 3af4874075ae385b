import { type JSX, Show } from 'solid-js'
import { termsText } from '#locales/terms'
import { hasInformation, opensOnInformation, shownDays } from '../../../core/public/information'
import { listingOf } from '../../../core/public/listing'
import { publishedRounds } from '../../../core/public/progress'
import { withheldMark } from '../../../core/public/withheld'
import { hasFixedSchedule } from '../../../core/systems/traits'
import { useVisit, type Visit } from '../visit'
import { daysOf, dotted } from '../wording'
import { Document, type DocumentProps } from './Document'
import { type Choice, Choices, OfflineNotice } from './parts'
import { SectionLinks } from './SectionLinks'
import { SiteFrame } from './SiteFrame'

type Section = 'pairings' | 'schedule' | 'standings' | 'crosstable' | 'players' | 'information'

function tabs({ event, links, text }: Visit, current: Section): Choice[] {
  const isAnnouncing = opensOnInformation(event)
  const sections: [Section, string | false][] = [
    ['information', isAnnouncing && links.home],
    ['pairings', isAnnouncing ? links.byName : links.home],
    ['schedule', hasFixedSchedule(event.settings) && links.schedule],
    ['standings', links.table('standings')],
    ['crosstable', links.table('crosstable')],
    ['players', links.players],
    ['information', !isAnnouncing && hasInformation(event) && links.information],
  ]
  return sections.flatMap(([name, href]) => (href ? [{ label: text[name], href, current: name === current }] : []))
}

const liveOf = ({ event, links, revision }: Visit): DocumentProps['live'] => ({
  home: links.home,
  revision,
  rounds: publishedRounds(event).length,
  withheld: withheldMark(event),
})

interface EventFrameProps {
  section: Section
  /** Before the tournament's name, in the tab and the link preview. */
  title?: string
  description?: string
  children: JSX.Element
}

export function EventFrame(props: EventFrameProps): JSX.Element {
  const visit = useVisit()
  const { event, text, language } = visit
  const listing = listingOf(event)
  const whereAndWhen = dotted(listing.city, daysOf(shownDays([event]), language))
  const size = dotted(termsText[language].systems[listing.system], text.roundCount({ count: listing.roundCount }))
  const { timeControl, chiefArbiter } = event.settings.details
  return (
    <SiteFrame
      heading={listing.name}
      title={dotted(props.title, listing.name)}
      description={props.description ?? dotted(whereAndWhen, size, text.playerCount({ count: listing.playerCount }))}
      indexed={event.publishing.visibility === 'listed'}
      live={liveOf(visit)}
      above={visit.around && <SectionLinks {...visit.around} current={visit.links.home} />}
      masthead={
        <>
          <p class="masthead-facts">
            {whereAndWhen}
            <span class="live-mark screen-only">{text.live}</span>
          </p>
          <Choices class="tabs" label={text.sections} choices={tabs(visit, props.section)} />
        </>
      }
    >
      {props.children}
      <Show when={props.section !== 'information'}>
        <p class="muted small">
          {dotted(size, timeControl, chiefArbiter && text.chiefArbiter({ name: chiefArbiter }))}
        </p>
      </Show>
    </SiteFrame>
  )
}

/** A table alone, for a frame on a club's own site. */
export function EmbedFrame(props: { title: string; children: JSX.Element }): JSX.Element {
  const visit = useVisit()
  const { event, text, links } = visit
  const { name } = event.settings
  return (
    <Document title={dotted(props.title, name)} description={name} live={liveOf(visit)} embedded>
      <OfflineNotice />
      <main class="embed stack tight">
        <h1>{name}</h1>
        {props.children}
        <a href={links.home} class="small">
          {text.openFull}
        </a>
      </main>
    </Document>
  )
}
