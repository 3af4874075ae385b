import type { EventDetails } from '../../model'
import type { Warn } from '../findings'
import type { SwarFile } from './file'

/**
 * SWAR's lists for standard, rapid and blitz games, as far as versions 5 and 6 agree. They are written as in a TRF, but
 * in minutes. The two public descriptions of the fourth standard one make no sense, so it has a question mark.
 */
const LISTS = [
  '40/105:15 40/120:15+30 40/120:30 ? 120 150 60 60+30 65 75+30 40/90+30:15+30 40/90+30:30+30 90+30',
  '10+10 10+15 10+5 11 12 13+3 13+5 15 15+10 15+15 15+5 20 20+10 20+15 20+5 25 25+10 25+15 25+5 30 45 8+4',
  '3+2 3+3 4+2 4+3 5 5+2 5+3 6+2 6+3 7+2 7+3 8+2 10',
].map((list) => list.split(' '))

const MINUTES = /(?<![+\d])\d+(?![\d/])/g

type TimeControl = Pick<EventDetails, 'timeControl' | 'timeControlCode'>

const fromList = (listed: string): TimeControl => ({
  timeControl: listed
    .replace(MINUTES, '$& min')
    .replace(/\+(\d+)/g, ' + $1 s')
    .replaceAll(':', ', '),
  timeControlCode: listed.replace(MINUTES, (minutes) => `${Number(minutes) * 60}`),
})

/** A typed text beside a choice from the list may be left over, and the lists of version 7 are not known. */
export function timeControlOf({ event, options, version }: SwarFile, warn: Warn): TimeControl {
  const { index, text } = event.timeControl
  const listed = LISTS[options.speed]?.[index]
  const read = listed && listed !== '?' && text === '' ? fromList(listed) : { timeControl: text, timeControlCode: '' }
  const isSure = text === '' ? read.timeControl !== '' && version < 700 : !listed
  if (!isSure) warn({ code: 'swar-time-control' })
  return read
}
