import { expect, test } from 'vitest'
import { voiceOf } from '../../../core/systems/explaining/voice'
import { accountOfKeizer, keizerStories } from '../../../core/systems/keizer/explain/stories'
import { keizerTopics } from '../../../core/systems/keizer/explain/wording'
import { roundRobinTopics } from '../../../core/systems/round-robin/explain/wording'
import { event, pair, play, runConfirmed } from '../support'
import { basisOf, sentences } from './support'

const fieldOf = (tournament, round) => basisOf(tournament, tournament.rounds[round - 1]).fields[0]

test('a round robin cites the table’s round, also in a later cycle and after a swap', () => {
  const double = event({
    players: 5,
    system: 'round-robin',
    roundCount: 10,
    roundRobin: { cycles: 2, swapLastTwoRounds: false },
  })
  const tournament = runConfirmed(pair(double), { type: 'swap-rounds', rounds: [1, 7] })
  const told = (id) =>
    sentences(roundRobinTopics(fieldOf(tournament, 1), voiceOf(tournament, 'en'), tournament.rounds[0], id))
  const table = [
    'This is round 2 of the Berger table for 5 players, in cycle 2.',
    'These games were first scheduled as round 7.',
  ]
  expect(told('p1')).toEqual({
    opponent: ['The table pairs number 2 (Ben) with number 1 (Ana).', ...table],
    colour: ['The table lists this game as 1–2, White first.', expect.stringMatching(/colours are reversed/)],
  })
  expect(told('p4').bye).toEqual([expect.stringMatching(/the turn of number 4 \(Dev\)/), ...table])
})

test('a Keizer board names each nearer player and why they were passed over', () => {
  const restriction = { name: 'Siblings', who: { kind: 'players', players: ['p1', 'p2'] }, strength: 'rule' }
  const tournament = pair(
    runConfirmed(event({ players: 5, system: 'keizer' }), { type: 'save-restriction', restriction }),
  )
  const [field, voice] = [fieldOf(tournament, 1), voiceOf(tournament, 'en')]
  const told = (id) => sentences(keizerTopics(voice, keizerStories(field, id)))
  expect(told('p1')).toEqual({
    opponent: [
      'Ana (place 1) was the highest still unpaired, and Cai (place 3) the nearest possible opponent.',
      'Nearer, but kept apart by a rule of this tournament: Ben.',
    ],
    colour: ['Neither had had White, so it goes to the lower place: Cai.'],
  })
  expect(told('p5').bye[1]).toMatch(/Eva had had none and was in place 5/)
  expect(
    accountOfKeizer({
      ...field,
      answer: { ...field.answer, pairs: field.answer.pairs.map((each) => each.toReversed()) },
    }),
  ).toBeNull()
})

test('what a player reads off a Keizer round is what the engine’s own account says', () => {
  const tournament = play(event({ players: 11, system: 'keizer', roundCount: 6 }), 5, [
    '1-0',
    '0-1',
    '1/2-1/2',
    '0-1',
    '1-0',
  ])
  const boards = tournament.rounds.flatMap(({ number }) => {
    const field = fieldOf(tournament, number)
    return accountOfKeizer(field).boards.map((board) => ({ field, board }))
  })
  expect(boards.filter(({ board }) => board.passedOver.length > 0).length).toBeGreaterThan(0)
  for (const { field, board } of boards) {
    const [{ facts }] = keizerStories(field, board.lower)
    const ofThoseWaiting = facts.filter(({ fact }) => fact !== 'paired-higher' && fact !== 'has-bye')
    const passedOver = ofThoseWaiting.flatMap(({ fact, games = [], players = [] }) =>
      [...games, ...players.map((player) => ({ player }))].map((each) => ({ ...each, reason: fact })),
    )
    expect(new Set(passedOver)).toEqual(new Set(board.passedOver))
  }
})
