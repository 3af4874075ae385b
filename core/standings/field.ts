import type { ParticipantId } from '../model'
import type { Points } from '../model/points'
import type { Entry } from './types'

export type Entries = ReadonlyMap<ParticipantId, readonly Entry[]>

/** The rounds of an event on one score: points, match points or game points. All that a tie-break reads. */
export interface Field {
  /** Pairings fixed in advance follow C.07 15.2; a Swiss follows Article 16. */
  readonly roundRobin: boolean
  /** The rounds counted so far. */
  readonly rounds: number
  readonly roundCount: number
  readonly win: Points
  readonly draw: Points
  readonly entries: Entries
  readonly scores: ReadonlyMap<ParticipantId, Points>
}

export const pointsOf = (entries: readonly Entry[]): Points => entries.reduce((sum, entry) => sum + entry.points, 0)

export const mapValues = <Key, From, To>(map: ReadonlyMap<Key, From>, change: (value: From) => To): Map<Key, To> =>
  new Map(Array.from(map, ([key, value]) => [key, change(value)]))

export const fieldOf = (facts: Omit<Field, 'scores'>): Field => ({
  ...facts,
  scores: mapValues(facts.entries, pointsOf),
})

export const entriesOf = (field: Pick<Field, 'entries'>, id: ParticipantId): readonly Entry[] =>
  field.entries.get(id) ?? []

export const scoreOf = (field: Field, id: ParticipantId): Points => field.scores.get(id) ?? 0

/** The same event with some rounds read differently. */
export const rewritten = (field: Field, change: (entry: Entry) => Entry): Field =>
  fieldOf({ ...field, entries: mapValues(field.entries, (entries) => entries.map(change)) })

export type Pairing = Entry & { readonly opponent: ParticipantId }

export const isPairing = (entry: Entry): entry is Pairing => entry.opponent !== null

export const isForfeit = ({ kind }: Entry): boolean => kind === 'forfeit-win' || kind === 'forfeit-loss'

/** A game over the board whose result counts, be it a provisional one. */
export const isPlayed = (entry: Entry): entry is Pairing => entry.kind === 'game' && entry.result !== null

/** Works out each answer once. */
export function remembered<Key, Value>(compute: (key: Key) => Value): (key: Key) => Value {
  const known = new Map<Key, Value>()
  return (key) => {
    if (!known.has(key)) known.set(key, compute(key))
    return known.get(key) as Value
  }
}
