import { expect, test } from 'vitest'
import { attempt, event, pair, play, runConfirmed, sheet } from '../support'
import { eventIn } from '../systems/support'
import { cutOffDesk, reconnect } from './cut-off-desk'
import { done, FATES, pass, withFakeTime } from './desk'

/** What a desk did offline meets what somebody else did meanwhile. */

withFakeTime()

const swiss = pair(event())
const teams = pair(eventIn('team-swiss', 4))
const [match] = teams.rounds[0].matches
const inMatch = { round: 1, match: 1, expect: { white: match.white, black: match.black } }
const trade = (round, player, other) => [
  { type: 'edit-round', round, edit: { kind: 'trade-seats', player, other } },
  { type: 'finish-hand-edit', round },
]

/** As the desk gives it, with the game as it is on screen. */
function type(tab, round, board, result) {
  const { white, black, result: old } = tab.shown().rounds[round - 1].boards[board - 1]
  return done(tab.post({ type: 'set-result', round, board, result, expect: { white, black, result: old } }))
}

const refusals = (tab) => tab.unsent().flatMap(({ refusal }) => refusal ?? [])
const results = ({ rounds }, round) => rounds[round - 1]?.boards.map(({ result }) => result)

function takeAll(server, commands) {
  for (const command of commands) {
    const warnings = attempt(server.tournament, command).refusal?.warnings ?? []
    server.take({ ...command, confirm: warnings.map(({ code }) => code) })
  }
}

async function postTicked(tab, command) {
  const { error } = await done(tab.post(command))
  const answer = error && (await done(tab.post({ ...command, confirm: error.warnings?.map(({ code }) => code) })))
  expect(answer?.error).toBeUndefined()
}

const bye = (kind, round = 2) => ({ type: 'set-absence', player: 'p3', rounds: [round], kind })
const status = (to) => ({ type: 'set-status', player: 'p4', status: to })
const score = (white, black) => ({ type: 'set-match-score', ...inMatch, score: { white, black } })
const forfeit = (by) => ({ type: 'forfeit-match', ...inMatch, by })
const entry = { type: 'add-players', players: [{ name: 'Xan', fideId: '123' }] }
const firstOf = (team) => teams.teams.find(({ id }) => id === team).roster
const lineUp = (players) => ({ type: 'set-line-up', ...inMatch, side: 'white', players })

test.for([
  ['a match score', teams, score(200, 0), [score(50, 150)], 'match'],
  ['a forfeit', teams, forfeit('white'), [forfeit('black')], 'match'],
  ['a line-up', teams, lineUp(firstOf(match.white).slice(0, 1)), [lineUp(firstOf(match.white).slice(1, 3))], 'line-up'],
  ['an expulsion', swiss, status('withdrawn'), [status('expelled')], 'status'],
  ['an absence', swiss, bye('half'), [bye('zero')], 'absence'],
  [
    'a bye that has been given',
    runConfirmed(event(), bye('half', 1)),
    bye(null, 1),
    [{ type: 'pair-round', round: 1 }],
    'bye',
  ],
  ['a leaver’s new board', event(), status('withdrawn'), [{ type: 'pair-round', round: 1 }], 'seated'],
  ['a hand edit, by unpairing', swiss, { type: 'unpair-round', round: 1 }, trade(1, 'p7', 'p8'), 'pair'],
  ['a hand edit, by pairing again', swiss, { type: 'pair-again', round: 1 }, trade(1, 'p7', 'p8'), 'pair'],
  ['a published round', swiss, { type: 'unpair-round', round: 1 }, [{ type: 'publish-round', round: 1 }], 'published'],
  ['the same latecomer', swiss, entry, [{ ...entry, players: [{ name: 'Xan X.', fideId: '123' }] }], 'namesake'],
])('%s is not overridden unseen', async ([, tournament, mine, theirs, what]) => {
  const { server, desk, tab } = await cutOffDesk({ tournament })
  await postTicked(tab, mine)
  takeAll(server, theirs)
  const before = server.tournament
  await reconnect(desk)
  expect(server.tournament).toEqual(before)
  expect(refusals(tab)).toMatchObject([
    { code: 'effect-differs', replaces: expect.arrayContaining([expect.objectContaining({ what })]) },
  ])

  const [refused] = tab.unsent()
  await done(tab.replace(refused.key, (await done(tab.tryAgain(refused))).outcome.value.unsent))
  await pass()
  expect(tab.unsent()).toEqual([])
  expect(server.tournament).not.toEqual(before)
})

test.for([
  ['undone', ['1-0', null], '1-0', '1-0', []],
  ['undone', ['1-0', null], '0-1', '0-1', []],
  ['corrected', ['1-0', '0-1'], '0-1', '0-1', []],
  ['corrected', ['1-0', '0-1'], '1-0', '1-0', ['0-1']],
  ['corrected', ['1-0', '0-1'], '1/2-1/2', '1/2-1/2', ['0-1']],
])(
  'a result that was %s, %j, counts by its last value against a steward’s %s',
  async ([, typed, theirs, stored, asked]) => {
    const { server, desk, tab } = await cutOffDesk({ tournament: swiss })
    for (const result of typed) await type(tab, 1, 1, result)
    server.take({ type: 'set-result', round: 1, board: 1, result: theirs })
    await reconnect(desk)
    expect(results(server.tournament, 1)[0]).toBe(stored)
    expect(tab.unsent().map(({ command }) => command.result)).toEqual(asked)
  },
)

