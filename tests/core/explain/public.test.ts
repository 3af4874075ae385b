import { expect, test } from 'vitest'
import { publicBasisOf, publicTopics } from '../../../core/public/explanations'
import { projection } from '../../../core/public/projection'
import { dutchHindsight } from '../../../core/systems/dutch/explain/hindsight'
import { ladderAfter } from '../keizer/support'
import { enterResults, event, pair, play, runConfirmed } from '../support'
import { basisOf, sentences } from './support'
import { randomEvent } from './truth/events'

const publish = (tournament, round, level = 'standings') =>
  runConfirmed(tournament, { type: 'publish-round', round, level })
const apart = (players, strength) => ({
  type: 'save-restriction',
  restriction: { name: 'Secret', who: { kind: 'players', players }, strength },
})
const trade = (round, player, other) => ({ type: 'edit-round', round, edit: { kind: 'trade-seats', player, other } })

function pageOf(tournament, round, id) {
  const shown = projection(tournament)
  return publicTopics(publicBasisOf(tournament, round), shown, shown.rounds[round - 1], id, 'en')
}

const told = (tournament, round, id) => sentences(pageOf(tournament, round, id))

test('a private event, a draft and a round after withheld results have no public explanation', () => {
  const paired = pair(play(event()))
  const first = publish(paired, 1)
  const withheld = publish(publish(first, 2, 'pairings'), 1, 'pairings')
  expect([
    publicBasisOf(paired, 1),
    publicBasisOf(first, 2),
    publicBasisOf(withheld, 2),
    publicBasisOf(first, 3),
  ]).toEqual(Array(4).fill(null))
  expect(publicBasisOf(withheld, 1).system).toBe('swiss')
  expect(publicBasisOf(publish(withheld, 1, 'results'), 2).system).toBe('swiss')
})

test.each(['swiss', 'keizer'])(
  'rules, wishes and bye preferences that move no board leave no trace in a %s',
  (system) => {
    const plain = event({ players: 7, system, byePreferences: system === 'swiss' })
    const wishful = runConfirmed(
      plain,
      apart(['p1', 'p6'], 'rule'),
      apart(['p2', 'p3'], 'weak-wish'),
      ...(system === 'swiss'
        ? [{ type: 'edit-player', player: 'p1', changes: { byePreference: { wish: 'never', rounds: null } } }]
        : []),
    )
    const [one, other] = [plain, wishful].map((each) => publish(pair(each), 1))
    expect(one.rounds[0].pairedWith).not.toEqual(other.rounds[0].pairedWith)
    expect(publicBasisOf(other, 1).fields[0].input).toEqual(publicBasisOf(one, 1).fields[0].input)
    for (const { id } of one.players) expect(told(other, 1, id)).toEqual(told(one, 1, id))
  },
)

const OWN_RULE = 'A pairing rule of this event applied here. The arbiter can tell you more.'

test.each(['swiss', 'keizer'])(
  'where a rule moved a board of a %s, the page says so and not whom it concerns',
  (system) => {
    const kept = ['p1', system === 'swiss' ? 'p5' : 'p2']
    const tournament = publish(pair(runConfirmed(event({ system }), apart(kept, 'rule'))), 1)
    expect(told(tournament, 1, 'p1').opponent.slice(1)).toEqual([OWN_RULE])
  },
)

test('a large field is told of a rule too, although no single page could pair it again', () => {
  const tournament = publish(pair(runConfirmed(event({ players: 801 }), apart(['p1', 'p401'], 'rule'))), 1)
  expect(told(tournament, 1, 'p1').opponent.slice(1)).toEqual([OWN_RULE])
})

const publishBoth = (tournament) => publish(publish(pair(tournament), 1), 2)

test('a float that a rule forced is put down to that rule', () => {
  const leaders = play(event(), 1, ['1-0', '0-1', '1/2-1/2', '1/2-1/2'])
  const tournament = publishBoth(runConfirmed(leaders, apart(['p1', 'p2'], 'rule')))
  expect(['p1', 'p2'].map((id) => told(tournament, 2, id).float)).toEqual([[OWN_RULE], [OWN_RULE]])
})

test.each([
  { type: 'set-absence', player: 'p2', rounds: [2], kind: 'excused' },
  { type: 'set-status', player: 'p2', status: 'withdrawn' },
])('whoever is alone in a group is told of an absentee on that score, but not why: $type', (command) => {
  const tournament = publishBoth(runConfirmed(play(event(), 1, ['1-0', '0-1', '1/2-1/2', '1/2-1/2']), command))
  expect(told(tournament, 2, 'p1').float).toEqual([
    'Ana was the only one to be paired in the 1-point group. Ben was on that score too, but not in this round’s pairing.',
  ])
})

