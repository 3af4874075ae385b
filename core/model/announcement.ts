import type { PlayerId } from './player'

/** What a preview of the coming round rests on. Apart from `results`, these are digests. */
export interface Basis {
  /** A letter for each board of the earlier rounds. */
  readonly results: string
  readonly players: string
  readonly restrictions: string
  readonly settings: string
  /** Of everything but the results. */
  readonly position: string
}

export interface AnnouncedBoard {
  readonly number: number
  readonly white: PlayerId
  readonly black: PlayerId
  readonly at: string
  readonly by: string
  /** The latest check no longer found it fixed. */
  readonly uncertain: boolean
}

/** Boards that were made known before their round was paired. No pairing reads them. */
export interface Announcement {
  readonly round: number
  readonly boards: readonly AnnouncedBoard[]
  /** As of the announcement or its latest check. */
  readonly basis: Basis
  /** Whether the public pages show the boards, as provisional. */
  readonly published: boolean
}
