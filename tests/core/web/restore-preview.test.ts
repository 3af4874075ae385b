import { dequal } from 'dequal'
import { expect, test } from 'vitest'
import { restoreTournament } from '../../../core/commands/restore'
import { restoreChanges } from '../../../web/history/restore-changes'
import { HAND_EDIT_GENERATORS } from '../hand-edits/random-edits'
import { editMatches, finished, league } from '../hand-edits/support'
import { dice, GENERATORS, randomCommand, randomEvent } from '../random-commands'
import { attemptConfirmed, CONTEXT, enterResults, event, pair, play, runConfirmed } from '../support'

const changes = (present, saved) => restoreChanges(present, saved, 'en')
const restored = (present, saved) => restoreTournament(present, saved, CONTEXT.now).tournament
const publish = (round) => ({ type: 'publish-round', round })

test('the preview of a restore names the rounds, results and players that would change', () => {
  const saved = play(event({ players: 6 }))
  const present = pair(
    runConfirmed(
      saved,
      { type: 'set-result', round: 1, board: 1, result: '0-1' },
      { type: 'add-players', players: [{ name: 'Zoe', fideRating: 2500 }] },
      { type: 'set-status', player: 'p2', status: 'withdrawn' },
    ),
  )
  expect(changes(present, saved)).toEqual([
    'Rounds that go, with their results: Round 2',
    'Round 1, Ana – Dev: 0-1 → 1-0',
    'Players who go: Zoe',
    'Players whose entry goes back: Ben (status)',
    'Pairing numbers go back',
  ])
  expect(changes(saved, present)).toEqual(
    expect.arrayContaining(['Rounds that come back: Round 2', 'Players who come back: Zoe']),
  )
})

test('it names a full-point bye, a postponement and a bye asked for ahead', () => {
  const saved = pair(event({ players: 7, postponedGames: true }))
  const present = runConfirmed(
    saved,
    { type: 'edit-round', round: 1, edit: { kind: 'full-point-bye', player: 'p7', on: true } },
    { type: 'postpone-game', round: 1, board: 2, by: 'black', agreedDate: '2026-05-09' },
    { type: 'set-absence', player: 'p1', rounds: [3], kind: 'half' },
  )
  expect(changes(present, saved)).toEqual([
    'Round 1, Eva – Ben: postponed, asked by Ben, agreed for 2026-05-09 → no result',
    'Round 1, Gus: full-point bye → pairing-allocated bye',
    'Round 1: the open hand edits end',
    'Players whose entry goes back: Ana (byes)',
    'Round 3, Ana: half-point bye → no bye',
  ])
})

test('a round paired otherwise becomes unpublished, and the results that go with its boards are listed', () => {
  const saved = pair(event({ players: 4 }))
  const other = runConfirmed(enterResults(pair(event({ players: 4, initialColour: 'black' })), ['0-1']), publish(1))
  expect(changes(other, saved)).toEqual([
    'Round 1: becomes unpublished, until you publish it again',
    'Round 1: the boards change → Ana – Cai; Dev – Ben',
    'Round 1, Cai – Ana: 0-1 → not paired',
    'Round 1: the record of how and when it was paired goes back',
    'Settings go back: the initial colour',
  ])
})

test('a published round that was unpaired comes back unpublished', () => {
  const saved = runConfirmed(pair(play(event())), publish(2))
  const present = runConfirmed(saved, { type: 'unpair-round', round: 2 })
  expect(changes(present, saved)).toEqual(['Rounds that come back unpublished, until you publish them: Round 2'])
  expect(restored(present, saved).rounds.map(({ publication }) => publication)).toEqual(['standings', 'draft'])
})

test('it names match scores and forfeits', () => {
  const saved = pair(league(['North', 'East', 'South', 'West']))
  const present = runConfirmed(
    saved,
    { type: 'set-match-score', round: 1, match: 1, score: { white: 250, black: 150 } },
    { type: 'forfeit-match', round: 1, match: 2, by: 'white' },
  )
  expect(changes(present, saved)).toEqual([
    'Round 1, North – South: 2½–1½ → no result',
    'Round 1, West – East: forfeited by West → no result',
  ])
})

