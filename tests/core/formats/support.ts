import { readTrf } from '../../../core/formats/trf/read'
import { RESULT_CODES } from '../../../core/tournament/model'
import { dice, GENERATORS, randomCommand, randomEvent } from '../random-commands'
import { attemptConfirmed, enterResults, event, pair, runConfirmed } from '../support'

export const NOW = '2026-05-02T09:00:00.000Z'

/** A 001 line. Each round is written as in the file, without its padding: `'12 w 1'`. */
export function player(rank, rounds = [], { name = `Player ${rank}`, points = '', head = '', rest = '' } = {}) {
  const fields = ['001', `${rank}`.padStart(4), head.padEnd(4), name.padEnd(33), rest.padEnd(31), points.padStart(4)]
  return fields.join(' ').padEnd(89) + rounds.map((cell) => cell.padStart(10)).join('')
}

export function read(...lines) {
  const outcome = readTrf(lines.join('\n'))
  if (!outcome.ok) throw new Error(JSON.stringify(outcome.error))
  return outcome.value
}

export const refusal = (...lines) => readTrf(lines.join('\n')).error

export const bytesOf = (text) => new TextEncoder().encode(text)

const SEND = [2, (t, d) => ({ type: 'send-report', rounds: [d.between(1, Math.max(1, t.rounds.length))] })]

/** Seven teams, one of them short of a player, after three rounds with a forfeited match. */
export function playedByTeams(system, seed) {
  const { pick, between } = dice(seed)
  const teams = Array.from({ length: 7 }, (_, team) => ({
    name: `Team ${team + 1}`,
    players: Array.from({ length: team === 0 ? 3 : between(4, 5) }, (_, at) => ({
      name: `Player ${team}.${at}`,
      fideRating: between(1400, 2400),
    })),
  }))
  let tournament = runConfirmed(event({ system, players: 0 }), { type: 'add-teams', teams })
  for (const round of [1, 2, 3]) {
    if (tournament.rounds.length < round) tournament = pair(tournament)
    tournament = enterResults(tournament, () => pick(RESULT_CODES), round)
  }
  return runConfirmed(tournament, { type: 'forfeit-match', round: 3, match: 1, by: pick(['white', 'black', 'both']) })
}

/** A tournament of the given system after sixty random commands. */
export function playedAtRandom(system, seed) {
  const chance = dice(seed)
  const start = system === 'swiss' ? randomEvent(chance) : event({ system, players: chance.between(4, 11) })
  return Array.from({ length: 60 }).reduce(
    (before) => attemptConfirmed(before, randomCommand(before, chance, [...GENERATORS, SEND])).tournament ?? before,
    start,
  )
}
