/** A piece of typed text, with where it leads if it is an address. */
export interface Piece {
  readonly text: string
  readonly href?: string
}

const WEB = /(?:https?:\/\/|www\.)[^\s<>"“”«»\p{Cf}]+/u
const MAIL = /[\w.+-]+@[\p{L}\d-]+(?:\.[\p{L}\d-]+)+/u
const ADDRESS = new RegExp(`(?<![\\p{L}\\w.+@-])(${WEB.source}|${MAIL.source})`, 'iu')
const STARTS_AS_WEB = new RegExp(`^${WEB.source}`, 'iu')

/** Each link adds markup, and a page must stay light whatever was pasted. */
const MOST_LINKS = 50

/** The full stop or the bracket that closes a sentence is no part of the address in it. */
function withoutClosing(found: string): string {
  const closing = found.includes('(') ? `.,;:!?'’]` : `.,;:!?'’])`
  return found.slice(0, found.split('').findLastIndex((character) => !closing.includes(character)) + 1)
}

function hrefOf(address: string): string | undefined {
  if (!STARTS_AS_WEB.test(address)) return address.includes('@') ? `mailto:${address}` : undefined
  const href = /^www/i.test(address) ? `https://${address}` : address
  return URL.canParse(href) ? href : undefined
}

/** Together the pieces are the text, unchanged. */
export const piecesOf = (text: string): Piece[] =>
  text.split(ADDRESS).flatMap((part, index): Piece[] => {
    // The addresses are at the odd places.
    if (index % 2 === 0 || index > 2 * MOST_LINKS) return [{ text: part }]
    const address = withoutClosing(part)
    return [{ text: address, href: hrefOf(address) }, { text: part.slice(address.length) }]
  })
