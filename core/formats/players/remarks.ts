import { isPrefix } from './looks'
import { type Has, hasAnyIn, wordingOf } from './words'

/** Texts that stand where a name would, and are none. */

const MOST_WORDS = 7

/** A comment, a label with its value, an address, a date, or "page 1 of 3". */
const NOT_IN_NAMES = /^(\/\/|#|--|\* )|[:©!@]|www\.|\d[./-]\d\d?[./-]\d|\d ?(\/|of|van|von|sur|de) ?\d/i

function read(text: string): { has: Has; isAllKnown: boolean } {
  const { meanings, unknown } = wordingOf(text)
  return {
    has: hasAnyIn(meanings),
    isAllKnown: unknown.every((word) => /^(\d+|.)$/.test(word)),
  }
}

/** "Total entries: 2", "Average rating", "Number of players" and "24 players", but not Peter Sum. */
export function isTotal(text: string): boolean {
  const { has, isAllKnown } = read(text)
  if (!isAllKnown) return /[:=]|\d$/.test(text) && read(text.split(/[ :]/, 1)[0] ?? '').has('total')
  const isCount = /^\d+ /.test(text) || (has('number') && !/,|\d$/.test(text))
  return has('total') ? !/, \p{L}\.?$/u.test(text) : isCount && has('player', 'entries', 'team')
}

/** "Youth Open", "Under 12" or "Waiting list": every word is known, so it is no name whatever stands beside it. */
export function isLabel(text: string): boolean {
  const { has, isAllKnown } = read(text)
  return /^[UO]-?\d\d+$/.test(text) || (isAllKnown && !text.includes(',') && has('event', 'section', 'entries'))
}

export type EntryStatus = 'waiting' | 'withdrawn'

/** "Waiting list", "Cancelled" or "Liste d'attente", as a line above players or in a column of their own. */
export function statusIn(text: string): EntryStatus | undefined {
  const { has, isAllKnown } = read(text.replace(/\(.*|\bd['’]|^on /gi, ''))
  return (['withdrawn', 'waiting'] as const).find((status) => isAllKnown && has(status))
}

/** A sentence, an address or the name of an event. */
export function isRemark(text: string): boolean {
  if (NOT_IN_NAMES.test(text) || isLabel(text) || isTotal(text) || statusIn(text)) return true
  const words = text.split(' ').filter((word) => /\p{L}{3}/u.test(word) && !isPrefix(word))
  if (words.length > MOST_WORDS || (words.length > 2 && /\p{Ll}{4}\.$/u.test(text))) return true
  const { has } = read(text)
  const couldBeAName = words.length <= 2 && !/\d/.test(text)
  return couldBeAName ? has('event') && !text.includes(',') : has('event', 'entries')
}
