import { execFileSync } from 'node:child_process'
import type { CommandInput } from '../../core/commands'
import type { Organiser } from '../organiser'
import { Server } from '../server'

/** What the load benchmarks share. Each runs against a server of its own on loopback. */

export const RESULTS = ['1-0', '1/2-1/2', '0-1'] as const

const GIVE_UP_MS = 10 * 60_000

let isBuilt = false

export async function withServer<Value>(run: (organiser: Organiser, server: Server) => Promise<Value>): Promise<Value> {
  if (!isBuilt) execFileSync('npm', ['run', '-s', 'build'], { stdio: 'ignore' })
  isBuilt = true
  const server = await new Server().start()
  const { promise: overdue, reject } = Promise.withResolvers<never>()
  const timer = setTimeout(() => reject(new Error('The benchmark took too long')), GIVE_UP_MS)
  try {
    return await Promise.race([server.signUp().then((organiser) => run(organiser, server)), overdue])
  } finally {
    clearTimeout(timer)
    await server.dispose()
  }
}

/** Fills an empty tournament, and makes all of it public. */
export const setUp = (size: number): CommandInput[] => [
  {
    type: 'add-players',
    players: Array.from({ length: size }, (_, index) => ({ name: `Player ${index + 1}`, fideRating: 3_500 - index })),
  },
  { type: 'update-settings', changes: { initialColour: 'white' } },
  { type: 'set-publishing', visibility: 'link', newRounds: 'standings' },
]

export const allResults = (round: number, size: number): CommandInput => ({
  type: 'set-results',
  round,
  results: Array.from({ length: size / 2 }, (_, index) => ({
    board: index + 1,
    result: RESULTS[(index * index + round * (index >> 1)) % 3],
  })),
})

/** A public event in which this round has just been paired. */
export async function eventInRound(organiser: Organiser, size: number, round: number): Promise<string> {
  const id = await organiser.create({ roundCount: 9 })
  await organiser.send(id, ...setUp(size), { type: 'pair-round', round: 1 })
  for (let played = 1; played < round; played++) {
    await organiser.send(id, allResults(played, size), { type: 'pair-round', round: played + 1 })
  }
  return id
}

/** As the app sends it, with a key. */
export async function sendOnce(organiser: Organiser, id: string, command: CommandInput): Promise<void> {
  const response = await organiser.command(id, command, { 'Idempotency-Key': crypto.randomUUID() })
  const answer = await response.text()
  if (!response.ok) throw new Error(`${command.type}: ${response.status} ${answer}`)
}

export async function timed(run: () => Promise<unknown>): Promise<number> {
  const start = performance.now()
  await run()
  return performance.now() - start
}

export const percentile = (values: readonly number[], share: number): number =>
  values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1]
