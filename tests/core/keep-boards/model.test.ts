import { expect, test } from 'vitest'
import { readBackup, writeBackup } from '../../../core/formats/backup'
import { readTrf } from '../../../core/formats/trf/read'
import { writeTrf } from '../../../core/formats/trf/write'
import { PAIRING_SYSTEMS } from '../../../core/model'
import { publicBasisOf, publicTopics } from '../../../core/public/explanations'
import { projection } from '../../../core/public/projection'
import { describeMatch } from '../../../core/systems/explaining/matches'
import { teamRoundRobinExplainer } from '../../../core/systems/team-round-robin/explain/explainer'
import { teamSwissExplainer } from '../../../core/systems/team-swiss/explain/explainer'
import { hasFixedSchedule, isTeamEvent } from '../../../core/systems/traits'
import { blankBoards, samePairs } from '../../../core/tournament/boards'
import { isAsPrinted } from '../../../core/tournament/printed-round'
import { pairingOf } from '../../../core/tournament/seating'
import { ranking } from '../../../core/views/ranking'
import { expectSound } from '../invariants'
import { dice, randomCommand } from '../random-commands'
import { attemptConfirmed, CONTEXT, frozen, run, runConfirmed } from '../support'
import { entrantsOf, eventIn } from '../systems/support'
import { keepOf, LATER } from './support'

const MATCH_EXPLAINERS = { 'team-swiss': teamSwissExplainer, 'team-round-robin': teamRoundRobinExplainer }

const after = (tournament, command) => attemptConfirmed(tournament, command).tournament ?? tournament

const pairNext = (tournament) =>
  after(tournament, { type: 'pair-round', round: tournament.rounds.length + 1, numbers: 'keep' })

const withResults = (tournament, { pick }) =>
  tournament.rounds.reduce((before, round) => {
    const games = blankBoards(round).filter(({ white, black }) => white && black)
    const results = games.map(({ number }) => ({ board: number, result: pick(['1-0', '1/2-1/2', '0-1']) }))
    return results.length > 0 ? after(before, { type: 'set-results', round: round.number, results }) : before
  }, tournament)

function byCategory() {
  const start = run(eventIn('swiss', 11), { type: 'save-category', category: { name: 'B', maxRating: 2345 } })
  return runConfirmed(start, { type: 'update-settings', changes: { pairByCategory: true } })
}

const EVENTS = [
  ...PAIRING_SYSTEMS.map((system) => [system, (seed) => eventIn(system, 5 + (seed % 2))]),
  ['match format', (seed) => eventIn('swiss', 8 + (seed % 2), { roundCount: 6, matchFormat: true })],
  ['a round robin of matches', () => eventIn('round-robin', 4, { roundCount: 6, matchFormat: true })],
  ['categories paired apart', byCategory],
]

/** What a colleague does meanwhile: anything at all, or something that bears on the pairing. */
function meanwhile(tournament, chance) {
  const { pick, between, oneIn } = chance
  if (oneIn(3)) return randomCommand(tournament, chance)
  const { id } = pick(entrantsOf(tournament))
  const [player, status] = [pick(tournament.players).id, pick(['away', 'withdrawn'])]
  const inTeams = isTeamEvent(tournament.settings)
  return pick([
    { type: 'edit-player', player, changes: { fideRating: between(1400, 2800) } },
    { type: 'set-result', round: 1, board: between(1, 2), result: pick(['1-0', '0-1']) },
    { type: 'set-status', player, status },
    { type: 'update-settings', changes: { firstBoard: between(2, 41) } },
    inTeams ? { type: 'set-team-status', team: id, status } : { type: 'add-players', players: [{ name: 'Zoe' }] },
    inTeams ? { type: 'add-teams', teams: [{ name: 'Z' }] } : { type: 'remove-player', player },
  ])
}

