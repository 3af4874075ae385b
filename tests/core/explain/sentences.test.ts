import { expect, test } from 'vitest'
import { describeDrawback, describeObstacle, describeOrder } from '../../../core/systems/dutch/explain/verdict-wording'
import { dutchVoice } from '../../../core/systems/dutch/explain/voice'
import { describeFact } from '../../../core/systems/dutch/explain/wording'
import { voiceOf } from '../../../core/systems/explaining/voice'
import { keizerTopics } from '../../../core/systems/keizer/explain/wording'
import { KEIZER_FACTS } from './truth/keizer'
import { DUTCH_FACTS } from './truth/swiss'

/** The facts are checked against crosstables elsewhere. Here each kind is put into words, so that no two names or figures can change places. */

const players = ['Ana', 'Ben', 'Cai', 'Dev'].map((name) => ({ id: name, name }))
const voice = dutchVoice(voiceOf({ players }, 'en'), { ids: [], virtualPoints: {} })
const joined = (reasons) => reasons.map(({ text }) => text).join(' ')
const kindsIn = (examples) => [...new Set(examples.map(([{ fact }]) => fact))].sort()

const met = (one, other, round) => ({ rule: 'C1', players: [one, other], round })
const two = { player: 'Ana', other: 'Ben' }
const clash = { winner: 'Ana', loser: 'Ben', colour: 'black' }
const forced = {
  verdict: { kind: 'impossible', obstacle: met('Cai', 'Dev', 2) },
  cause: { harm: { harm: 'forced-together', players: ['Cai', 'Dev'] }, obstacles: [met('Cai', 'Dev', 2)] },
}
const whyNot = (option, objection = { objection: 'unknown' }) => ({ fact: 'why-not', ...two, ...option, ...objection })
const ASK = 'The arbiter can tell you why it went otherwise.'
const HALVES = 'Normally the upper half of a group meets the lower half, which would have put Ana against Ben.'

