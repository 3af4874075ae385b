import { event } from '../core/support'
import { allResults, setUp } from './load'
import { usageOf } from './metered-store'

const PLAYERS = 40
const ROUNDS = 7

/** What a whole event asks of D1, with each result entered by itself. docs/capacity.md reckons from this. */
export async function benchEventCost(): Promise<void> {
  const rounds = Array.from({ length: ROUNDS }, (_, index) => index + 1).flatMap((round) => [
    { type: 'pair-round', round },
    ...allResults(round, PLAYERS).results.map((entry) => ({ type: 'set-result', round, ...entry })),
  ])
  const commands = [...setUp(PLAYERS), ...rounds]
  const { rowsWritten, bytes } = await usageOf(event({ players: 0, roundCount: ROUNDS }), commands)
  console.log(`  ${PLAYERS} players, ${ROUNDS} rounds: ${commands.length} commands`)
  console.log(`  ${rowsWritten} rows written, ${(bytes / 1000).toFixed(0)} KB stored`)
}