test("it names the settings, a player's fields and both line-ups", () => {
  const saved = pair(league(['North', 'East', 'South', 'West']))
  const present = runConfirmed(
    saved,
    { type: 'update-settings', changes: { name: 'Autumn league', postponedGames: true } },
    { type: 'edit-player', player: saved.players[0].id, changes: { club: 'Rooks', fideId: '12345' } },
    { type: 'set-line-up', round: 1, match: 1, side: 'white', players: saved.teams[0].roster.slice(1) },
  )
  expect(changes(present, saved)).toEqual([
    'Round 1, line-up of North: North 2; North 3; North 4; nobody → North 1; North 2; North 3; North 4',
    'Players whose entry goes back: North 1 (club, FIDE ID)',
    'Settings go back: the name, postponed games',
  ])
})

test('other matches become unpublished also in a league without players', () => {
  const teams = ['North', 'East', 'South', 'West'].map((name) => ({ name, players: [] }))
  const empty = runConfirmed(event({ system: 'team-swiss', players: 0, roundCount: 3 }), { type: 'add-teams', teams })
  const saved = runConfirmed(pair(empty), publish(1))
  const present = finished(editMatches(saved, { kind: 'trade', teams: ['t1', 't2'] }))
  expect(changes(present, saved)[0]).toBe('Round 1: becomes unpublished, until you publish it again')
})

test('a long list is cut short, with a count', () => {
  const saved = pair(event({ players: 50 }))
  expect(changes(enterResults(saved), saved).slice(20)).toEqual(['… and 5 more changes like these'])
})

const anyMatch = ({ rounds }, { between }) => ({ round: between(1, rounds.length || 1), match: between(1, 2) })
const anyTeam = ({ teams }, { pick }) => pick(teams)?.id ?? 't9999'
const OTHER_GENERATORS = [
  [3, (t, d) => ({ type: 'forfeit-match', ...anyMatch(t, d), by: d.pick(['white', 'both', null]) })],
  [3, (t, d) => ({ type: 'set-match-score', ...anyMatch(t, d), score: { white: 100 * d.below(3), black: 100 } })],
  [3, (t, d) => ({ type: 'edit-matches', round: 1, edit: { kind: 'trade', teams: [anyTeam(t, d), anyTeam(t, d)] } })],
  [2, (t, d) => ({ type: 'set-team-status', team: anyTeam(t, d), status: d.pick(['active', 'away']) })],
]

const STARTS = [
  randomEvent,
  () => event({ system: 'round-robin', players: 5 }),
  () => event({ system: 'keizer', players: 7 }),
  () => league(['North', 'East', 'South', 'West', 'Old']),
  () => league(['North', 'East', 'South', 'West'], 3, 'team-round-robin'),
]

/** Every state of a seeded event, in one of the five systems. */
function historyOf(seed) {
  const chance = dice(seed)
  const states = [STARTS[seed % STARTS.length](chance)]
  for (let step = 0; step < 80; step++) {
    const last = states.at(-1)
    const command = randomCommand(last, chance, [...GENERATORS, ...HAND_EDIT_GENERATORS, ...OTHER_GENERATORS])
    states.push(attemptConfirmed(last, command).tournament ?? last)
  }
  return states
}

test('"the same as now" is said exactly when restoring changes nothing', () => {
  const seen = { same: 0, changed: 0 }
  for (let seed = 1; seed <= 30; seed++) {
    const states = historyOf(seed)
    states.slice(5).forEach((present, index) => {
      for (const saved of [states[index], states[index + 4]]) {
        const isSame = dequal(restored(present, saved), present)
        expect(changes(present, saved).length === 0, `seed ${seed}, step ${index}`).toBe(isSame)
        seen[isSame ? 'same' : 'changed']++
      }
    })
  }
  expect(Math.min(seen.same, seen.changed)).toBeGreaterThan(1_000)
})

/** Copies of a value that each differ from it in one number, text or flag, at any depth. */
function* variantsOf(value) {
  if (typeof value === 'number') yield value + 1
  if (typeof value === 'string') yield `${value}x`
  if (typeof value === 'boolean') yield !value
  if (value === null || typeof value !== 'object') return
  for (const [key, part] of Object.entries(value)) {
    for (const variant of variantsOf(part)) {
      yield Array.isArray(value) ? value.with(Number(key), variant) : { ...value, [key]: variant }
    }
  }
}

test('a difference in any single value shows, unless restoring leaves that value alone', () => {
  let shown = 0
  for (let seed = 1; seed <= 5; seed++) {
    const present = historyOf(seed).at(-1)
    for (const saved of variantsOf(present)) {
      const isSame = dequal(restored(present, saved), present)
      expect(changes(present, saved).length === 0).toBe(isSame)
      if (!isSame) shown++
    }
  }
  expect(shown).toBeGreaterThan(1_500)
})