function expectExplained(tournament, number) {
  const explainer = MATCH_EXPLAINERS[tournament.settings.system]
  const round = tournament.rounds[number - 1]
  if (explainer) {
    for (const match of round.matches) expect(describeMatch(explainer, tournament, round, match, 'en')).toBeDefined()
    return
  }
  const published = tournament.rounds.reduce(
    (before, each) => runConfirmed(before, { type: 'publish-round', round: each.number }),
    tournament,
  )
  const [basis, event] = [publicBasisOf(published, number), projection(published)]
  for (const { white } of basis ? round.boards : []) {
    expect(publicTopics(basis, event, event.rounds[number - 1], white, 'en')).not.toEqual([])
  }
}

function expectEverythingToWork(tournament, number, chance) {
  expectSound(tournament)
  expectExplained(tournament, number)
  const round = tournament.rounds[number - 1]
  const [sides] = pairingOf(round).pairs
  const edit = isTeamEvent(round)
    ? { type: 'edit-matches', edit: { kind: 'trade', teams: sides } }
    : { type: 'edit-round', edit: { kind: 'trade-seats', player: sides[0], other: sides[1] } }
  expectSound(runConfirmed(tournament, { ...edit, round: number }, { type: 'finish-hand-edit', round: number }))
  expectSound(runConfirmed(tournament, { type: 'unpair-round', round: tournament.rounds.length }))
  const played = withResults(tournament, chance)
  expect(ranking(played).rows).not.toEqual([])
  expect(readBackup(writeBackup(played, CONTEXT.now)).value).toEqual(played)
  const read = readTrf(writeTrf(played, 'itdx')).value.tournament
  expect(pairingOf(read.rounds[number - 1]).pairs).toHaveLength(pairingOf(round).pairs.length)
  expectSound(pairNext(played))
}

test.for(EVENTS)('%s: whatever a colleague did, the printed boards are kept whole or refused', ([, eventFor]) => {
  const seen = { altered: 0, replaced: 0 }
  // Both cases are rare in some systems, and a new random command shifts the draws.
  for (let seed = 1; seed <= (seen.altered && seen.replaced ? 50 : 500); seed++) {
    const chance = dice(seed)
    let start = eventFor(seed)
    if (!hasFixedSchedule(start.settings) && !chance.oneIn(3)) start = withResults(pairNext(start), chance)
    const [desk, round] = [pairNext(start), start.rounds.length + 1]
    let server = start
    for (let step = 0; step < 3; step++) server = after(server, meanwhile(server, chance))
    if (chance.oneIn(2)) server = pairNext(server)
    if (chance.oneIn(3)) server = withResults(server, chance)

    const command = keepOf(server, desk, { round })
    const { tournament, refusal } = attemptConfirmed(frozen(server), command, { now: LATER })
    if (refusal) {
      const asPairing = attemptConfirmed(server, { type: 'pair-round', round, numbers: 'keep' }).refusal
      const reasons = ['printed-entrant-is-gone', 'printed-schedule-differs', 'printed-format-differs']
      const blocker = asPairing?.code === 'round-already-paired' ? [] : [asPairing?.code]
      expect([...reasons, ...blocker], `seed ${seed}`).toContain(refusal.code)
      continue
    }
    const theirs = server.rounds.length < round ? pairNext(server) : server
    for (const printed of command.rounds) {
      const [kept, other] = [tournament, theirs].map(({ rounds }) => rounds[printed.number - 1])
      expect(isAsPrinted(kept, printed), `seed ${seed}`).toBe(true)
      expect(kept).toMatchObject({ handEdit: null, pairedAt: server.rounds[printed.number - 1]?.pairedAt ?? LATER })
      expect(kept.alteration === null, `seed ${seed}`).toBe(samePairs(pairingOf(kept), other && pairingOf(other)))
    }
    if (tournament.rounds[round - 1].alteration) seen[server.rounds.length < round ? 'altered' : 'replaced']++
    expectEverythingToWork(tournament, round, chance)
  }
  expect(Math.min(seen.altered, seen.replaced)).toBeGreaterThan(0)
})
