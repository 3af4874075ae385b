import { randomInt } from 'node:crypto'
import anyAscii from 'any-ascii'

/** Without the characters that are misread from a poster: 0 and o, 1, i and l. */
const ALPHABET = '23456789abcdefghjkmnpqrstuvwxyz'

export const randomCode = (length: number): string =>
  Array.from({ length }, () => ALPHABET[randomInt(ALPHABET.length)]).join('')

/** The name makes the address recognisable; the random part keeps a link-only tournament from being guessed. */
export function newSlug(name: string): string {
  const words = anyAscii(name)
    .toLowerCase()
    .replace(/[^a-z0-9]+/g, '-')
  const stem = words.slice(0, 24).replace(/^-|-$/g, '')
  return [stem, randomCode(8)].filter(Boolean).join('-')
}
