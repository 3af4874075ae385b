import { spawnSync } from 'node:child_process'
import { readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { gzipSync } from 'node:zlib'
import { dequal } from 'dequal'
import { describe, expect, test } from 'vitest'
import { readBackup, writeBackup } from '../../../core/formats/backup'
import { importFile } from '../../../core/formats/import'
import { writeTrf } from '../../../core/formats/trf/write'
import { lossesIn } from '../../../core/formats/trf/write/losses'
import { teamRecords } from '../../../core/standings/scores/team-scores'
import { teamsReadyToPair } from '../../../core/systems/swiss/first-round'
import { isTeamEvent } from '../../../core/systems/traits'
import { blankBoards, isPostponed, pairsOf } from '../../../core/tournament/boards'
import { matchPairsOf } from '../../../core/tournament/matches'
import { inPairingOrder, numbered } from '../../../core/tournament/numbers'
import { withoutOpenEdit } from '../../../core/tournament/open-edit'
import { roundsByPlayer } from '../../../core/tournament/player-rounds'
import { inScratchFolder, PEER } from '../../bench/peer'
import { attemptConfirmed, event, pair, runConfirmed } from '../support'
import { playedAtRandom, seeds } from './random-events'
import { bytesOf, NOW, read } from './support'

const FOLDER = 'tests/fixtures/tie-breaks'

const teamEvents = () =>
  readdirSync(FOLDER)
    .filter((name) => /^team.*trf$/.test(name))
    .map((name) => read(readFileSync(`${FOLDER}/${name}`, 'utf8')).tournament)

const played = (system, count) => seeds(count).map((seed) => playedAtRandom(system, seed))

const EVENTS = {
  swiss: played('swiss', 40),
  'round robin': played('round-robin', 10),
  keizer: played('keizer', 10),
  'team Swiss': played('team-swiss', 16),
  'team round robin': played('team-round-robin', 6),
  'imported teams': teamEvents(),
}

/** A file has a round as it was before an open hand edit, and so none that is still being made by hand. */
const withoutOpenEdits = (tournament) => ({
  ...tournament,
  rounds: tournament.rounds
    .map((round) => ({ ...round, ...withoutOpenEdit(round), handEdit: null }))
    .filter(
      ({ boards, byes, teamByes }) =>
        boards.length > 0 || [...byes, ...teamByes].some(({ kind }) => kind === 'pairing-allocated'),
    ),
})

/** The `?` of a postponed game is always worth a draw. */
const withPostponedDrawn = (round) => ({
  ...round,
  boards: round.boards.map((board) => (isPostponed(board) ? { ...board, result: '1/2-1/2' } : board)),
})

const PERSON = 'pairingNumber name title sex federation birthDate fideId fideRating nationalId nationalRating'.split(
  ' ',
)

/** All that a TRF can hold, with players known by their numbers. */
function asHeld(original) {
  const tournament = (isTeamEvent(original.settings) ? teamsReadyToPair : numbered)(withoutOpenEdits(original))
  const { settings } = tournament
  const numberOf = (id) => [...tournament.players, ...tournament.teams].find((each) => each.id === id)?.pairingNumber
  const entries = roundsByPlayer(tournament)
  const held = ({ opponent, bye, state, ...entry }) => {
    if (bye) return { points: entry.points, bye: ['pairing-allocated', 'full', 'half'].find((kind) => kind === bye) }
    return { opponent: numberOf(opponent), state, ...(state === 'postponed' ? { colour: entry.colour } : entry) }
  }
  return {
    event: [settings.name, settings.system, settings.roundCount, settings.scoring, settings.tieBreaks],
    team: isTeamEvent(settings) && { ...settings.team, bye: undefined },
    teamScores:
      isTeamEvent(settings) &&
      [...teamRecords(tournament, tournament.rounds.map(withPostponedDrawn))]
        .map(([id, { matchPoints, gamePoints }]) => [numberOf(id), matchPoints, gamePoints])
        .sort(),
    dates: settings.schedule.map(({ date }) => date),
    players: inPairingOrder(tournament).map(({ id, ...player }) => [
      PERSON.map((field) => player[field]),
      entries.get(id).map(held),
      tournament.rounds.map(({ virtualPoints }) => virtualPoints[id] ?? 0),
    ]),
    teams: tournament.teams.map(({ id, name, roster }) => [numberOf(id), name, roster.map(numberOf)]).sort(),
    matches: tournament.rounds.map(({ matches, boards, teamByes }) => [
      matches.map(({ white, black, forfeitedBy }) => [numberOf(white), numberOf(black), forfeitedBy]).sort(),
      boards
        .flatMap(({ white, black, match }) => (match ? `${match.board} ${numberOf(white)} ${numberOf(black)}` : []))
        .sort(),
      teamByes
        .filter(({ kind }) => kind !== 'zero')
        .map(({ team, kind }) => [numberOf(team), kind])
        .sort(),
    ]),
  }
}

function ratedGames(tournament) {
  const { rounds, players } = numbered(withoutOpenEdits(tournament))
  const numberOf = (id) => players.find((player) => player.id === id).pairingNumber
  return rounds.flatMap(({ number, boards }) =>
    boards
      .filter(({ white, black, result }) => white && black && result)
      .map(
        (board) => `${number} ${numberOf(board.white)}-${numberOf(board.black)} ${board.ratingResult ?? board.result}`,
      )
      .sort(),
  )
}

const countOf = (items, holds) => items.filter(holds).length

/** For the code of a loss, what must come back the same unless that loss is named. */
const LOSABLE = {
  'open-games': (tournament) =>
    countOf(
      withoutOpenEdits(tournament).rounds.flatMap(blankBoards),
      ({ white, black, ratingResult }) => white && black && !ratingResult,
    ),
  scoring: ({ settings }) => settings.scoring,
  rules: ({ settings }) => [settings.tieBreaks, settings.rating, settings.team.matchPoints],
  'national-ratings': ({ players }) => countOf(players, ({ nationalRating }) => nationalRating),
  'match-scores': ({ rounds }) => rounds.some(({ matches }) => matches.some(({ score }) => score)),
  leavers: ({ settings, players, teams }) =>
    countOf(isTeamEvent(settings) ? teams : players, ({ status }) => status === 'expelled'),
  clubs: ({ players }) => countOf(players, ({ club }) => club),
}

describe.each(Object.entries(EVENTS))('%s', (_, events) => {
  test('a backup gives back the very same tournament', () => {
    for (const tournament of events)
      expect(readBackup(writeBackup(tournament, NOW))).toEqual({ ok: true, value: tournament })
  })

  test('an ITDX file gives back all that a TRF can hold', () => {
    for (const [index, tournament] of events.entries()) {
      const again = read(writeTrf(tournament, 'itdx'))
      expect(asHeld(again.tournament), `seed ${index + 1}`).toEqual(asHeld(tournament))
      expect(
        again.warnings.filter(({ code }) => code.endsWith('points-differ')),
        `seed ${index + 1}`,
      ).toEqual([])
    }
  })

  test.each(['trf26', 'trf16'])('a %s report gives back every game with a result, and names its losses', (variant) => {
    for (const [index, tournament] of events.entries()) {
      const again = read(writeTrf(tournament, variant)).tournament
      expect(ratedGames(again), `seed ${index + 1}`).toEqual(ratedGames(tournament))
      const differing = Object.keys(LOSABLE).filter((code) => !dequal(LOSABLE[code](tournament), LOSABLE[code](again)))
      const named = lossesIn(tournament, variant).map(({ code }) => code)
      expect(named, `seed ${index + 1}`).toEqual(expect.arrayContaining(differing))
    }
  })
})

/** The boards or matches, and the bye, as an engine's command line gives them. Undefined if it is refused. */
function nextRound(tournament) {
  const command = { type: 'pair-round', round: tournament.rounds.length + 1, numbers: 'keep' }
  const paired = attemptConfirmed(tournament, command).tournament
  if (!paired) return undefined
  const numberOf = (id) => [...paired.players, ...paired.teams].find((each) => each.id === id).pairingNumber
  const { pairs, byes } = (isTeamEvent(paired.settings) ? matchPairsOf : pairsOf)(paired.rounds.at(-1))
  return [...pairs.map((board) => board.map(numberOf).join(' ')), ...byes.map((id) => `${numberOf(id)} 0`)]
}

const isExpressible = ({ settings }) =>
  !settings.matchFormat &&
  !settings.pairByCategory &&
  !settings.byePreferences &&
  settings.restrictions.every(({ strength }) => strength === 'rule')

function withAllResults(tournament) {
  const fill = (before, round) =>
    blankBoards(round).reduce(
      (latest, { number }) =>
        attemptConfirmed(latest, { type: 'set-result', round: round.number, board: number, result: '1-0' })
          .tournament ?? latest,
      before,
    )
  return tournament.rounds.reduce(fill, tournament)
}

function readyToPair(events) {
  const ready = events.filter(isExpressible).map(withoutOpenEdits).map(withAllResults).filter(nextRound)
  expect(ready.length).toBeGreaterThan(2)
  return ready
}

test.each(['swiss', 'team Swiss'])('the file for an engine pairs a %s as the tournament itself does', (system) => {
  for (const tournament of readyToPair(EVENTS[system])) {
    expect(nextRound(read(writeTrf(tournament, 'engine')).tournament)).toEqual(nextRound(tournament))
  }
})

test.runIf(PEER).each(['engine', 'itdx'])('bbpPairings reads the %s file and pairs the same round', (variant) => {
  // It does not know the `?` of a postponed game.
  const events = readyToPair(EVENTS.swiss).filter(
    ({ rounds }) => variant === 'engine' || !rounds.some(({ boards }) => boards.some(isPostponed)),
  )
  inScratchFolder((folder) => {
    for (const tournament of events) {
      const [file, text] = [`${folder}/event.trf`, writeTrf(tournament, variant)]
      writeFileSync(file, text)
      const { stdout, stderr } = spawnSync(PEER, ['--dutch', file, '-p'], { encoding: 'utf8' })
      // It leaves virtual points out of the order of the boards.
      expect(stdout.trim().split(/\r?\n/).slice(1).sort(), stderr + text).toEqual(nextRound(tournament).sort())
    }
  })
})

test('an imported backup is private and does not report, compressed or not', async () => {
  const publishing = { newRounds: 'results', names: 'initial', namesChosen: true, surnameFirst: true, hideClubs: true }
  const original = { ...EVENTS.swiss[0], publishing: { ...publishing, visibility: 'listed' } }
  const backup = writeBackup(original, NOW)
  for (const bytes of [bytesOf(backup), gzipSync(backup)]) {
    expect((await importFile(bytes, { now: NOW })).value.tournament).toEqual({
      ...original,
      publishing: { ...publishing, visibility: 'private' },
      reporting: { ...original.reporting, reports: false },
    })
  }
})

test('a reserve who had a bye and is fielded after all is saved on the board only', () => {
  const teams = ['Ash', 'Bay'].map((name) => ({
    name,
    players: [1, 2, 3, 4, 5].map((board) => ({ name: `${name} ${board}` })),
  }))
  const paired = pair(
    runConfirmed(event({ system: 'team-swiss', players: 0, roundCount: 1 }), { type: 'add-teams', teams }),
  )
  const reserve = paired.teams.find(({ id }) => id === paired.rounds[0].matches[0].white).roster[4]
  const absent = runConfirmed(paired, { type: 'set-absence', player: reserve, rounds: [1], kind: 'zero' })
  const fielded = runConfirmed(absent, { type: 'set-line-up', round: 1, match: 1, side: 'white', players: [reserve] })
  expect([absent, fielded].map(({ rounds }) => rounds[0].byes.length)).toEqual([1, 0])
  expect(readBackup(writeBackup(fielded, NOW))).toEqual({ ok: true, value: fielded })
})
