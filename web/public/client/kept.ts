import { PASS_HOURS } from '../../../core/phone/pass'
import { KEPT_SECONDS, MAX_KEPT } from '../../../schema/contracts/offline-pages'
import type { FestivalOnPage } from './sections'
import { forgetPage } from './service-worker'
import { discard, keep, recall, storedKeys } from './storage'

const PREFIX = 'kept:'

/** A followed player's card, as the server rendered it. */
export interface KeptCard {
  readonly id: string
  readonly html: string
  readonly revision: string | undefined
  /** When it was last known to be true, by this phone's clock. */
  readonly at: number
}

/** An address that opens without a network: a tournament in which someone is followed, or a steward's page. */
export interface Kept {
  readonly path: string
  /** The tournament's name. */
  readonly name: string
  /** When the server was last heard on it, by this phone's clock. */
  readonly at: number
  /** None for a steward's page. */
  readonly cards?: readonly KeptCard[]
  /** How many rounds were public when the cards were fetched. */
  readonly rounds?: number
  /** The festival whose address shows these cards too. */
  readonly festival?: FestivalOnPage
}

/** Where a steward's page keeps its boards. The keys of a festival's sections begin with it. */
export const boardsKey = (path: string): string => `${path}:sheet`

export const keptAt = (path: string): Kept | undefined => recall<Kept | undefined>(PREFIX + path, undefined)

/** The latest first. */
export const allKept = (): Kept[] =>
  storedKeys()
    .flatMap((key) => (key.startsWith(PREFIX) && keptAt(key.slice(PREFIX.length))) || [])
    .sort((one, other) => other.at - one.at)

export const setKept = (kept: Kept): void => keep(PREFIX + kept.path, kept)

/** Whom the phone follows stays, and so do a steward's own entries. */
export function forgetKept(path: string): void {
  discard(PREFIX + path)
  for (const key of storedKeys()) if (key.startsWith(boardsKey(path))) discard(key)
  void forgetPage(path)
}

export function forgetOldest(): void {
  for (const [index, { path, at, cards }] of allKept().entries()) {
    // A code has expired by then, also if the phone never heard so.
    const seconds = cards ? KEPT_SECONDS : PASS_HOURS * 60 * 60
    if (index >= MAX_KEPT || Date.now() - at > seconds * 1_000) forgetKept(path)
  }
}

/** `14:05`, or `2027-05-03 14:05` on another day. Swedish writes it so, and browsers lack many languages' months. */
export function clockTime(at: number): string {
  const isToday = new Date(at).toDateString() === new Date().toDateString()
  return new Date(at).toLocaleString('sv', { dateStyle: isToday ? undefined : 'short', timeStyle: 'short' })
}
