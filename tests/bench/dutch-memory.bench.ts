import { setFlagsFromString } from 'node:v8'
import { runInNewContext } from 'node:vm'
import type { Recipe } from '../../cli/generator/recipe'
import { generateTournament } from '../../cli/generator/tournament'
import { inputFor, pairDutch } from '../../core/library'
import { target } from './timing'

const EVENTS: Record<string, Recipe> = {
  usual: {},
  'no draws': { DrawPercentage: 0, HalfPointByeRate: 0 },
  'three clubs kept apart': { ClubsNumber: 3 },
}

setFlagsFromString('--expose-gc')
const collectGarbage: () => void = runInNewContext('gc')

function megabytesInUse(): number {
  // Buffers are released one collection late.
  collectGarbage()
  collectGarbage()
  const { heapUsed, arrayBuffers } = process.memoryUsage()
  return (heapUsed + arrayBuffers) / 1e6
}

/** The most that is in use at any pause in rounds 1, 2 and 9, the tournament and the engine's input included. */
function peak(recipe: Recipe): number {
  const before = megabytesInUse()
  const tournament = generateTournament({ ...recipe, PlayersNumber: 3000, RoundsNumber: 9 }, 1)
  let most = 0
  for (const round of [1, 2, 9]) {
    for (const _ of pairDutch(inputFor(tournament, round)!)) most = Math.max(most, megabytesInUse() - before)
  }
  return most
}

export const benchMemory = (): boolean =>
  Object.entries(EVENTS)
    .map(([name, recipe]) => target(`3,000 players, ${name}: MB of heap and buffers`, peak(recipe), 'at most', 48))
    .every(Boolean)