const SWISS = [
  [{ fact: 'all-level' }, 'In round 1 everyone is level, so the starting numbers decide.'],
  [{ fact: 'own-rule', withheld: false }, 'A pairing rule of this event applied here.'],
  [{ fact: 'same-score', players: ['Ana', 'Ben'], group: 150 }, 'Ana and Ben were both in the 1½-point group.'],
  [
    {
      fact: 'virtual',
      players: [
        { id: 'Ana', score: 200 },
        { id: 'Ben', score: 100 },
      ],
    },
    'The groups of this round were made with virtual points. Ana: 2. Ben: 1.',
  ],
  [
    { fact: 'only-two', absent: ['Cai', 'Dev'] },
    'They were the only two to be paired on that score. Cai and Dev were on that score too, but not in this round’s pairing.',
  ],
  [{ fact: 'only-two-left' }, 'That left these two.'],
  [
    { fact: 'halves', size: 6, upper: 'Ana', lower: 'Ben', place: 2 },
    'The 6 players to be paired there are split in two by starting number. Number 2 of the upper half (Ana) meets number 2 of the lower half (Ben).',
  ],
  [
    { fact: 'first-of-the-best', players: ['Ana', 'Ben'] },
    'So other pairings were tried, in a fixed order. The first of the best has Ana against Ben.',
  ],
  [
    { fact: 'moved-down', higher: { id: 'Ana', score: 200 }, lower: { id: 'Ben', score: 150 } },
    'Ana, on 2, was left over in a higher group and moved down to meet Ben, on 1½.',
  ],
  [
    {
      fact: 'paired-first',
      pairs: [
        ['Ana', 'Cai'],
        ['Ben', 'Dev'],
      ],
      top: 'Dev',
    },
    'Whoever had moved down from a higher group was paired first: Ana with Cai and Ben with Dev (the top of the group).',
  ],
  [
    { fact: 'paired-before', pairs: [['Ana', 'Cai']], top: 'Ben' },
    'More than one player had moved down, and whoever ranks higher is paired first: Ana with Cai.',
  ],
  [{ fact: 'top-taken', top: 'Cai', by: 'Ben' }, 'The top of the group, Cai, went to Ben, who had moved down too.'],
  [{ fact: 'top-left', top: 'Cai', player: 'Ben' }, 'That left the top of the group, Cai, for Ben.'],
  [{ fact: 'in-line', ...two, isTop: true }, 'Whoever moves down meets the top of the group, so Ana got Ben.'],
  [{ fact: 'in-line', ...two, isTop: false }, 'Next in line for Ana was Ben, so they meet.'],
  [
    { fact: 'alone', player: 'Ana', group: 300, absent: ['Ben'] },
    'Ana was the only one to be paired in the 3-point group. Ben was on that score too, but not in this round’s pairing.',
  ],
  [
    { fact: 'nobody', player: 'Ana', group: 300, obstacles: [met('Ana', 'Ben', 1), met('Ana', 'Cai', 2)], absent: [] },
    'Ana had nobody to play in the 3-point group. Ana has already played Ben (round 1) and Cai (round 2).',
  ],
  [
    { fact: 'left-over', group: 200, size: 5, count: 1, fromAbove: 0, absent: [] },
    'The 2-point group had 5 players to pair, so one had to move down.',
  ],
  [
    { fact: 'left-over', group: 150, size: 7, count: 3, fromAbove: 2, absent: [] },
    'The 1½-point group had 7 players to pair, counting 2 who had come down from above. Of the 7, 3 were left without an opponent and moved down.',
  ],
  [
    { fact: 'left-with', player: 'Ana', obstacles: [met('Ana', 'Ben', 1)] },
    'Ana could not meet Ben, also left over. Ana and Ben have already played, in round 1.',
  ],
  [
    { fact: 'last-in-group', player: 'Ana', isVeryLast: true },
    'The last by starting number moves down first, and that was Ana.',
  ],
  [
    { fact: 'last-in-group', player: 'Ana', isVeryLast: false },
    'The last by starting number move down first, and everyone after Ana moved down too.',
  ],
  [{ fact: 'passed-through', player: 'Ana', group: 100 }, 'Ana was left over in the 1-point group too, and moved on.'],
  [{ fact: 'odd-field', size: 7 }, 'There were 7 players to pair, so one had to have the bye.'],
  [{ fact: 'bye-score', player: { id: 'Ana', score: 50 } }, 'It goes to as low a score as possible. Ana was on ½.'],
  [
    { fact: 'barred-from-bye', players: ['Ben', 'Cai'] },
    'Ranked lower, but barred by an earlier bye or a win without playing: Ben and Cai.',
  ],
  [{ fact: 'last-for-bye', player: 'Ana' }, 'Of those who could have it, Ana came last by score and starting number.'],
  [
    whyNot({ option: 'left-over' }),
    `Normally the upper half of a group meets the lower half, which would have left Ben over. ${ASK}`,
  ],
  [
    whyNot({ option: 'in-line', isTop: true }),
    `Normally whoever moves down meets the top of the group, which would have put Ana against Ben. ${ASK}`,
  ],
  [whyNot({ option: 'in-line', isTop: false }), `Next in line for Ana was Ben. ${ASK}`],
  [
    whyNot({ option: 'first-pick', instead: 'Cai' }),
    `Ben ranks above Cai, so Ana would normally have got Ben instead. ${ASK}`,
  ],
  [
    whyNot({ option: 'move-down' }),
    `Normally the last by starting number move down, which would have sent Ben down instead of Ana. ${ASK}`,
  ],
  [
    whyNot({ option: 'bye' }),
    `Normally the lowest-ranked player who may have it gets it, which would have been Ben instead of Ana. ${ASK}`,
  ],
  [
    whyNot({ option: 'stop', group: 100 }),
    `Ana came down to the 1-point group, and might have been given an opponent there. ${ASK}`,
  ],
  [
    whyNot({ option: 'together' }, { objection: 'later' }),
    'Ana and Ben were both left over, and might have met each other. But then other boards of the group would have changed, and those are settled first.',
  ],
  [
    whyNot(
      { option: 'halves' },
      { objection: 'loses', drawback: { verdict: { kind: 'impossible', obstacle: met('Ana', 'Ben', 1) } } },
    ),
    `${HALVES} But Ana and Ben have already played, in round 1.`,
  ],
  [
    whyNot({ option: 'halves' }, { objection: 'plain-order-fails', drawback: forced }),
    `${HALVES} But with the whole group in that order, Cai and Dev would have had to meet. Cai and Dev have already played, in round 2.`,
  ],
  [
    whyNot({ option: 'halves' }, { objection: 'taken', by: 'Cai' }),
    `${HALVES} But Cai had moved down and was paired first, and Ben was the first suitable opponent.`,
  ],
  [{ fact: 'both-get-due', white: 'Ana', black: 'Ben' }, 'Ana was due White and Ben Black, and both got that colour.'],
  [{ fact: 'only-one-due', player: 'Ana', colour: 'black' }, 'Only Ana was due a colour, and got it: Black.'],
  [{ fact: 'stronger-claim', ...clash }, 'Both were due Black, and Ana had the stronger claim.'],
  [
    { fact: 'last-difference', ...clash, rounds: [2, 1] },
    'Both were equally due Black. It goes to Ana, who had White when their colours last differed (round 2, against round 1 for Ben).',
  ],
  [
    { fact: 'higher-ranked', ...clash },
    'Both were equally due Black, and their past colours do not tell them apart. It goes to Ana, who ranks higher.',
  ],
  [
    { fact: 'by-lot', player: 'Ana', place: 4, initial: 'white', colour: 'black' },
    'Neither had played yet. Ana ranks higher, and is number 4 of those who had arrived. With White as the initial colour, an even number gets Black.',
  ],
  ...Object.entries({
    alternation: 'Ana was due White, after Black in the last game.',
    'one-more': 'Ana was strongly due White, having had Black more often.',
    'two-running': 'Ana had an absolute claim to White, after Black twice running.',
    'two-more': 'Ana had an absolute claim to White, having had Black at least two times more.',
  }).map(([because, sentence]) => [{ fact: 'due', player: 'Ana', colour: 'white', because }, sentence]),
  [{ fact: 'no-game-yet', player: 'Ana' }, 'Ana had not played yet, and was due no colour.'],
  [{ fact: 'skipped', player: 'Ana', rounds: [2, 3] }, 'The colour due to Ana skips rounds 2 and 3, without a game.'],
]

