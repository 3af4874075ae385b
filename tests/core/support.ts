import { commandSchema } from '../../core/commands'
import { createTournament, newTournamentSchema } from '../../core/commands/create'
import { decideNow } from '../../core/commands/decide'
import { nameOf } from '../../core/tournament/update'

export const CONTEXT = { now: '2026-05-02T09:00:00.000Z', actor: 'Chief arbiter', role: 'owner', seed: 1 }

/** The decision on a command, parsed as the API parses it, with any pairing computed on the spot. */
export const attempt = (tournament, command, context = {}) =>
  decideNow(tournament, commandSchema.parse(command), { ...CONTEXT, ...context })

/** The decision on a command whose sender ticks every warning that comes up. */
export function attemptConfirmed(tournament, command, context = {}) {
  const decision = attempt(tournament, command, context)
  if (decision.refusal?.code !== 'needs-confirmation') return decision
  const confirm = [...new Set([...(command.confirm ?? []), ...decision.refusal.warnings.map(({ code }) => code)])]
  return attemptConfirmed(tournament, { ...command, confirm }, context)
}

const runWith =
  (decide) =>
  (tournament, ...commands) =>
    commands.reduce((before, command) => {
      const decision = decide(before, command)
      if (decision.status === 'refused') throw new Error(`${command.type}: ${JSON.stringify(decision.refusal)}`)
      return decision.tournament
    }, tournament)

/** The tournament after the commands. Throws if one is refused, also for want of a confirmation. */
export const run = runWith(attempt)

/** Like `run`, ticking every warning. */
export const runConfirmed = runWith(attemptConfirmed)

/** Why a command is refused; undefined if it is accepted. */
export const refusalOf = (tournament, command, context) => attempt(tournament, command, context).refusal

/** The codes of the warnings that a command needs confirmed. */
export const warningsOf = (tournament, command) =>
  refusalOf(tournament, command)?.warnings?.map(({ code }) => code) ?? []

const NAMES = 'Ana Ben Cai Dev Eva Fay Gus Hal Ida Jon Kim Leo Mia Ned Oli Pia'.split(' ')

/**
 * An event with nothing paired. `players` is a list of details, or a count: then Ana, Ben, Cai, … with ids p1, p2,
 * p3, … and ratings falling from 2400 by 10. White is the initial colour. Other options are settings.
 */
export function event({ players = 8, roundCount = 5, system = 'swiss', ...settings } = {}) {
  const details = Array.isArray(players)
    ? players
    : Array.from({ length: players }, (_, index) => ({
        name: NAMES[index] ?? `Player ${index + 1}`,
        fideRating: players > 200 ? 4000 - index : 2400 - 10 * index,
      }))
  const empty = createTournament(newTournamentSchema.parse({ name: 'Club open', roundCount, system }), CONTEXT)
  return runConfirmed(empty, ...(details.length > 0 ? [{ type: 'add-players', players: details }] : []), {
    type: 'update-settings',
    changes: { initialColour: 'white', ...settings },
  })
}

export const idOf = (tournament, name) => tournament.players.find((player) => player.name === name).id

export const pair = (tournament, options = {}) =>
  runConfirmed(tournament, { type: 'pair-round', round: tournament.rounds.length + 1, ...options })

/** Fills a round's blank boards: with one result, a list by board, or a function of the board. */
export function enterResults(tournament, results = '1-0', round = tournament.rounds.length) {
  const resultOf = (board, index) => {
    if (typeof results === 'function') return results(board)
    return Array.isArray(results) ? results[index] : results
  }
  const commands = tournament.rounds[round - 1].boards
    .map((board, index) => ({ board, result: board.result === null && resultOf(board, index) }))
    .filter(({ result }) => result)
    .map(({ board, result }) => ({ type: 'set-result', round, board: board.number, result }))
  return runConfirmed(tournament, ...commands)
}

/** Pairs and finishes rounds. */
export function play(tournament, count = 1, results = '1-0') {
  return Array.from({ length: count }).reduce((before) => enterResults(pair(before), results), tournament)
}

/** A round by name: `['Ana-Eva', 'Fay-Ben', 'Gus pairing-allocated']`. */
export function sheet(tournament, round = tournament.rounds.length) {
  const { boards, byes } = tournament.rounds[round - 1]
  return [
    ...boards.map(({ white, black }) => `${nameOf(tournament, white)}-${nameOf(tournament, black)}`),
    ...byes.map(({ player, kind }) => `${nameOf(tournament, player)} ${kind}`),
  ]
}

/** A command that changed its input in place would throw, so a refusal cannot have changed anything. */
export function frozen(value) {
  if (typeof value !== 'object' || value === null || Object.isFrozen(value)) return value
  Object.values(value).forEach(frozen)
  return Object.freeze(value)
}
