import type { ByeWish, CategoryId, Colour, Pairs, ParticipantId, PlayerId, Tournament } from '../../model'
import type { Points } from '../../model/points'
import type { ApartGroup } from '../../tournament/restrictions'
import type { Work } from '../../work'

/** Who is to be paired together in one round, and everything besides their history that bears on it. */
export interface Field<Id extends ParticipantId = PlayerId> {
  /** The history is the tournament's rounds before this one; any later rounds are ignored. */
  readonly round: number
  /** Set when categories are paired apart. */
  readonly category: CategoryId | null
  /** In pairing-number order. */
  readonly participants: readonly Id[]
  readonly initialColour: Colour
  readonly virtualPoints: Readonly<Partial<Record<ParticipantId, Points>>>
  readonly apart: readonly ApartGroup[]
  readonly byeWishes: Readonly<Partial<Record<PlayerId, ByeWish>>>
}

/** The search for one field's pairing. `Input` is plain JSON: it crosses the Queue and is stored. */
export interface Engine<Input, Id extends ParticipantId = PlayerId> {
  /** Changes whenever the same input could give another answer or another explanation. */
  readonly version: string
  input(tournament: Tournament, field: Field<Id>): Input
  /** The pairs in board order, or null when no legal pairing exists. */
  pair(input: Input): Work<Pairs<Id> | null>
}
