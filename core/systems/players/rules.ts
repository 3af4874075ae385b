import type { FideModeExit, Tournament, Traits } from '../../model'
import type { Engine, Field } from '../contract/engine'

/** A field with one more of the organiser's departures from FIDE's rules taken away. */
export interface Plainer {
  readonly without: FideModeExit
  readonly field: Field
}

/** What a system that pairs players round by round brings to the steps that all such systems share. */
export interface PlayerRules {
  readonly traits: Traits
  readonly engine: Engine<unknown>
  /** The fields of a coming round. */
  fieldsFor(tournament: Tournament, round: number): Field[]
  /** The steps from a field to the one that FIDE's rules alone would give. */
  plainerFields?(tournament: Tournament, field: Field): Plainer[]
}
