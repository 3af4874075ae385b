import { readdirSync, readFileSync } from 'node:fs'
import { gzipSync } from 'node:zlib'
import { describe, expect, test } from 'vitest'
import { readBackup, writeBackup } from '../../../core/formats/backup'
import { importFile } from '../../../core/formats/import'
import { writeTrf } from '../../../core/formats/trf/write'
import { entriesByPlayer } from '../../../core/tournament/entries'
import { inPairingOrder, numbered } from '../../../core/tournament/numbering/numbers'
import { attemptConfirmed, enterResults } from '../support'
import { bytesOf, NOW, playedAtRandom, playedByTeams, read } from './support'

const SEEDS = Array.from({ length: 25 }, (_, index) => index + 1)
const FOLDER = 'tests/fixtures/tie-breaks'

const teamEvents = () =>
  readdirSync(FOLDER)
    .filter((name) => /^team.*trf$/.test(name))
    .map((name) => read(readFileSync(`${FOLDER}/${name}`, 'utf8')).tournament)

const EVENTS = {
  swiss: SEEDS.map((seed) => playedAtRandom('swiss', seed)),
  'round robin': SEEDS.slice(0, 10).map((seed) => playedAtRandom('round-robin', seed)),
  keizer: SEEDS.slice(0, 10).map((seed) => playedAtRandom('keizer', seed)),
  'team Swiss': SEEDS.slice(0, 4).map((seed) => playedByTeams('team-swiss', seed)),
  'team round robin': SEEDS.slice(0, 4).map((seed) => playedByTeams('team-round-robin', seed)),
  'imported teams': teamEvents(),
}

/** All that a TRF can hold, with players known by their numbers. */
function asHeld(event) {
  const tournament = numbered(event)
  const { settings } = tournament
  const numberOf = (id) => [...tournament.players, ...tournament.teams].find((each) => each.id === id)?.pairingNumber
  const entries = entriesByPlayer(tournament)
  const held = ({ opponent, bye, state, ...entry }) => {
    if (bye) return { points: entry.points, bye: ['pairing-allocated', 'full', 'half'].find((kind) => kind === bye) }
    return { opponent: numberOf(opponent), state, ...(state === 'postponed' ? { colour: entry.colour } : entry) }
  }
  return {
    event: [settings.name, settings.system, settings.roundCount, settings.scoring, settings.tieBreaks],
    dates: settings.schedule.map(({ date }) => date),
    players: inPairingOrder(tournament).map(({ id, pairingNumber, name, fideRating }) => [
      pairingNumber,
      name,
      fideRating,
      entries.get(id).map(held),
      tournament.rounds.map(({ virtualPoints }) => virtualPoints[id] ?? 0),
    ]),
    teams: tournament.teams.map(({ id, name, roster }) => [numberOf(id), name, roster.map(numberOf)]).sort(),
    matches: tournament.rounds.map(({ matches, boards, teamByes }) => [
      matches.map(({ white, black, forfeitedBy }) => [numberOf(white), numberOf(black), forfeitedBy]).sort(),
      boards
        .flatMap(({ white, black, match }) => (match ? `${match.board} ${numberOf(white)} ${numberOf(black)}` : []))
        .sort(),
      teamByes.map(({ team, kind }) => [numberOf(team), kind]).sort(),
    ]),
  }
}

describe.each(Object.entries(EVENTS))('%s', (_, events) => {
  test('a backup gives back the very same tournament', () => {
    for (const tournament of events)
      expect(readBackup(writeBackup(tournament, NOW))).toEqual({ ok: true, value: tournament })
  })

  test('an ITDX file gives back all that a TRF can hold', () => {
    for (const tournament of events) {
      const again = read(writeTrf(tournament, 'itdx'))
      expect(asHeld(again.tournament)).toEqual(asHeld(tournament))
      expect(again.warnings.filter(({ code }) => code === 'points-differ')).toEqual([])
    }
  })
})

function nextRound(tournament) {
  const command = { type: 'pair-round', round: tournament.rounds.length + 1, numbers: 'keep' }
  const paired = attemptConfirmed(tournament, command).tournament
  const numberOf = (id) => paired.players.find((player) => player.id === id).pairingNumber
  return paired?.rounds.at(-1).boards.map(({ white, black }) => `${numberOf(white)}-${numberOf(black)}`)
}

const isExpressible = ({ settings }) =>
  !settings.matchFormat &&
  !settings.pairByCategory &&
  !settings.byePreferences &&
  settings.restrictions.every(({ strength }) => strength === 'rule')

test('the file for an engine pairs to the boards that the tournament itself gets', () => {
  const ready = EVENTS.swiss
    .filter(isExpressible)
    .map((tournament) =>
      tournament.rounds.reduce((before, { number }) => enterResults(before, '1-0', number), tournament),
    )
    .filter(nextRound)
  expect(ready.length).toBeGreaterThan(4)
  for (const tournament of ready) {
    expect(nextRound(read(writeTrf(tournament, 'engine')).tournament)).toEqual(nextRound(tournament))
  }
})

test('an imported backup is private and does not report, compressed or not', async () => {
  const original = { ...EVENTS.swiss[0], publishing: { visibility: 'listed', newRounds: 'results' } }
  const backup = writeBackup(original, NOW)
  for (const bytes of [bytesOf(backup), gzipSync(backup)]) {
    expect((await importFile(bytes, { now: NOW })).value.tournament).toEqual({
      ...original,
      publishing: { visibility: 'private', newRounds: 'results' },
      reporting: { ...original.reporting, reports: false },
    })
  }
})
