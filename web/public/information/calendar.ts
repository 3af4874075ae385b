import { informationText } from '#locales/information'
import { type CalendarEvent, calendarFile } from '../../../core/formats/calendar'
import type { AnnouncedSection } from '../../../core/public/information'
import { placeOf, type Session, sessionsOf } from '../../../core/public/sessions'
import { listOf } from '../../../core/text/lists'
import type { Rendered } from '../render'
import type { Site } from '../visit'
import { dotted } from '../wording'

interface Announced {
  readonly name: string
  /** The path of the page that each item leads to. */
  readonly home: string
  readonly sections: readonly AnnouncedSection[]
}

/** Null while no date is confirmed, since a calendar must have an item. */
export function renderCalendar({ language, url }: Site, { name, home, sections: all }: Announced): Rendered | null {
  const address = new URL(home, url).href
  const eventOf = ({ rounds, when, sections }: Session): CalendarEvent => ({
    // It leaves out the date, so that a round that is moved replaces its old self in the reader's calendar.
    uid: `${sections[0].slug}-round-${rounds[0]}@${url.hostname}`,
    when,
    summary: dotted(
      name,
      sections.length < all.length && sections.map(({ label }) => label).join(', '),
      informationText[language].rounds({ count: rounds.length, rounds: listOf(language, rounds) }),
    ),
    description: address,
    location: placeOf(sections[0].event).join(', '),
    url: address,
  })
  const events = sessionsOf(all).map(eventOf)
  if (events.length === 0) return null
  return { status: 200, type: 'text/calendar', body: calendarFile({ name, madeAt: Date.now(), events }) }
}
