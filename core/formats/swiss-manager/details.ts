import type { EventDetails } from '../../model'
import { oneLine } from '../person'

/** The others hold remarks, contact details and paths on the arbiter's computer, and are never read. */
const TEXTS = { venue: 5, arbiters: 6, city: 10, timeControl: 14, federation: 20, chiefArbiter: 21, deputyChief: 35 }

/** An email address, or a phone number in its international form or after a word for it. A FIDE ID is neither. */
const CONTACT = /[^\s,;(<]{1,64}@[^\s,;)>]+|(\+|\b(tel|phone|mob|cell?|gsm|ph)[a-z]{0,8}[.: +]{1,4})\d[\d ()/-]{5,}\d/gi

/** These texts go on the public pages, and arbiters write their addresses and numbers beside their names. */
const withoutContacts = (text: string): string =>
  oneLine(
    oneLine(text)
      .replace(CONTACT, '')
      .replace(/[(<][ ,;]{0,9}[)>]/g, ''),
  ).replace(/( ?[,;:]){1,9}$/, '')

/** Arbiters stand in one text, parted by semicolons, by their titles or by commas. A name may have a comma too. */
function namesIn(text: string): string[] {
  return text.split(/[;\n]| (?=[IFN]A )/).flatMap((part) => {
    const pieces = withoutContacts(part).split(/ ?, ?/)
    const isList = pieces.length > 2 && pieces.every((piece) => piece.includes(' '))
    return isList ? pieces : withoutContacts(part)
  })
}

export function readDetails(texts: readonly string[]): Partial<EventDetails> {
  const text = (field: keyof typeof TEXTS): string => texts[TEXTS[field]] ?? ''
  return {
    city: withoutContacts(text('city')) || withoutContacts(text('venue')),
    federation: text('federation'),
    chiefArbiter: withoutContacts(text('chiefArbiter')),
    deputyArbiters: [...new Set([...namesIn(text('deputyChief')), ...namesIn(text('arbiters'))])],
    timeControl: text('timeControl'),
  }
}
