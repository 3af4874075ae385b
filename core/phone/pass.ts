import type { PlayerId, Result } from '../tournament/model'

/** A steward fills blank boards of the round in play; a deputy also corrects any round that is still open. */
export const PHONE_ROLES = ['steward', 'deputy'] as const
export type PhoneRole = (typeof PHONE_ROLES)[number]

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
export type EntryState = (typeof ENTRY_STATES)[number]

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

export const isValid = (pass: Pass, now: string): boolean => pass.revokedAt === null && now < pass.expiresAt

export const covers = ({ firstBoard, lastBoard }: Pass, board: number): boolean =>
  board >= (firstBoard ?? board) && board <= (lastBoard ?? board)
