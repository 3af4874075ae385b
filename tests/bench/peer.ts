import { spawnSync } from 'node:child_process'
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { readTrf } from '../../core/formats/trf/read'
import { writeTrf } from '../../core/formats/trf/write'
import type { Tournament } from '../../core/model'

/** An executable of bbpPairings, kept outside the project. */
export const PEER = process.env.PEER_ENGINE

const CASES = process.env.ROUNDCALL_CASES

/** The path of a file such as `open-200` among the large reference cases, if their folder is named. */
export const largeCase = (name: string): string | undefined => CASES && join(CASES, 'dutch', 'large', `${name}.trf`)

export function readCase(file: string): Tournament {
  const read = readTrf(readFileSync(file, 'utf8'))
  if (!read.ok) throw new Error(`${file}: ${read.error.code}`)
  return read.value.tournament
}

export function inScratchFolder<Value>(use: (folder: string) => Value): Value {
  const folder = mkdtempSync(join(tmpdir(), 'roundcall-'))
  try {
    return use(folder)
  } finally {
    rmSync(folder, { recursive: true })
  }
}

/** The processor time of a whole process in milliseconds, so that waiting for a busy machine does not count. */
export function processTime(command: string, ...args: string[]): number {
  const run = spawnSync('bash', ['-c', 'TIMEFORMAT="%3U %3S"; time "$@"', 'bash', command, ...args], {
    encoding: 'utf8',
    env: { ...process.env, LC_ALL: 'C' },
  })
  if (run.status !== 0) throw new Error(`${command} failed: ${run.error ?? run.stderr}`)
  const [user, system] = run.stderr.trim().split('\n').at(-1)!.split(' ').map(Number)
  return 1000 * (user! + system!)
}

/** The tournament as it stood before one of its rounds, with that round's absences announced. */
export function before(tournament: Tournament, round: number): Tournament {
  const { boards, byes } = tournament.rounds[round - 1]!
  const allocated = byes.filter(({ kind }) => kind === 'pairing-allocated').map(({ player }) => player)
  const paired = new Set([...boards.flatMap(({ white, black }) => [white, black]), ...allocated])
  const players = tournament.players.map((player) => ({
    ...player,
    absences: paired.has(player.id) ? [] : [{ round, kind: 'zero' as const }],
  }))
  return { ...tournament, players, rounds: tournament.rounds.slice(0, round - 1) }
}

/** The peer's time to pair one round of a finished tournament. */
export const peerRoundTime = (tournament: Tournament, round: number): number =>
  inScratchFolder((folder) => {
    const file = join(folder, 'event.trf')
    writeFileSync(file, writeTrf(before(tournament, round), 'engine'))
    return processTime(PEER!, '--dutch', file, '-p')
  })
