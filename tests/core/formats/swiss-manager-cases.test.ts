import { readFileSync } from 'node:fs'
import Papa from 'papaparse'
import { expect, test } from 'vitest'
import { importFile } from '../../../core/formats/import'
import { hasBlankBoard } from '../../../core/tournament/boards'
import { roundsByPlayer, totalPoints } from '../../../core/tournament/player-rounds'
import { begunRounds } from '../../../core/views/progress'
import { attemptConfirmed, enterResults } from '../support'
import { expectSound } from './mutation'
import { NOW } from './support'

/** Swiss-Manager's own files are not ours to keep, so they are read only where a case folder is named. */
const folder = process.env.ROUNDCALL_CASES

const read = (file) => readFileSync(`${folder}/swiss-manager/${file}`)

const cases = folder ? Papa.parse(read('expected.csv').toString(), { header: true, skipEmptyLines: true }).data : []

/** Goes on until the last round, or until the rules allow no pairing. */
function playedOn(before) {
  const tournament = before.rounds.reduce((sofar, { number }) => enterResults(sofar, '1-0', number), before)
  const round = tournament.rounds.length + 1
  if (round > tournament.settings.roundCount) return { tournament }
  const decision = attemptConfirmed(tournament, { type: 'pair-round', round })
  return decision.refusal ? { tournament, refusal: decision.refusal.code } : playedOn(decision.tournament)
}

test.runIf(folder)('the case folder has its Swiss-Manager files', () => {
  expect(cases.length).toBeGreaterThanOrEqual(24)
})

test.each(cases)('$file holds what another reader finds, and plays to the end', async ({ file, ...expected }) => {
  const { value } = await importFile(read(file), { now: NOW })
  const { settings, players, rounds } = value.tournament
  const histories = roundsByPlayer(value.tournament, begunRounds(value.tournament))
  const inOrder = players.toSorted((one, other) => one.pairingNumber - other.pairingNumber)
  expect({
    system: settings.system,
    players: `${players.length}`,
    rounds_planned: `${settings.roundCount}`,
    rounds_paired: `${rounds.length}`,
    boards: `${rounds.flatMap(({ boards }) => boards).length}`,
    points_by_starting_number: inOrder.map(({ id }) => totalPoints(histories.get(id)) / 100).join(' '),
  }).toEqual(expected)
  expectSound(value)
  expect(settings.baku).toBe(false)

  const { tournament, refusal } = playedOn(value.tournament)
  // Some were saved with only their first few entries, and so few players cannot fill all the rounds of a Swiss.
  const isTooSmall = players.length <= settings.roundCount + 1
  expect(isTooSmall ? [undefined, 'no-legal-pairing'] : [undefined]).toContain(refusal)
  expect(tournament.rounds.length).toBeGreaterThan(0)
  expect(tournament.rounds.some(hasBlankBoard)).toBe(false)
})
