import { expect } from 'vitest'
import { readTrf } from '../../core/formats/trf/read'
import { writeTrf } from '../../core/formats/trf/write'
import { pairingBlockers } from '../../core/systems'
import { dutchEngine } from '../../core/systems/dutch/engine'
import { fieldsFor } from '../../core/systems/dutch/engine/fields'
import { readyToPair } from '../../core/systems/swiss/first-round'
import { seatedPlayers } from '../../core/tournament/boards'
import { playersById } from '../../core/tournament/update'
import { finish } from '../../core/work'

const repeats = (items) => items.filter((item, index) => items.indexOf(item) !== index)

/** What holds of every tournament, whatever was done to it. */
export function expectSound(tournament) {
  const known = playersById(tournament)
  const faults = tournament.rounds.flatMap((round, index) => {
    const placed = [...seatedPlayers(round), ...round.byes.map(({ player }) => player)]
    return [
      ...repeats(placed).map((id) => `${id} is in round ${round.number} twice`),
      ...placed.filter((id) => !known.has(id)).map((id) => `${id} in round ${round.number} is nobody`),
      ...repeats(round.boards.map(({ number }) => number)).map((number) => `two boards are number ${number}`),
      ...[...round.boards, ...round.matches].flatMap(({ number }) =>
        number < round.firstBoard ? `${number} is before the first board` : [],
      ),
      ...(round.number === index + 1 ? [] : [`round ${round.number} is out of order`]),
    ]
  })
  expect(faults).toEqual([])
  expect(tournament.settings.schedule).toHaveLength(tournament.settings.roundCount)
  expect(tournament.rounds.length).toBeLessThanOrEqual(tournament.settings.roundCount)
  const numbers = tournament.players.map(({ pairingNumber }) => pairingNumber).sort((one, other) => one - other)
  expect(numbers).toEqual(numbers.map((_, index) => (tournament.numbering ? index + 1 : null)))
}

/** The coming round in pairing numbers. */
function comingRound(before) {
  const tournament = readyToPair(before)
  const [field] = fieldsFor(tournament, tournament.rounds.length + 1)
  const answer = finish(dutchEngine.pair(dutchEngine.input(tournament, field)))
  const players = playersById(tournament)
  return answer && [...answer.pairs, answer.byes].map((ids) => ids.map((id) => players.get(id).pairingNumber))
}

/** A TRF has no words for wishes, bye preferences, categories, matches, or a postponed game that is not a draw. */
function fitsTrf({ settings, rounds }) {
  const boards = rounds.flatMap((round) => round.boards)
  return (
    !(settings.matchFormat || settings.pairByCategory || settings.byePreferences) &&
    settings.restrictions.every(({ strength }) => strength === 'rule') &&
    boards.every(({ result, postponed }) => result || !postponed || postponed.countsAs === '1/2-1/2')
  )
}

/** Says whether there was anything to compare. */
export function expectExportToPairAlike(tournament) {
  const blocked = pairingBlockers(tournament).some(({ code }) => code !== 'round-not-published')
  if (blocked || !fitsTrf(tournament)) return false
  const trf = writeTrf(tournament, 'itdx')
  const read = readTrf(trf)
  expect(read.error, trf).toBeUndefined()
  expect(comingRound(read.value.tournament), trf).toEqual(comingRound(tournament))
  return true
}
