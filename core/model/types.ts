import type { z } from 'zod'
import type { playerDetailsSchema } from './player'
import type { tournamentSchema } from './tournament'

/** Read-only at every depth, and without the index signature that zod gives to a loose object. */
type Immutable<Value> = Value extends readonly unknown[]
  ? { readonly [Index in keyof Value]: Immutable<Value[Index]> }
  : Value extends object
    ? { readonly [Key in keyof Value as string extends Key ? never : Key]: Immutable<Value[Key]> }
    : Value

declare function valueOf<Schema>(): Immutable<z.output<Schema>>

/**
 * This is never called. TypeScript spells out a function's inferred result in declaration files, so the library's
 * types, which are taken from it, can be read without zod.
 */
const inferred = () => ({
  tournament: valueOf<typeof tournamentSchema>(),
  playerDetails: valueOf<typeof playerDetailsSchema>(),
})

type Inferred<Name extends keyof ReturnType<typeof inferred>> = ReturnType<typeof inferred>[Name]
type Item<List extends readonly unknown[]> = List[number]

/** One immutable value. A change keeps the identity of every part that it leaves alone, which is how the store finds it. */
export interface Tournament extends Inferred<'tournament'> {}
export type Numbering = NonNullable<Tournament['numbering']>
export type Publishing = Tournament['publishing']
/** Virtual points that a file promises for rounds not yet paired. They replace Baku's for those rounds. */
export type PlannedVirtualPoints = Item<Tournament['plannedVirtualPoints']>

export type Settings = Tournament['settings']
export type RoundDate = Item<Settings['schedule']>
/** What the rating report says about the event. Missing text is the empty string. */
export type EventDetails = Settings['details']
export type Information = Settings['information']
/** A forfeit win and a full-point bye are worth `win`; a half-point bye is worth `draw`. */
export type Scoring = Settings['scoring']
/** A player's first absences count as half-point byes. */
export type PaidAbsences = NonNullable<Settings['paidAbsences']>
export type ExtraPoints = NonNullable<Settings['extraPoints']>
export type RoundRobinSettings = Settings['roundRobin']
export type KeizerSettings = Settings['keizer']
/** A numerator and a denominator. */
export type Fraction = KeizerSettings['bye']
export type TeamSettings = Settings['team']
export type Conditions = Settings['conditions']
/** A player belongs by meeting every bound that is set, or by hand. With no bound set, by hand only. */
export type Category = Item<Settings['categories']>
export type CategoryId = Category['id']
export type Restriction = Item<Settings['restrictions']>
export type KeptApart = Restriction['who']
export type RoundRange = Restriction['rounds']

export interface Player extends Item<Tournament['players']> {}
/** Stable for the life of the tournament, unlike a pairing number (C.04.2 2.5). */
export type PlayerId = Player['id']
/** What an entry form or a file says about a person. Missing text is the empty string. */
export interface PlayerDetails extends Inferred<'playerDetails'> {}
/** Asked for ahead of a round. It stays after the round is paired, so it survives unpairing. */
export type Absence = Item<Player['absences']>

export interface Team extends Item<Tournament['teams']> {}
export type TeamId = Team['id']
export type ParticipantId = PlayerId | TeamId

export type Moves = Tournament['moves']
export type Departure = Item<Moves['departures']>
export type Traveller = NonNullable<Departure['traveller']>
export type LeftBehind = Item<Departure['leftBehind']>
export type Arrived = Item<Moves['arrivals']>
export type OpenMove = Item<Moves['open']>

export interface Round extends Item<Tournament['rounds']> {}
/** Who sits where. Someone on neither list was out of the event: not yet entered, or withdrawn. */
export type Seating = HandEdit['before']
/** A seat is empty only during a hand edit, or on a team's unfilled board. */
export interface Board extends Item<Round['boards']> {}
export type Postponement = NonNullable<Board['postponed']>
export type Bye = Item<Round['byes']>
/** Its games are the round's boards that carry its number. */
export type Match = Item<Round['matches']>
export type TeamBye = Item<Round['teamByes']>
/** Stored when the round is paired and never recomputed, so explanations outlive later corrections. */
export type PairedWith = NonNullable<Round['pairedWith']>
/** One field as its pairing system saw and answered it. */
export type PairedField = Item<PairedWith['fields']>
/** While this is open the round holds the working boards, and spectators keep seeing those of `before`. */
export type HandEdit = NonNullable<Round['handEdit']>
/** A manual pairing alteration. Each side lists only what the other lacks. */
export type Alteration = NonNullable<Round['alteration']>

/** Pairs with White first, and those left over with the pairing-allocated bye or a rest. */
export interface Pairs<Id extends ParticipantId = ParticipantId> {
  readonly pairs: readonly (readonly [Id, Id])[]
  readonly byes: readonly Id[]
}

/** Boards that were made known before their round was paired. No pairing reads them. */
export type Announcement = Item<Tournament['announcements']>
export type AnnouncedBoard = Item<Announcement['boards']>
/** What a preview of the coming round rests on. Apart from `results`, these are digests. */
export type Basis = Announcement['basis']

type Reporting = Tournament['reporting']
/** Proof that games went to the rating office. */
export type Receipt = Item<Reporting['receipts']>
export type SentGame = Item<Receipt['games']>
/** Something that report copies must mention in a `###` line. */
export type ReportNote = Item<Tournament['reportNotes']>

export type ReportFormat = Receipt['format']
