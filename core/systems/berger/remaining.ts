import type { ParticipantId, Round } from '../../model'
import { cycleOf, type ScheduleFormat } from './schedule'
import { type Table, tablePairs, tableRoundOf } from './tables'

type Pair<Id> = readonly [Id, Id]

export const pairKey = (pair: Pair<ParticipantId>): string => pair.toSorted().join(' ')

/** The rounds of the schedule that no existing round stands for, in order. After a swap these need not be the last. */
export function remainingTableRounds(rounds: readonly Round[], length: number): number[] {
  const taken = new Set(rounds.map(tableRoundOf))
  return Array.from({ length }, (_, index) => index + 1)
    .filter((tableRound) => !taken.has(tableRound))
    .slice(0, length - rounds.length)
}

export interface Repeat<Id> {
  readonly pair: Pair<Id>
  /** The existing round in which they meet. */
  readonly round: number
}

/** The first game that the remaining rounds of the table would hold a second time within its cycle. */
export function firstRepeat<Id extends ParticipantId>(
  table: Table<Id>,
  format: ScheduleFormat,
  existing: readonly { readonly round: Round; readonly pairs: readonly Pair<Id>[] }[],
  remaining: readonly number[],
): Repeat<Id> | undefined {
  const meeting = (tableRound: number, pair: Pair<Id>): string => {
    const leg = format.matchFormat ? tableRound % 2 : 0
    return `${cycleOf(table.participants.length, format, tableRound)} ${leg} ${pairKey(pair)}`
  }
  const met = new Map(
    existing.flatMap(({ round, pairs }) => pairs.map((pair) => [meeting(tableRoundOf(round), pair), round.number])),
  )
  for (const tableRound of remaining) {
    for (const pair of tablePairs(table, format, tableRound).pairs) {
      const round = met.get(meeting(tableRound, pair))
      if (round) return { pair, round }
    }
  }
  return undefined
}
