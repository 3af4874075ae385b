import type { PassEnd, PhoneRole } from '../facts/phone'
import type { PlayerId, Result } from '../model'

export const PASS_HOURS = 24

/** What a phone may do, and until when. */
export interface Pass {
  readonly id: string
  readonly role: PhoneRole
  /** Who holds the phone, as the history names them. */
  readonly holder: string
  /** Null for no bound. */
  readonly firstBoard: number | null
  readonly lastBoard: number | null
  /** ISO instants. */
  readonly expiresAt: string
  readonly revokedAt: string | null
}

export const ENTRY_STATES = ['unchecked', 'confirmed', 'rejected'] as const
export type PhoneEntryState = (typeof ENTRY_STATES)[number]

/** A result from a phone, with the board as that phone saw it. */
export interface PhoneEntry {
  /** Made by the phone, so that sending it twice enters it once. */
  readonly id: string
  readonly round: number
  readonly board: number
  readonly white: PlayerId
  readonly black: PlayerId
  readonly previous: Result | null
  readonly result: Result
}

export interface SentPhoneEntry extends PhoneEntry {
  /** When it was entered, as an ISO instant by the phone's clock. */
  readonly doneAt?: string | undefined
}

type Game = Pick<PhoneEntry, 'round' | 'white' | 'black'>

/** An entry that the server has stored, with what the arbiter made of it. */
export interface StoredPhoneEntry extends PhoneEntry {
  readonly state: PhoneEntryState
  /** When it arrived, as an ISO instant. */
  readonly at: string
}

/** Whichever of the two came first, or null while the pass is valid. */
export function endOf({ revokedAt, expiresAt }: Pass, now: string): PassEnd | null {
  if (revokedAt !== null && revokedAt < expiresAt) return 'revoked'
  return revokedAt === null && now < expiresAt ? null : 'expired'
}

export const isSameGame = (one: Game, other: Game): boolean =>
  one.round === other.round && one.white === other.white && one.black === other.black

export const covers = ({ firstBoard, lastBoard }: Pass, board: number): boolean =>
  board >= (firstBoard ?? board) && board <= (lastBoard ?? board)
