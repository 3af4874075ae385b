import type { ParticipantId } from '../model'
import type { Points } from '../model/points'
import type { ScoredRound } from './types'

export type Histories = ReadonlyMap<ParticipantId, readonly ScoredRound[]>

/** The rounds of an event on one score: points, match points or game points. All that a tie-break reads. */
export interface Field {
  /** Pairings fixed in advance follow C.07 15.2; a Swiss follows Article 16. */
  readonly roundRobin: boolean
  /** The rounds counted so far. */
  readonly rounds: number
  readonly roundCount: number
  readonly win: Points
  readonly draw: Points
  readonly history: Histories
  readonly scores: ReadonlyMap<ParticipantId, Points>
}

export const pointsOf = (history: readonly ScoredRound[]): Points =>
  history.reduce((sum, scored) => sum + scored.points, 0)

export const mapValues = <Key, From, To>(map: ReadonlyMap<Key, From>, change: (value: From) => To): Map<Key, To> =>
  new Map(Array.from(map, ([key, value]) => [key, change(value)]))

export const fieldOf = (facts: Omit<Field, 'scores'>): Field => ({
  ...facts,
  scores: mapValues(facts.history, pointsOf),
})

export const historyOf = (field: Pick<Field, 'history'>, id: ParticipantId): readonly ScoredRound[] =>
  field.history.get(id) ?? []

export const scoreOf = (field: Field, id: ParticipantId): Points => field.scores.get(id) ?? 0

/** The same event with some rounds read differently. */
export const rewritten = (field: Field, change: (scored: ScoredRound) => ScoredRound): Field =>
  fieldOf({ ...field, history: mapValues(field.history, (history) => history.map(change)) })

export type Pairing = ScoredRound & { readonly opponent: ParticipantId }

export const isPairing = (scored: ScoredRound): scored is Pairing => scored.opponent !== null

export const isForfeit = ({ kind }: ScoredRound): boolean => kind === 'forfeit-win' || kind === 'forfeit-loss'

/** A game over the board whose result counts, be it a provisional one. */
export const isPlayed = (scored: ScoredRound): scored is Pairing => scored.kind === 'game' && scored.result !== null

/** Works out each answer once. */
export function remembered<Key, Value>(compute: (key: Key) => Value): (key: Key) => Value {
  const known = new Map<Key, Value>()
  return (key) => {
    if (!known.has(key)) known.set(key, compute(key))
    return known.get(key) as Value
  }
}