test.each(SWISS)('a Swiss fact in words: %j', (fact, sentence) => {
  expect(joined(describeFact(voice, fact))).toBe(sentence)
})

test.each([
  [{ harm: 'bye-on-higher-score' }, 'the bye would have gone to Ana, who had more points.'],
  [
    { harm: 'bye-after-missed-games', missed: 2 },
    'the bye would have gone to Ana, who had already missed more games (2).',
  ],
  [
    { harm: 'more-left-over' },
    'more players would have been left without an opponent in the 1-point group: Ben and Cai.',
  ],
  [
    { harm: 'higher-left-over' },
    'Ana would have been left without an opponent in the 1-point group, rather than someone with fewer points.',
  ],
  [
    { harm: 'passed-by' },
    'Ana, who had moved down and comes first, would have been left without an opponent in the 1-point group.',
  ],
  [{ harm: 'against-wish' }, 'Ben and Cai would have met, against a wish of the organiser.'],
  [{ harm: 'beyond-two' }, 'Ana would have had Black at least three times more than White.'],
  [{ harm: 'third-running' }, 'Ana would have had Black three times running.'],
  [
    { harm: 'same-colour' },
    'Ben and Cai, both due Black, would have met, and more players would have missed their colour.',
  ],
  [
    { harm: 'same-strong-colour' },
    'Ben and Cai, both strongly due Black, would have met, and more players would have missed such a claim.',
  ],
  [{ harm: 'down-again', hadGame: true }, 'Ana would have been left over again, after moving down in round 3.'],
  [
    { harm: 'down-again', hadGame: false },
    'Ana would have been left over, after already scoring without a game in round 3.',
  ],
  [
    { harm: 'up-again', opponent: 'Dev' },
    'Ana would have been paired up against Dev, after already being paired up in round 3.',
  ],
  [{ harm: 'stranded' }, 'Ana would have had nobody left to play.'],
  [{ harm: 'unpairable' }, 'there would have been no way to pair those who were left: Ben and Cai.'],
])('what an alternative would have cost, in words: %j', (kind, sentence) => {
  const harm = { player: 'Ana', players: ['Ben', 'Cai'], group: 100, colour: 'black', round: 3, ...kind }
  expect(describeDrawback(voice, { ...forced, cause: { harm, obstacles: [] } }, 'butThen').text).toBe(
    `But then ${sentence}`,
  )
})

