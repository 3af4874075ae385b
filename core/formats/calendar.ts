export interface CalendarEvent {
  readonly uid: string
  /** A whole day as `YYYY-MM-DD`, or two instants in milliseconds. */
  readonly when: { readonly day: string } | { readonly start: number; readonly end: number }
  readonly summary: string
  readonly description: string
  readonly location?: string
  readonly url?: string
}

export interface Calendar {
  /** What a calendar program calls it when someone subscribes. */
  readonly name?: string
  /** In milliseconds. */
  readonly madeAt: number
  readonly events: readonly CalendarEvent[]
}

/** RFC 5545 3.3.11. */
const escaped = (value: string): string => value.replace(/[\\;,]/g, '\\$&').replace(/\r?\n|\r/g, '\\n')

const MAX_LINE_BYTES = 75

/** RFC 5545 3.1: a long line goes on after a space on the next, and never breaks inside a character. */
function folded(line: string): string {
  const { read } = new TextEncoder().encodeInto(line, new Uint8Array(MAX_LINE_BYTES))
  return read === line.length ? line : `${line.slice(0, read)}\r\n${folded(` ${line.slice(read)}`)}`
}

/** In UTC, which every program turns into its reader's time without needing the rules of a zone. */
const stamp = (instant: number): string => new Date(instant).toISOString().replace(/[-:]|\.\d+/g, '')

const eventLines = ({ uid, when, summary, description, location, url }: CalendarEvent, madeAt: number): string[] => [
  'BEGIN:VEVENT',
  `UID:${escaped(uid)}`,
  `DTSTAMP:${stamp(madeAt)}`,
  ...('day' in when
    ? [`DTSTART;VALUE=DATE:${when.day.replaceAll('-', '')}`]
    : [`DTSTART:${stamp(when.start)}`, `DTEND:${stamp(when.end)}`]),
  `SUMMARY:${escaped(summary)}`,
  `DESCRIPTION:${escaped(description)}`,
  ...(location ? [`LOCATION:${escaped(location)}`] : []),
  ...(url ? [`URL:${url}`] : []),
  'END:VEVENT',
]

export function calendarFile({ name, madeAt, events }: Calendar): string {
  const lines = [
    'BEGIN:VCALENDAR',
    'VERSION:2.0',
    'PRODID:-//Roundcall//EN',
    ...(name ? [`X-WR-CALNAME:${escaped(name)}`] : []),
    ...events.flatMap((event) => eventLines(event, madeAt)),
    'END:VCALENDAR',
  ]
  return lines.map((line) => `${folded(line)}\r\n`).join('')
}