test('a Keizer without rules of its own cites none', () => {
  const played = play(event({ players: 6, system: 'keizer' }), 4, '1/2-1/2')
  const tournament = [1, 2, 3, 4].reduce((before, round) => publish(before, round), played)
  const all = [1, 2, 3, 4].flatMap((round) => played.players.flatMap(({ id }) => told(tournament, round, id).opponent))
  expect(all).toContainEqual(expect.stringMatching(/^Had \w+ met \w+, \w+ would have had nobody left to play/))
  expect(all.join(' ')).not.toMatch(/rule/)
})

test('neither a draft that was changed by hand nor an open edit shows through', () => {
  const changed = publish(runConfirmed(pair(event()), trade(1, 'p1', 'p3'), { type: 'finish-hand-edit', round: 1 }), 1)
  const basis = publicBasisOf(changed, 1)
  expect(told(changed, 1, 'p1')).toEqual({ opponent: [expect.stringMatching(/changed this by hand/)] })
  expect(told(changed, 1, 'p2').opponent[1]).toMatch(/Number 2 of the upper half \(Ben\) meets/)
  expect(publicBasisOf(runConfirmed(changed, trade(1, 'p2', 'p4')), 1)).toEqual(basis)
})

const finished = (tournament, round, ...edits) =>
  publish(runConfirmed(tournament, ...edits, { type: 'finish-hand-edit', round }), round)
const EDITED = 'Other boards were changed by hand afterwards. This explains the round as it was first paired.'

test.each(['swiss', 'keizer'])('a board that a hand edit left alone keeps its true reasons in a %s', (system) => {
  const paired = pair(event({ players: 9, system }))
  const { boards, byes } = paired.rounds[0]
  const edits = [
    { kind: 'take-off', player: boards[1].black, bye: 'zero' },
    { kind: 'seat', player: byes[0].player, board: 2, colour: 'black' },
  ]
  const mended = finished(paired, 1, ...edits.map((edit) => ({ type: 'edit-round', round: 1, edit })))
  for (const id of [boards[0], ...boards.slice(2)].flatMap(({ white, black }) => [white, black])) {
    const { opponent, colour } = told(publish(paired, 1), 1, id)
    expect(told(mended, 1, id)).toEqual({ opponent: [...opponent, EDITED], colour })
  }
})

test('no step of the fixed order names a board that was changed before it was published', () => {
  const paired = pair(play(event({ players: 40 }), 3, ({ number }) => ['1-0', '0-1', '1/2-1/2'][number % 3]))
  const opponentTopic = (tournament, id) => JSON.stringify(pageOf(tournament, 4, id)[0])
  const { boards } = paired.rounds[3]
  const ids = boards.flatMap(({ white, black }) => [white, black])
  const shown = publish(paired, 4)
  const asker = ids.find((id) => /is tried against/.test(opponentTopic(shown, id)))
  const own = boards.find(({ white, black }) => [white, black].includes(asker))
  const others = boards.filter((board) => board !== own)
  const reversed = finished(paired, 4, ...others.map(({ white, black }) => trade(4, white, black)))
  expect(opponentTopic(reversed, asker)).toMatch(/But with the whole group in that order/)
  expect(opponentTopic(reversed, asker)).not.toMatch(/is tried against/)
  expect(ids.map((id) => opponentTopic(shown, id)).join()).toMatch(/paired first: /)
  expect(opponentTopic(reversed, asker)).not.toMatch(/paired first: /)
})

test('after a corrected result the reasons stay, and say whose scores are those of then', () => {
  const paired = publish(enterResults(pair(play(event()))), 2)
  const corrected = runConfirmed(paired, { type: 'set-result', round: 1, board: 1, result: '0-1' })
  const changed = (tournament) =>
    dutchHindsight(tournament, tournament.rounds[1], basisOf(tournament, tournament.rounds[1]).fields[0]).changed.map(
      ({ id }) => id,
    )
  expect([changed(paired), changed(corrected)]).toEqual([[], ['p1', 'p5']])
  expect(told(corrected, 2, 'p1').opponent).toEqual([
    ...told(paired, 2, 'p1').opponent,
    'This rests on the results at the moment of pairing. An earlier result has changed since for Ana and Eva.',
  ])
  const forfeited = runConfirmed(paired, { type: 'set-result', round: 1, board: 1, result: '1-0 FF' })
  expect(changed(forfeited)).toEqual(['p1', 'p5'])
})

