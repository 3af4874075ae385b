import type { ByeKind, Result } from '../../model'
import type { Refuse, SavedGame, SavedRound } from '../saved/event'
import type { Pairing } from './layout'

/** What stands in Black's place when there is no opponent. */
const ODD_ONE_OUT = 0xffff
const NOT_PAIRED = 0xfffe

const RESULTS = new Map<number, Result | null>([
  [0, null],
  [1, '1-0'],
  [2, '1/2-1/2'],
  [3, '0-1'],
  [4, '1-0 FF'],
  [5, '0-1 FF'],
  [6, '0-0 FF'],
  [15, '1-0 U'],
  [16, '1/2-1/2 U'],
  [17, '0-1 U'],
])

/** By Black's place, and then by the result. A bye has result 0 while its round is in play or still to come. */
const BYES: Partial<Record<number, Partial<Record<number, ByeKind>>>> = {
  [ODD_ONE_OUT]: { 0: 'pairing-allocated', 9: 'pairing-allocated' },
  [NOT_PAIRED]: { 0: 'zero', 1: 'full', 2: 'half', 3: 'zero' },
}

type Seating = Pick<SavedRound, 'games' | 'byes'>

export function seatingIn(pairings: readonly Pairing[], round: number, refuse: Refuse): Seating {
  const games: SavedGame[] = []
  const byes: Seating['byes'][number][] = []
  for (const { white, black, result: code } of pairings) {
    const unknown = (): never => refuse({ code: 'saved-result-unknown', round, number: white, found: String(code) })
    const kinds = BYES[black]
    if (kinds) byes.push({ player: white, kind: kinds[code] ?? unknown() })
    else games.push({ white, black, result: RESULTS.has(code) ? (RESULTS.get(code) ?? null) : unknown() })
  }
  return { games, byes }
}

/** Swiss-Manager lists a latecomer as not paired in the rounds that went before. Those are no absences. */
export function withoutLatecomers({ games, byes }: Seating, round: number, roundsMissed: readonly number[]): Seating {
  return { games, byes: byes.filter(({ player, kind }) => kind !== 'zero' || round > (roundsMissed[player - 1] ?? 0)) }
}