test.each([
  [{ rule: 'C3', players: ['Ana', 'Ben'], colour: 'white' }, 'Ana and Ben both had to have White.'],
  [{ rule: 'kept-apart', players: ['Ana', 'Ben'] }, 'A rule of this tournament keeps Ana apart from Ben.'],
  [{ rule: 'C2', player: 'Ana', round: 2, hadBye: true }, 'Ana had the bye in round 2, and cannot have it again.'],
  [
    { rule: 'C2', player: 'Ana', round: 2, hadBye: false },
    'Ana cannot have the bye, after a win without playing in round 2.',
  ],
  [{ rule: 'never-bye', player: 'Ana' }, 'Ana is set never to get the bye.'],
  [{ rule: 'nobody-here', player: 'Ana' }, 'Then Ana would have had nobody left to play in the group.'],
  [{ rule: 'nobody-below', player: 'Ana' }, 'Then Ana would have had nobody to play further down.'],
  [{ rule: 'C4' }, 'Then the players who were still unpaired could not all have been paired.'],
])('an obstacle in words: %j', (obstacle, sentence) => {
  expect(describeObstacle(voice, obstacle).text).toBe(sentence)
})

const swap = (down, up) => ({ down: [down], up: [up] })

test.each([
  [{ step: 'moved-down' }, 'Of those who came down, Ben is paired here before Cai.'],
  [{ step: 'opponent' }, 'Ana came down, and is tried against Ben before Cai.'],
  [{ step: 'transposition' }, 'In rearranging the lower half, Ana is tried against Ben before Cai.'],
  [
    { step: 'exchange', earlier: { down: [], up: [] }, later: swap('Ana', 'Dev') },
    'Exchanging players between the halves (Ana ↔ Dev) comes after every rearrangement.',
  ],
  [
    { step: 'exchange', earlier: swap('Ben', 'Cai'), later: swap('Ana', 'Dev') },
    'Both need an exchange between the halves, and Ben ↔ Cai is tried before Ana ↔ Dev.',
  ],
])('a step of the fixed order in words: %j', (step, sentence) => {
  expect(describeOrder(voice, { player: 'Ana', earlier: 'Ben', later: 'Cai', ...step }).text).toBe(sentence)
})

const [ana, ben, cai] = [
  { id: 'Ana', place: 2 },
  { id: 'Ben', place: 5 },
  { id: 'Cai', place: null },
]
const rematch = (because) => ({ fact: 'rematch', pair: ['Ana', 'Ben'], round: 2, because })