test('Baku is explained, but extra points that the standings do not show stay private', () => {
  expect(told(publish(pair(event({ baku: true })), 1), 1, 'p1').opponent.slice(0, 2)).toEqual([
    'Ana and Cai were both in the 1.0-point group.',
    'The groups of this round were made with virtual points. Ana: 0.0 (+1.0 virtual). Cai: 0.0 (+1.0 virtual).',
  ])
  const extraPoints = { kind: 'acceleration', counted: false, bands: [{ rating: 2370, points: 100 }] }
  const hidden = publish(pair(event({ extraPoints })), 1)
  expect(hidden.rounds[0].virtualPoints).toMatchObject({ p1: 100 })
  expect(publicBasisOf(hidden, 1)).toBeNull()
  expect(publicBasisOf({ ...hidden, settings: { ...hidden.settings, extraPoints: null } }, 1)).toBeNull()
})

test('an absent player is told nothing, and a second leg points to its first', () => {
  const absent = runConfirmed(event(), { type: 'set-absence', player: 'p3', rounds: [1], kind: 'half' })
  expect(told(publish(pair(absent), 1), 1, 'p3')).toEqual({})
  const matches = publish(pair(event({ roundCount: 4, matchFormat: true })), 2)
  expect(told(matches, 2, 'p1').opponent).toEqual([expect.stringMatching(/second game of a match/)])
})

/** Round 3 of a ladder is paired, after two rounds that White won throughout. */
const ladderNight = (players, level, ...commands) =>
  [1, 2, 3].reduce(
    (before, round) => publish(before, round, level),
    pair(runConfirmed(play(event({ players, system: 'keizer' }), 2), ...commands)),
  )

test('a Keizer round has no public explanation while the ladder that it was paired from is withheld', () => {
  const withheld = ladderNight(6, 'results')
  const explained = (tournament) => [1, 2, 3].filter((round) => publicBasisOf(tournament, round))
  expect([withheld, publish(withheld, 1), publish(withheld, 2)].map(explained)).toEqual([[1], [1, 2], [1, 3]])
})

test('after a correction a Keizer page keeps the places of then, and gives those of today', () => {
  const paired = ladderNight(6, 'standings')
  const reversals = [1, 2].map((round) => ({ type: 'set-result', round, board: 1, result: '0-1' }))
  expect(told(runConfirmed(paired, ...reversals), 3, 'p1').opponent).toEqual([
    ...told(paired, 3, 'p1').opponent,
    'These are the places of the moment of pairing. The ladder after round 2 has changed since. ' +
      'It now shows Ana (place 1) and Dev (place 4).',
  ])
})

test('a newcomer changes nobody’s place on a Keizer page, which says where they were put', () => {
  const tournament = ladderNight(6, 'standings', { type: 'add-players', players: [{ name: 'Zed', fideRating: 2500 }] })
  const { player } = tournament.rounds[2].byes[0]
  expect(ladderAfter(tournament, 2).rows.at(-1)).toMatchObject({ id: player, rank: 6 })
  expect(told(tournament, 3, player).bye.slice(1)).toEqual([
    'It goes to the fewest byes, then the lowest place. Cai had had none and was in place 6.',
    'Zed was new and had no points yet. Equal totals go by rating, so Zed was put below Eva (place 5) and above Cai (place 6).',
  ])
})

test('a Keizer page does not tell how a board stood before it was changed by hand', () => {
  const paired = pair(play(event({ players: 6, system: 'keizer' }), 2))
  const taken = 'Nearer, but already paired with someone higher: Ana.'
  expect(told(publish(paired, 3), 3, 'p2').opponent).toContain(taken)
  expect(told(finished(paired, 3, trade(3, 'p1', 'p4')), 3, 'p2').opponent).not.toContain(taken)
})

test('those who came down from above are counted with the group, and not with those who left it', () => {
  expect(told(randomEvent(123, 'swiss').tournament, 4, 'p2').float[0]).toBe(
    'The 1½-point group had 6 players to pair, counting 2 who had come down from above. ' +
      'Of the 6, 2 were left without an opponent and moved down.',
  )
})

test('the second of two floaters is told why the first passed over the top of the group', () => {
  expect(told(randomEvent(104, 'swiss').tournament, 5, 'p4').opponent.slice(1)).toEqual([
    'More than one player had moved down, and whoever ranks higher is paired first: Eva with Gus.',
    'Dev ranks above Gus, so Eva would normally have got Dev instead.',
    'But then Jon would have been left without an opponent in the 2-point group, rather than someone with fewer ' +
      'points. Jon has already played Gus (round 2) and Hal (round 3).',
    'That left the top of the group, Dev, for Jon.',
  ])
})
