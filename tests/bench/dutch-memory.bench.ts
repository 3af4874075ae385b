import { setFlagsFromString } from 'node:v8'
import { runInNewContext } from 'node:vm'
import { inputFor, pairDutch } from '../../core/library'
import { EXTREME_KINDS, eventOf, KINDS, type Kind } from './dutch-events'
import { target } from './timing'

const EVENTS = ['plain', 'no draws', 'three clubs', 'two wishes', 'four clubs by rating']

/** Collecting garbage is slow, so a round with more pauses than this is looked at in only some, evenly spread. */
const MOST_LOOKS = 60

setFlagsFromString('--expose-gc')
const collectGarbage: () => void = runInNewContext('gc')

function megabytesInUse(): number {
  // Buffers are released one collection late.
  collectGarbage()
  collectGarbage()
  const { heapUsed, arrayBuffers } = process.memoryUsage()
  return (heapUsed + arrayBuffers) / 1e6
}

/** The most that is in use at a pause in rounds 1, 2 and 9, the tournament and the engine's input included. */
function peak(kind: Kind): number {
  const before = megabytesInUse()
  const tournament = eventOf({ ...kind, recipe: { ...kind.recipe, RoundsNumber: 9 } }, 3000, 1)
  let most = 0
  for (const round of [1, 2, 9]) {
    const input = inputFor(tournament, round)!
    const stride = Math.ceil([...pairDutch(input)].length / MOST_LOOKS)
    let pauses = 0
    for (const _ of pairDutch(input)) if (pauses++ % stride === 0) most = Math.max(most, megabytesInUse() - before)
  }
  return most
}

export const benchMemory = (): boolean =>
  Object.entries({ ...KINDS, ...EXTREME_KINDS })
    .filter(([name]) => EVENTS.includes(name))
    .map(([name, kind]) => target(`3,000 players, ${name}: MB of heap and buffers`, peak(kind), 'at most', 48))
    .every(Boolean)
