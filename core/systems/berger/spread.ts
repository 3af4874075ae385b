import { completeCycle } from './completion'
import { isAmong, meetingCounts, meetingKey, without } from './meetings'
import type { Game } from './table'

type Rounds = readonly (readonly Game[])[]

function mostGamesOfOne(games: readonly Game[]): number {
  const counts = new Map<number, number>()
  for (const player of games.flat()) counts.set(player, (counts.get(player) ?? 0) + 1)
  return Math.max(0, ...counts.values())
}

/** The search ends, since any games fit with enough rounds, and nearly always with one more than the least. */
function inFewestRounds(games: readonly Game[]): Rounds {
  for (let count = mostGamesOfOne(games); ; count++) {
    const found = completeCycle(games, count)
    if (found.verdict === 'possible') return found.rounds.filter((round) => round.length > 0)
  }
}

/** Return games keep the order of the first meetings if they can, so that no two meet again straight away. */
function asBefore(games: readonly Game[], earlier: Rounds): Rounds | undefined {
  let left = games
  const repeated = earlier.filter((round) => {
    const fits = round.length > 0 && isAmong(round, left)
    if (fits) left = without(left, round)
    return fits
  })
  return left.length === 0 && repeated.length <= mostGamesOfOne(games) + 1 ? repeated : undefined
}

/**
 * Spreads missing games over as few rounds as can be found, without regard to colours. One cycle ends before the next
 * begins, unless only a mixture fits in the rounds that are left.
 */
export function spreadOverRounds(missing: readonly Game[], played: Rounds, roundsLeft: number): Rounds {
  const counts = meetingCounts(missing)
  const pairs = [...new Map(missing.map((game) => [meetingKey(game), game])).values()]
  const rounds: (readonly Game[])[] = []
  for (let owed = Math.max(0, ...counts.values()); owed > 0; owed--) {
    const cycle = pairs.filter((game) => (counts.get(meetingKey(game)) ?? 0) >= owed)
    rounds.push(...(asBefore(cycle, [...played, ...rounds]) ?? inFewestRounds(cycle)))
  }
  const mixed = rounds.length > Math.max(roundsLeft, mostGamesOfOne(missing)) ? inFewestRounds(missing) : rounds
  return mixed.length < rounds.length ? mixed : rounds
}
