import { randomInt } from 'node:crypto'
import anyAscii from 'any-ascii'
import type { Tournament, Visibility } from '../../core/model'
import { type Listing, listingOf } from '../../core/public/listing'
import { searchKey } from '../../core/search'
import { publicationOf } from './revision'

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

export interface PublicColumns {
  readonly visibility: Visibility
  readonly publicRevision: string | null
  readonly listing: Listing | null
  readonly searchText: string
}

/** What a tournament's row says to the public, so that a read needs no more than that row. */
export function publicColumns(tournament: Tournament | null): PublicColumns {
  const publication = tournament && publicationOf(tournament)
  const listing = publication && listingOf(publication.event)
  return {
    visibility: tournament?.publishing.visibility ?? 'private',
    publicRevision: publication?.revision ?? null,
    listing,
    searchText: listing ? searchKey([listing.name, listing.city, listing.federation].join(' ')) : '',
  }
}