const KEIZER = [
  [
    { fact: 'nearest', higher: ana, lower: cai, isNext: true },
    'Ana (place 2) was the highest still unpaired, and Cai (new) the next one available.',
  ],
  [
    { fact: 'nearest', higher: ana, lower: ben, isNext: false },
    'Ana (place 2) was the highest still unpaired, and Ben (place 5) the nearest possible opponent.',
  ],
  [{ fact: 'paired-higher', players: ['Cai', 'Dev'] }, 'Nearer, but already paired with someone higher: Cai and Dev.'],
  [{ fact: 'has-bye', players: ['Cai'] }, 'Nearer, but given the bye: Cai.'],
  [{ fact: 'absent-between', count: 2 }, 'Nearer, but not in this round’s pairing: 2 players.'],
  [
    {
      fact: 'already-met',
      higher: 'Ana',
      games: [
        { player: 'Cai', round: 3 },
        { player: 'Dev', round: 1 },
      ],
    },
    'Nearer, but Ana had already played them: Cai (round 3) and Dev (round 1).',
  ],
  [{ fact: 'kept-apart', players: ['Cai'] }, 'Nearer, but kept apart by a rule of this tournament: Cai.'],
  [{ fact: 'rest-unpairable', players: ['Cai'] }, 'Nearer, but then the rest could not be paired: Cai.'],
  [{ fact: 'needed-to-pair', players: ['Cai'] }, 'Ahead in line, but without them the rest could not be paired: Cai.'],
  [{ fact: 'had-full-point-bye', players: ['Cai'] }, 'After a full-point bye, last in line for this one: Cai.'],
  [
    { fact: 'stranded', higher: 'Ana', instead: 'Cai', player: 'Dev' },
    'Had Ana met Cai, Dev would have had nobody left to play.',
  ],
  [
    { fact: 'stranded', instead: 'Cai', player: 'Dev' },
    'With the bye for Cai, Dev would have had nobody left to play.',
  ],
  [
    { fact: 'newcomer', player: 'Cai', after: ana, before: ben },
    'Cai was new and had no points yet. Equal totals go by rating, so Cai was put below Ana (place 2) and above Ben (place 5).',
  ],
  [{ fact: 'own-rule' }, 'A pairing rule of this event applied here. The arbiter can tell you more.'],
  [rematch('gap'), 'Ana and Ben also met in round 2, which is long enough ago to meet again.'],
  [
    rematch('needed'),
    'Ana and Ben also met in round 2, but the round could not be paired without a rematch that recent.',
  ],
  [rematch('own-rule'), 'Ana and Ben also met in round 2. A pairing rule of this event made a rematch necessary.'],
  [
    { fact: 'fewer-whites', player: 'Ana', whites: 1, others: 3 },
    'Ana has White, having had it less often: 1 against 3.',
  ],
  [{ fact: 'lower-place', player: 'Ben', whites: 2 }, 'Both had had White twice, so it goes to the lower place: Ben.'],
  [{ fact: 'odd-field', size: 7 }, 'There were 7 players to pair, so one had to have the bye.'],
  [
    { fact: 'bye', player: ben, byes: 1 },
    'It goes to the fewest byes, then the lowest place. Ben had had 1 and was in place 5.',
  ],
  [
    { fact: 'bye', player: cai, byes: 0 },
    'It goes to the fewest byes, then the lowest place. Cai had had none and was new.',
  ],
]

test.each(KEIZER)('a Keizer fact in words: %j', (fact, sentence) => {
  expect(joined(keizerTopics(voice, [{ kind: 'opponent', facts: [fact] }])[0].reasons)).toBe(sentence)
})

test.each([
  [
    { fact: 'own-category', name: 'Juniors' },
    'Each category is paired by itself, so this counts only the players of “Juniors”.',
  ],
  [
    { fact: 'own-category', name: null },
    'Each category is paired by itself, so this counts only the players without one.',
  ],
  [
    { fact: 'postponed', games: [{ white: 'Ben', black: 'Ana', round: 2 }] },
    'For the pairing, a postponed game counts as played: Ben – Ana (round 2).',
  ],
  [
    { fact: 'results-of-then', players: ['Ana', 'Ben'] },
    'This rests on the results at the moment of pairing. An earlier result has changed since for Ana and Ben.',
  ],
  [
    { fact: 'places-of-then', afterRound: 3, today: [ana, ben] },
    'These are the places of the moment of pairing. The ladder after round 3 has changed since. It now shows Ana (place 2) and Ben (place 5).',
  ],
  [
    { fact: 'places-of-then', afterRound: 0, today: [] },
    'These are the places of the moment of pairing. The starting order has changed since.',
  ],
  [
    { fact: 'others-by-hand' },
    'Other boards were changed by hand afterwards. This explains the round as it was first paired.',
  ],
])('a note in words: %j', (note, sentence) => {
  expect(joined(keizerTopics(voice, [{ kind: 'opponent', facts: [] }], [note])[0].reasons)).toBe(sentence)
})

test('every kind of fact that is checked against a crosstable has an example', () => {
  expect([kindsIn(SWISS), kindsIn(KEIZER)]).toEqual([DUTCH_FACTS.toSorted(), KEIZER_FACTS.toSorted()])
})