const fromList = (...ids) => ({
  type: 'update-players',
  updates: ids.map((player) => ({ player, changes: { club: 'North' }, expect: { club: '' } })),
})

test.for([
  [{ name: 'Ana Maria' }, 'North', []],
  [{ club: 'North' }, 'North', []],
  [{ club: 'South' }, '', ['stale']],
])('a list’s updates are saved whole or not at all after a colleague’s %j', async ([changes, club, refused]) => {
  const { server, desk, tab } = await cutOffDesk({ tournament: swiss })
  await done(tab.post(fromList('p1', 'p2')))
  server.take({ type: 'edit-player', player: 'p1', changes })
  await reconnect(desk)
  expect(server.tournament.players.slice(0, 2)).toMatchObject([changes, { club }])
  expect(refusals(tab).map(({ code }) => code)).toEqual(refused)

  for (const one of tab.unsent()) await done(tab.replace(one.key, (await done(tab.tryAgain(one))).outcome.value.unsent))
  await pass()
  expect(server.tournament.players.slice(0, 2).map((player) => player.club)).toEqual(['North', 'North'])
})

test('other fields of the same settings are merged, and the same field is a conflict', async () => {
  const { server, desk, tab } = await cutOffDesk({ tournament: swiss })
  const edit = ({ settings: { details } }, changes) => ({
    type: 'update-settings',
    changes: { details: { ...details, ...changes } },
    expect: { details },
  })
  await done(tab.post(edit(swiss, { city: 'Ghent' })))
  await done(tab.post(edit(tab.shown(), { timeControl: '90+30' })))
  server.take(edit(swiss, { chiefArbiter: 'Kim', timeControl: '15+10' }))
  await reconnect(desk)
  expect(server.tournament.settings.details).toMatchObject({ city: 'Ghent', chiefArbiter: 'Kim', timeControl: '15+10' })
  const [refused] = tab.unsent()
  await done(tab.replace(refused.key, (await done(tab.tryAgain(refused))).outcome.value.unsent))
  await pass()
  expect(server.tournament.settings.details).toMatchObject({ city: 'Ghent', chiefArbiter: 'Kim', timeControl: '90+30' })
})

test('a result follows its players to another board, and one whose game is gone outlasts that board’s next', async () => {
  const { server, desk, tab } = await cutOffDesk({ tournament: swiss })
  await type(tab, 1, 1, '1-0')
  await type(tab, 1, 3, '0-1')
  takeAll(server, [...trade(1, 'p1', 'p6').slice(0, 1), ...trade(1, 'p5', 'p2').slice(0, 1), ...trade(1, 'p7', 'p8')])
  await reconnect(desk)
  expect(results(server.tournament, 1)).toEqual([null, '1-0', null, null])
  await type(tab, 1, 3, '1-0')
  await pass()
  expect(refusals(tab)).toMatchObject([{ code: 'board-changed' }])
})

test('rounds that a colleague’s unpairing takes off the screen stay in the backup, and return once it is mended', async () => {
  const { server, desk, tab } = await cutOffDesk({ tournament: pair(play(event())) })
  for (const board of [1, 2, 3, 4]) await type(tab, 2, board, '1-0')
  await done(tab.post({ type: 'pair-round', round: 3 }))
  await type(tab, 3, 1, '0-1')
  const offline = tab.shown()
  server.take({ type: 'unpair-round', round: 2 })
  await reconnect(desk)
  expect(tab.shown().rounds).toHaveLength(1)
  tab.close()
  const reloaded = desk.openTab()
  await pass(100)
  expect(await done(reloaded.withEverything())).toEqual({ tournament: offline, leftOut: 0 })

  await done(reloaded.post({ type: 'pair-round', round: 2 }))
  await pass()
  await done(reloaded.putBack(reloaded.unsent().map(({ key }) => key)))
  await pass()
  expect(reloaded.unsent()).toEqual([])
  expect(sheet(server.tournament, 3)).toEqual(sheet(offline, 3))
  expect(results(server.tournament, 3)).toEqual(results(offline, 3))
})

test('an entry that was stored before the role ended is not in the backup twice once the role is back', async () => {
  const { server, desk, tab } = await cutOffDesk({ tournament: swiss })
  await done(tab.post(entry))
  await reconnect(desk, FATES.answerLost)
  await reconnect(desk, { arrives: [], failsAt: 1, error: { code: 'not-found' } })
  expect(refusals(tab)).toMatchObject([{ code: 'not-found' }])
  desk.fate = () => FATES.sound
  tab.reconnect()
  await pass()
  expect(tab.unsent()).toEqual([])
  expect((await done(tab.withEverything())).tournament).toEqual(server.tournament)
})
