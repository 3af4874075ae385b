import type { Warning } from '../../facts/warnings'
import type { Announcement, Colour, Pairs, ParticipantId, PlayerId, Round, Tournament } from '../../model'
import type { Ranking, RankingScope } from '../../standings/ranking'
import type { Accepted, Context, Decision, Refused } from '../../tournament/decision'
import type { PairingTask } from '../../tournament/pairing-task'
import type { Work } from '../../work'
import type { Engine } from './engine'
import type { Judge } from './judge'

/** A broken rule, with the board and the players that it concerns, if any. */
export type Breach = Warning & { readonly board?: number; readonly players?: readonly PlayerId[] }

/** What the arbiter answered to the refusals of an earlier attempt to pair. */
export interface PairingChoices {
  /** The answer to `numbers-out-of-place`. */
  readonly numbers?: 'renumber' | 'keep' | undefined
  /** The answer to `bye-preferences-block`: whose preference gives way this round. */
  readonly overrideByePreferences?: readonly PlayerId[] | undefined
}

/** A round before anyone is seated. Until then everyone is absent, so only a bye that is given on purpose scores. */
export interface EmptyRound {
  readonly tournament: Tournament
  /** The engine's own attempt at the round, which must fail before the arbiter may make it by hand. */
  readonly task: PairingTask
  readonly parts: Partial<Round>
}

interface Previewer {
  /** Why boards that were announced from a preview may no longer hold; empty if they do. */
  doubtsAbout(tournament: Tournament, announcement: Announcement): readonly string[]
}

/** How a system's events go into a Tournament Report File, and how one that comes from a file is checked. */
export interface TrfType {
  /** Record 192. */
  code(tournament: Tournament): string
  /** For a system with one right pairing for each round, as a chapter of FIDE's Handbook gives it. */
  readonly rules?: {
    readonly chapter: string
    /** Undefined for a round in which nobody was paired. */
    pairAgain(tournament: Tournament, round: number): Work<Pairs | null> | undefined
  }
  /** For a fixed schedule: whether the starting numbers alone give every game. */
  followsTables?(tournament: Tournament): boolean
}

/** What a pairing system does. What it is like, is in its `Traits`. */
export interface System {
  /** What must be checked or settled before the next round is paired. */
  prepare?(tournament: Tournament, choices: PairingChoices): Accepted | Refused
  /** Pairs the next round, or the rest of a fixed schedule. Nothing blocks it any more. */
  pair(tournament: Tournament, context: Context, choices: PairingChoices): Decision
  /** Solves the tasks that its decisions wait for. A system that needs no search has none. */
  readonly engine?: Pick<Engine<unknown, ParticipantId>, 'pair'>
  /** For a system in which a round can have no legal pairing. */
  emptyRound?(tournament: Tournament): EmptyRound
  /** For a system in which the number of rounds follows from the number of entrants. */
  roundsNeeded?(tournament: Tournament): number
  /** What the organiser's rules and the bye preferences will do to the coming round. */
  outlook?(tournament: Tournament): Warning[]
  /** The system's absolute rules that a round breaks. This is a second opinion, which shares no code with the engine. */
  breaches(tournament: Tournament, round: Round): Breach[]
  /** The participants in order after a round. Screens, paper and files all show this one list. */
  ranking(tournament: Tournament, scope: RankingScope): Ranking
  /** For a system with colour preferences: the colour that a player should get next, given those of their games. */
  dueColour?(tournament: Tournament, colours: readonly Colour[]): Colour | null
  readonly judge?: Judge
  readonly preview?: Previewer
  readonly trf: TrfType
}
