import type { ParticipantId } from '../../model'
import { type Points, toDecimal } from '../../model/points'
import { entriesOf, type Field, isForfeit, isPairing, remembered, scoreOf } from '../field'
import type { Entry } from '../types'
import type { Remark } from '../working'

/** C.07 16.1.1. A round out of the event is a zero-point bye. */
const isRequestedBye = (entry: Entry): boolean =>
  entry.kind !== 'game' && entry.kind !== 'pairing-allocated' && entry.kind !== 'full' && !isForfeit(entry)

/** C.07 16.1.2: a voluntary unplayed round. */
export const isVoluntary = (entry: Entry): boolean => entry.kind === 'forfeit-loss' || isRequestedBye(entry)

/** What one round brings to Buchholz and Sonneborn-Berger: the score of the opponent, real or dummy. */
export interface Opposition {
  readonly entry: Entry
  readonly score: Points
  readonly voluntary: boolean
  readonly remark?: Remark
}

type Worth = Pick<Opposition, 'score' | 'remark'>

/** C.07 16.3: requested byes with only voluntary unplayed rounds after them count as draws for the opponents. */
function adjustedScore(field: Field, id: ParticipantId): Worth {
  const entries = entriesOf(field, id)
  const actual = scoreOf(field, id)
  const closing = entries.slice(entries.findLastIndex((entry) => !isVoluntary(entry)) + 1)
  const asDraws = closing.filter((entry) => isRequestedBye(entry) && entry.points !== field.draw)
  if (asDraws.length === 0) return { score: actual }
  return {
    score: asDraws.reduce((score, entry) => score - entry.points + field.draw, actual),
    remark: { kind: 'adjusted', actual: toDecimal(actual), rounds: asDraws.map((entry) => entry.round) },
  }
}

/** Each round's opposition: under Article 16 in a Swiss, and in a round robin under 15.2, which has no dummies. */
export function oppositionIn(field: Field): (id: ParticipantId) => Opposition[] {
  if (field.roundRobin) {
    return (id) =>
      entriesOf(field, id)
        .filter(isPairing)
        .map((entry) => ({ entry, score: scoreOf(field, entry.opponent), voluntary: false }))
  }
  const adjusted = remembered((id: ParticipantId) => adjustedScore(field, id))

  // 16.4: the dummy has the participant's own score, capped at the scheduled opponent's or at all draws.
  const dummy = (own: Points, { opponent }: Entry): Worth => {
    const cap = opponent ? adjusted(opponent).score : field.draw * field.rounds
    const cappedBy = opponent ? 'opponent' : 'draws'
    return { score: Math.min(own, cap), remark: { kind: 'dummy', own: toDecimal(own), cap: toDecimal(cap), cappedBy } }
  }
  return (id) =>
    entriesOf(field, id).map((entry) => {
      const met = entry.kind === 'game' && entry.opponent
      const { score, remark } = met ? adjusted(met) : dummy(scoreOf(field, id), entry)
      return { entry, score, voluntary: isVoluntary(entry), remark }
    })
}
