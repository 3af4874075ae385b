import { readBirthDate } from '../dates'
import type { Warn } from '../findings'
import { oneLine, readTitle } from '../person'
import type { SavedPlayer } from '../saved/event'
import type { Item } from './layout'

const TEXTS = { surname: 0, firstName: 1, title: 4, nationalId: 5, club: 9, federation: 10, ageGroup: 11, group: 12 }

const OFFSETS = {
  sex: 6,
  fideRating: 8,
  nationalRating: 10,
  birthDate: 14,
  fideId: 24,
  roundsMissed: 52,
  fixedTable: 54,
  kFactor: 58,
}

const textOf = ({ texts }: Item, field: keyof typeof TEXTS): string => oneLine(texts[TEXTS[field]] ?? '')

/** From `YYYYMMDD`, often with zeros for the month and day. Digits that are no date go on, to be named as left out. */
function birthDateFrom(digits: number): string {
  return readBirthDate(String(digits)) ?? String(digits)
}

function playerIn(item: Item): SavedPlayer {
  const { numbers } = item
  const text = (field: keyof typeof TEXTS): string => textOf(item, field)
  const figure = (field: keyof typeof OFFSETS): number | null => numbers.getUint16(OFFSETS[field], true) || null
  return {
    name: [text('surname').replace(/,$/, ''), text('firstName')].filter((part) => part !== '').join(', '),
    title: readTitle(text('title')),
    // Swiss-Manager marks women only.
    sex: numbers.getUint8(OFFSETS.sex) === 1 ? 'w' : 'm',
    federation: text('federation'),
    club: text('club'),
    birthDate: birthDateFrom(numbers.getUint32(OFFSETS.birthDate, true)),
    fideId: String(numbers.getUint32(OFFSETS.fideId, true) || ''),
    fideRating: figure('fideRating'),
    nationalId: text('nationalId').replace(/^0+$/, ''),
    nationalRating: figure('nationalRating'),
    kFactor: figure('kFactor'),
    fixedTable: String(figure('fixedTable') ?? ''),
    categories: [text('ageGroup')],
    group: text('group'),
  }
}

/** How many rounds had been paired when the player was entered. */
export const roundsMissedBy = ({ numbers }: Item): number => numbers.getUint16(OFFSETS.roundsMissed, true)

export function readPlayers(items: readonly Item[], warn: Warn): SavedPlayer[] {
  const national = items.map((item) => textOf(item, 'title')).filter((title) => title !== '' && !readTitle(title))
  const titles = [...new Set(national.map((title) => title.slice(0, 10)))].slice(0, 30)
  if (titles.length > 0) warn({ code: 'titles-left-out', titles })
  return items.map(playerIn)
}
