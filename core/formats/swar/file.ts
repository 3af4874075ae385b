import type { Points } from '../../model/points'

/** What a `.swar` file holds, still in SWAR's own codes. */
export interface SwarFile {
  readonly version: number
  readonly event: SwarEvent
  readonly options: SwarOptions
  /** One for each planned round. */
  readonly dates: readonly string[]
  readonly tieBreaks: readonly number[]
  readonly exclusion: { readonly kind: number; readonly values: string }
  /** A player can be in one category of each list, such as an age group and a rating group. */
  readonly categories: { readonly areLimits: boolean; readonly lists: readonly (readonly string[])[] }
  readonly players: readonly SwarPlayer[]
}

export interface SwarEvent {
  readonly name: string
  readonly city: string
  readonly chiefArbiter: string
  readonly otherArbiters: string
  readonly firstDay: string
  readonly lastDay: string
  /** A place in one of SWAR's lists, and the text for a time control that is not in it. */
  readonly timeControl: { readonly index: number; readonly text: string }
  readonly roundCount: number
  readonly pairsByCategory: boolean
  readonly fideRated: boolean
}

/** In the order of their codes. In a `double` event the two games of a pairing follow each other. */
export const KINDS = [
  'swiss',
  'double-swiss',
  'accelerated-swiss',
  '3-2-1',
  'single-round-robin',
  'double-round-robin',
  'two-cycles',
] as const

export interface SwarOptions {
  readonly kind: (typeof KINDS)[number]
  /** These count only in a 3-2-1 event, where turning up earns points on top of the result. */
  readonly ownValues: Readonly<Record<'win' | 'draw' | 'loss' | 'bye' | 'presence', Points>>
  readonly byeEarnsPresence: boolean
  readonly ratingUsed: number
  /** Standard, rapid or blitz. */
  readonly speed: number
  readonly initialColour: number
  readonly byeValue: number
  readonly paidAbsences: { readonly perPlayer: number; readonly lastRound: number }
  readonly federation: number
}

export interface SwarPlayer {
  readonly name: string
  /** In order of entry. Opponents and exclusions refer to it. */
  readonly entryNumber: number
  /** What SWAR calls the ranking: the place in the starting order, not in the standings. */
  readonly ranking: number
  readonly category: number
  readonly birthDate: string
  readonly sex: number
  readonly federation: string
  readonly nationalId: number
  readonly fideId: number
  readonly nationalRating: number
  readonly fideRating: number
  readonly title: number
  readonly clubNumber: number
  readonly club: string
  /** Without extra points and points for presence. */
  readonly score: Points
  readonly status: number
  readonly absentRounds: string
  readonly extraPoints: Points
  readonly fixedTable: number
  readonly entries: readonly Entry[]
}

/** One player's side of a round. */
export interface Entry {
  readonly round: number
  readonly table: number
  /** An entry number; zero or less for nobody. */
  readonly opponent: number
  readonly result: number
  /** 1 for White and -1 for Black. */
  readonly colour: number
  readonly virtualPoints: Points
}

export const STATUS = { withdrawn: 1, absent: 2 } as const

/** Table numbers that mean something else. Games at a player's fixed table are numbered from `fixed` up. */
export const TABLE = { fixed: 1000, bye: 0x1000, absent: 0x4000 } as const

/** Each side of a game has a code of its own. */
export const RESULT = {
  none: 0,
  win: 0x4000,
  draw: 0x2000,
  loss: 0x1000,
  bothLost: 0x400,
  halfToZero: 0x200,
  zeroToHalf: 0x100,
  fullBye: 0x40,
  halfBye: 0x20,
  zeroBye: 0x10,
  bothForfeited: 0x8,
  forfeitWin: 0x4,
  forfeitDraw: 0x2,
  forfeitLoss: 0x1,
} as const

export const hasByeResult = ({ result }: Entry): boolean =>
  result === RESULT.fullBye || result === RESULT.halfBye || result === RESULT.zeroBye

export const isRoundRobin = ({ kind }: SwarOptions): boolean =>
  kind === 'single-round-robin' || kind === 'double-round-robin' || kind === 'two-cycles'

/** Only here does SWAR use the bye's value, paid absences and extra points. It keeps stale ones in other events. */
export const isPlainSwiss = (options: SwarOptions): boolean => !isRoundRobin(options) && options.kind !== '3-2-1'
