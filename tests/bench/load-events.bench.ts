import { isDeepStrictEqual } from 'node:util'
import type { CommandInput } from '../../core/commands'
import { lots } from '../../core/tournament/lots'
import { event, run } from '../core/support'
import type { Organiser } from '../organiser'
import { deskOf, percentile, RESULTS, setUp, timed, withServer } from './load'
import { median, ms, target } from './timing'

const EVENTS = 200
const PLAYERS = 40
const ROUNDS = 3
/** In each round. The other results come as one list, which keeps the run short. */
const SINGLE_RESULTS = 3

/** The seed gives each event results of its own, and so pairings of its own. */
function commandsOf(seed: number): CommandInput[] {
  const draw = lots(seed)
  const rounds = Array.from({ length: ROUNDS }, (_, index): CommandInput[] => {
    const round = index + 1
    const results = Array.from({ length: PLAYERS / 2 }, (_, board) => ({ board: board + 1, result: RESULTS[draw(3)] }))
    return [
      { type: 'pair-round', round },
      ...results.slice(0, SINGLE_RESULTS).map((entry) => ({ type: 'set-result' as const, round, ...entry })),
      { type: 'set-results', round, results: results.slice(SINGLE_RESULTS) },
    ]
  })
  return [...setUp(PLAYERS), ...rounds.flat()]
}

/** Against the same commands, run on the engine in this process. */
async function roundsEqual(organiser: Organiser, id: string, commands: CommandInput[]): Promise<number> {
  const { rounds } = await organiser.read(id)
  const expected = run(event({ players: 0 }), ...commands).rounds
  return expected.filter(({ boards }, index) =>
    isDeepStrictEqual(JSON.parse(JSON.stringify(boards)), rounds[index]?.boards),
  ).length
}

export const benchManyEvents = (): Promise<boolean> =>
  withServer(async (organiser) => {
    const waits: number[] = []
    async function play(commands: CommandInput[]): Promise<string> {
      const id = await organiser.create()
      const desk = await deskOf(organiser, id)
      for (const command of commands) waits.push(await timed(() => desk(command)))
      return id
    }
    const events = Array.from({ length: EVENTS }, (_, index) => commandsOf(index + 1))
    const start = performance.now()
    const played = await Promise.allSettled(events.map(play))
    const seconds = (performance.now() - start) / 1000

    const errors = played.flatMap((outcome) => (outcome.status === 'rejected' ? [outcome.reason] : []))
    if (errors.length > 0) console.log(errors[0])
    let equal = 0
    for (const [index, outcome] of played.entries()) {
      if (outcome.status === 'fulfilled') equal += await roundsEqual(organiser, outcome.value, events[index])
    }
    console.log(`  ${EVENTS} events at once: ${waits.length} commands, ${(waits.length / seconds).toFixed(0)} a second`)
    console.log(`  a command waits ${ms(median(waits))}, and one in twenty ${ms(percentile(waits, 0.95))}`)
    return [
      target('errors', errors.length, 'at most', 0),
      target("rounds equal to the engine's", equal, 'at least', EVENTS * ROUNDS),
    ].every(Boolean)
  })
