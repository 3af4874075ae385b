import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { readTrf } from '../../../core/formats/trf/read'
import { pairedPlayers, pairsOf } from '../../../core/tournament/boards'
import { nameOf } from '../../../core/tournament/update'
import { enterResults, event, idOf, pair, runConfirmed } from '../support'

const cases = process.env.ROUNDCALL_CASES
const folder = cases ? join(cases, 'dutch/replay') : 'tests/fixtures/by-commands'

/** By name, since ids follow the order of entry and a TRF has no board order. */
function pairsByName(tournament, round) {
  const { pairs, byes } = pairsOf(tournament.rounds[round - 1])
  return [...pairs, ...byes.map((id) => [id])].map((ids) => ids.map((id) => nameOf(tournament, id)).join(' - ')).sort()
}

/** From the first to the last round in which the player had a board or a bye worth anything. */
function stayOf(reference, id) {
  const isThere = (round) =>
    pairedPlayers(round).includes(id) || round.byes.some(({ player, kind }) => player === id && kind !== 'zero')
  return { first: reference.rounds.findIndex(isThere) + 1, last: reference.rounds.findLastIndex(isThere) + 1 }
}

/** What the arbiter does before pairing a round: late entries, withdrawals and byes. */
function prepareRound(before, reference, round) {
  const hasRules = reference.settings.restrictions.length > 0
  const entersIn = ({ id }) => (hasRules ? 1 : stayOf(reference, id).first)
  const arriving = reference.players.filter((player) => entersIn(player) === round)
  const players = arriving.map(({ name, fideRating }) => ({ name, fideRating }))
  const tournament = players.length > 0 ? runConfirmed(before, { type: 'add-players', players }) : before
  const paired = pairedPlayers(reference.rounds[round - 1])
  const commands = tournament.players.flatMap(({ id: player, name }) => {
    const original = idOf(reference, name)
    if (round > stayOf(reference, original).last) return { type: 'set-status', player, status: 'withdrawn' }
    if (paired.includes(original)) return []
    const kind = reference.rounds[round - 1].byes.find((bye) => bye.player === original)?.kind ?? 'zero'
    return { type: 'set-absence', player, rounds: [round], kind }
  })
  const rules = round === 1 ? reference.settings.restrictions : []
  const saving = rules.map(({ who, rounds }) => ({ type: 'save-restriction', restriction: { who, rounds } }))
  return runConfirmed(tournament, ...commands, ...saving)
}

function replay(file, baku) {
  const reference = readTrf(readFileSync(file, 'utf8')).value.tournament
  const { roundCount, scoring, initialColour } = reference.settings
  let tournament = event({ players: 0, roundCount, scoring, initialColour, baku })
  for (const { number, boards } of reference.rounds) {
    tournament = pair(prepareRound(tournament, reference, number))
    expect(pairsByName(tournament, number), `${file}, round ${number}`).toEqual(pairsByName(reference, number))
    const resultOf = ({ white }) =>
      boards.find((board) => board.white === idOf(reference, nameOf(tournament, white))).result
    tournament = enterResults(tournament, resultOf)
  }
}

test.each(['baku', 'forbidden', 'scoring', 'late-and-withdrawn'])(
  'the %s cases, set up and played through commands, give the reference boards',
  (kind) => {
    const files = readdirSync(join(folder, kind))
    expect(files.length).toBeGreaterThan(0)
    for (const file of files) replay(join(folder, kind, file), kind === 'baku')
  },
)
