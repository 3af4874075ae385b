export interface AllDayEvent {
  readonly uid: string
  /** `YYYY-MM-DD`. */
  readonly day: string
  readonly summary: string
  readonly description: string
  /** An ISO instant. */
  readonly madeAt: string
}

/** RFC 5545 3.3.11. */
const escaped = (value: string): string => value.replace(/[\\;,]/g, '\\$&').replace(/\r?\n|\r/g, '\\n')

const MAX_LINE_BYTES = 75

/** RFC 5545 3.1: a long line goes on after a space on the next, and never breaks inside a character. */
function folded(line: string): string {
  const { read } = new TextEncoder().encodeInto(line, new Uint8Array(MAX_LINE_BYTES))
  return read === line.length ? line : `${line.slice(0, read)}\r\n${folded(` ${line.slice(read)}`)}`
}

export function calendarFile({ uid, day, summary, description, madeAt }: AllDayEvent): string {
  const lines = [
    'BEGIN:VCALENDAR',
    'VERSION:2.0',
    'PRODID:-//Roundcall//EN',
    'BEGIN:VEVENT',
    `UID:${escaped(uid)}`,
    `DTSTAMP:${madeAt.replace(/[-:]|\.\d+/g, '')}`,
    `DTSTART;VALUE=DATE:${day.replaceAll('-', '')}`,
    `SUMMARY:${escaped(summary)}`,
    `DESCRIPTION:${escaped(description)}`,
    'END:VEVENT',
    'END:VCALENDAR',
  ]
  return lines.map((line) => `${folded(line)}\r\n`).join('')
}
