import { describe, expect, test } from 'vitest'
import { generateTournament } from '../../../cli/generator/tournament'
import { skippedRoundsBehindDue } from '../../../core/systems/dutch/explain/colours'
import { diffBetween, diffOfChange } from '../../../core/systems/dutch/explain/diff'
import { pastColoursOf } from '../../../core/systems/dutch/explain/past-colours'
import { arises } from '../../../core/systems/dutch/explain/questions'
import { Study } from '../../../core/systems/dutch/explain/study'
import { describeAlternative } from '../../../core/systems/dutch/explain/verdict-wording'
import { isEditedByHand } from '../../../core/systems/explaining/hand-edits'
import { countsAs } from '../../../core/systems/explaining/past-colours'
import { voiceOf } from '../../../core/systems/explaining/voice'
import { rankings } from '../../../core/views/ranking'
import { LANGUAGES } from '../../../locales/languages'
import { POSITIONS, position } from '../dutch/positions'
import { randomField } from '../dutch/random-fields'
import { event, pair, play, runConfirmed } from '../support'
import { ask, basisOf, plainVoice, questionsOf, sentences, studied, topicsOf } from './support'

const float = (player, from) => ({ kind: 'float', player, from })
const bye = (player) => ({ kind: 'bye', player })
const meeting = (player, other) => ({ kind: 'pair', player, other })
const firstRound = (size) => studied(position(Array(size).fill(''), 9))
const studyOf = (tournament, round) => new Study(basisOf(tournament, tournament.rounds[round - 1]).fields[0])

/** Each candidate's verdict in short: `C9 1>0` is a value of 1 against the real round's 0. */
function verdicts(study, question) {
  const short = ({ kind, obstacle, costs, order, better }) => {
    if (kind === 'criterion') return `${costs[0].criterion} ${costs[0].other}${better ? '<' : '>'}${costs[0].real}`
    return obstacle?.rule ?? `${order?.step ?? kind}${better ? ' earlier' : ''}`
  }
  return Object.fromEntries(ask(study, question).map(({ player, verdict }) => [player, short(verdict)]))
}

const said = (study, question) =>
  ask(study, question).map((each) => describeAlternative(study, plainVoice(study.input), each).text)

describe('the known positions are explained by the criterion that they illustrate', () => {
  test('B: of three on zero, the bye goes to the one without an unplayed round (C9)', () => {
    expect(verdicts(studied(POSITIONS.B), bye('p1'))).toEqual({ p2: 'C9 1>0', p4: 'C9 1>0' })
  })

  test('C: the next bracket is judged on scores, not only on its number of pairs (C8)', () => {
    expect(verdicts(studied(POSITIONS.C), float('p8', 150)).p7).toBe('C8-scores 150>100')
  })

  test('D: C9 decides above the last bracket, where the rest is barred from the bye (C2)', () => {
    const study = studied(POSITIONS.D)
    expect(verdicts(study, bye('p3'))).toEqual({ p2: 'C2', p4: 'C9 1>0', p5: 'C2' })
    expect(said(study, bye('p3')).slice(0, 2)).toEqual([
      'P5 had the bye in round 3, and cannot have it again.',
      'P2 cannot have the bye, after a win without playing in round 1.',
    ])
  })

  test('E: with two downfloaters C9 is silent, so having played more does not win the bye', () => {
    const study = studied(POSITIONS.E)
    expect(verdicts(study, bye('p5')).p3).toBe('C13 1>0')
    const costs = ask(study, bye('p5')).flatMap(({ verdict }) => verdict.costs ?? [])
    expect(costs.map(({ criterion }) => criterion)).not.toContain('C9')
  })

  test('F: the moved-down player who floated last round is paired first (C18)', () => {
    expect(verdicts(studied(POSITIONS.F), float('p3', 50)).p6).toBe('C18 50>')
  })
})

test('every float and the bye has its question, and nothing else arises', () => {
  const study = studied(POSITIONS.D)
  expect(questionsOf(study)).toEqual([float('p1', 300), float('p7', 200), float('p3', 150), bye('p3')])
  const invented = [
    float('p6', 200),
    float('p7', 250),
    bye('p4'),
    meeting('p6', 'p1'),
    meeting('p1', 'p1'),
    meeting('p1', 'p99'),
  ]
  expect(invented.filter((question) => arises(study, question))).toEqual([])
})

test('an equally good alternative is told the step of the order that it lost on', () => {
  expect(said(firstRound(5), bye('p5')).map((text) => text.replace(/^.*order\. /, ''))).toEqual([
    'In rearranging the lower half, P2 is tried against P4 before P5. Only a later rearrangement leaves P4 over.',
    'In rearranging the lower half, P1 is tried against P3 before P4. Only a later rearrangement leaves P3 over.',
    'Exchanging players between the halves (P2 ↔ P3) comes after every rearrangement.',
    'Exchanging players between the halves (P1 ↔ P3) comes after every rearrangement.',
  ])
})

describe('an alternative as a diff', () => {
  const diffFor = (study, question, player) =>
    diffOfChange(study, player, ask(study, question).find((each) => each.player === player).change)

  test('has the differing boards only, White first, each side’s floater and a count of the rest', () => {
    expect(diffFor(studied(POSITIONS.D), float('p3', 150), 'p4')).toEqual({
      real: { boards: [['p4', 'p7']], bye: 'p3', floaters: ['p3'] },
      other: { boards: [['p3', 'p7']], bye: 'p4', floaters: ['p4'] },
      changed: 1,
      unchanged: 2,
      shrunk: false,
    })
  })

  test('shrinks to the candidate’s own board beyond 40', () => {
    const study = firstRound(91)
    const whole = diffFor(study, bye('p91'), 'p51')
    expect([whole.shrunk, whole.real.boards.length, whole.other.boards.length]).toEqual([false, 40, 40])
    expect(diffFor(study, bye('p91'), 'p50')).toMatchObject({
      shrunk: true,
      changed: 41,
      unchanged: 4,
      real: { boards: [['p5', 'p50']], bye: 'p91' },
      other: { boards: [], bye: 'p50' },
    })
  })
})

test('two players who did not meet are told the rule, the criterion or the step', () => {
  const study = studied(POSITIONS.D)
  expect(said(study, meeting('p3', 'p4'))).toEqual(['P3 and P4 have already played, in round 3.'])
  expect(verdicts(study, meeting('p1', 'p4'))).toEqual({ p4: 'C7 300>200' })
  expect(verdicts(firstRound(6), meeting('p1', 'p5'))).toEqual({ p5: 'transposition' })
  const bound = studied(position(['3w1 4w1', '4w1 3w1', '1b0 2b0', '2b0 1b0', 'Z Z', 'Z Z', 'Z Z', 'Z Z'], 9))
  expect(said(bound, meeting('p1', 'p2'))).toEqual(['P1 and P2 both had to have Black.'])
  const apart = studied({ ...firstRound(4).input, apart: [{ players: ['p1', 'p3'], strength: 'rule' }] })
  expect(verdicts(apart, meeting('p1', 'p3'))).toEqual({ p3: 'kept-apart' })
})

describe('colours', () => {
  const { input } = firstRound(2)
  const withHistory = (history) => {
    const changed = { ...input, histories: [history, '-'.repeat(history.length)] }
    return [changed, studied(changed).player('p1')]
  }
  const spell = (chips) => chips?.map(({ round, colour }) => `${round}${colour?.[0] ?? '-'}`).join(' ')

  test.each([
    ['wb-w', '1w 2b 3- 4w', '3- 1w 2b 4w', []],
    ['bwUw', '1b 2w 3- 4w', '3- 1b 2w 4w', [3]],
    ['wbF-', '1w 2b 3- 4-', '3- 4- 1w 2b', [3, 4]],
    ['w-bw-b', '1w 2- 3b 4w 5- 6b', '2- 5- 1w 3b 4w 6b', []],
    ['-wb', '1- 2w 3b', undefined, []],
  ])('%s went as %s, counts as %s, and its due colour skips %j', (history, went, counts, skipped) => {
    const chips = pastColoursOf(...withHistory(history))
    expect([spell(chips), spell(countsAs(chips))]).toEqual([went, counts])
    expect(skippedRoundsBehindDue(...withHistory(history))).toEqual(skipped)
  })

  test.each([
    [
      ['', ''],
      'Neither had played yet. P1 ranks higher, and is number 1 of those who had arrived. With White as the initial colour, an odd number gets White.',
    ],
    [['-', 'w'], 'Only P2 was due a colour, and got it: Black.'],
    [['wb', 'b-'], 'Both were due White, and P2 had the stronger claim.'],
    [['wbwb-', 'b-wwb'], expect.stringMatching(/goes to P1, who had Black .* \(round 2, against round 3 for P2\)/)],
    [['wb', 'wb'], expect.stringMatching(/It goes to P1, who ranks higher/)],
  ])('the rule that decided between %j is named', (histories, sentence) => {
    const study = studied({ ...input, histories })
    expect(sentences(topicsOf(study, plainVoice(input), 'p2')).colour[0]).toEqual(sentence)
  })
})

describe('a seat in plain words', () => {
  test('names the past that counts against a candidate, and turns a listed name round', () => {
    const study = studied(POSITIONS.C)
    expect(said(study, float('p8', 150)).at(-1)).toMatch(
      /^Then P1 would have been left over, after already scoring without a game in round 2/,
    )
    const { input } = firstRound(4)
    const clashing = studied({ ...input, round: 2, histories: ['w', 'b', 'w', 'b'] })
    expect(said(clashing, meeting('p1', 'p3'))[0]).toMatch(/^Then P1 and P3, both due Black, would have met/)
    const repeated = studied({ ...input, round: 2, scores: [100, 0, 0, 0], floats: ['--', 'u-', '--', '--'] })
    expect(said(repeated, meeting('p1', 'p2'))[0]).toMatch(
      /^Then P2 would have been paired up against P1, after .* in round 1\.$/,
    )
    const players = ['de Vries, Jan', 'Ding Liren', 'Smith, John, Jr.'].map((name, id) => ({ id, name }))
    expect([0, 1, 2].map(voiceOf({ players }, 'en').name)).toEqual(['Jan de Vries', 'Ding Liren', 'Smith, John, Jr.'])
  })

  test('says who was first in line, and what pairing again found against it', () => {
    const study = studied(POSITIONS.D)
    const told = (language) => sentences(topicsOf(study, plainVoice(study.input, language), 'p3')).bye
    expect(told('en')).toEqual([
      'There were 7 players to pair, so one had to have the bye.',
      'It goes to as low a score as possible. P3 was on 1½.',
      'Ranked lower, but barred by an earlier bye or a win without playing: P2 and P5.',
      'Normally the lowest-ranked player who may have it gets it, which would have been P4 instead of P3.',
      'But then the bye would have gone to P4, who had already missed more games (1).',
    ])
    expect(told('nl').at(-1)).toMatch(/^Maar dan zou de bye naar P4/)
    expect(told('az').at(-1)).toMatch(/^Amma onda bayı/)
  })

  const told = (input, id) => topicsOf(studied(input), plainVoice(input), id)
  /** A field before round 2 without colours or floats, in which these players have met. */
  function field(scores, ...games) {
    const { input } = firstRound(scores.length)
    const opponents = scores.map((_, own) =>
      games.flatMap((game) => (game.includes(own + 1) ? game[0] + game[1] - own - 2 : [])),
    )
    return { ...input, round: 2, scores, opponents }
  }

  test('with two moved down, names the real top of the group and who took it', () => {
    const input = field([200, 200, 100, 100, 100, 100], [1, 2], [2, 4])
    expect(sentences(told(input, 'p5')).opponent.slice(1)).toEqual([
      'More than one player had moved down, and whoever ranks higher is paired first: P1 with P3 (the top of the group).',
      'Next in line for P2 was P4.',
      expect.stringMatching(/^But P2 and P4 have already played/),
      'Next in line for P2 was P5, so they meet.',
    ])
    expect(sentences(told(field([200, 200, 100, 100], [1, 2], [1, 3]), 'p1')).opponent.at(-1)).toBe(
      'The top of the group, P3, went to P2, who had moved down too.',
    )
  })

  test('where the plain order fails on another board, says so and leaves the fixed order to the details', () => {
    const [{ reasons, details }] = told(field([0, 0, 0, 0, 0, 0], [3, 6]), 'p2')
    expect(reasons.slice(1, 3).map(({ text }) => text)).toEqual([
      'Normally the upper half of a group meets the lower half, which would have put P2 against P5.',
      'But with the whole group in that order, P3 and P6 would have had to meet. P3 and P6 have already played, in round 1.',
    ])
    expect(details[0].text).toMatch(/P1 is tried against P4 before P6/)
  })

  test('leads with who would have had nobody to play, and keeps the scores for the details', () => {
    const [{ reasons }] = told(field([200, 100, 100, 0], [3, 4]), 'p1')
    expect(reasons[2].text).toBe(
      'But then P3 would have had nobody left to play. P3 and P4 have already played, in round 1.',
    )
    const [, float] = told(field([200, 200, 200, 100, 100, 0], [3, 4], [3, 5]), 'p2')
    expect(float.reasons.at(-1).text).toMatch(
      /^But then P3 would have been left without an opponent in the 1-point group, .* P3 has already played P4 .* and P5/,
    )
    expect(float.details.map(({ text }) => text)).toEqual([expect.stringMatching(/in the next group: 2 instead of 1,/)])
  })

  test('gives up a trial that outruns its steps, and claims nothing', () => {
    const study = studied(POSITIONS.D)
    expect(sentences(topicsOf(study, plainVoice(study.input), 'p3', { steps: 1 })).bye.at(-1)).toMatch(
      /The arbiter can tell/,
    )
  })

  test('is whole for every seat in every language, and never at a loss for the engine’s own boards', () => {
    for (let seed = 0; seed < 120; seed++) {
      const study = studied(randomField(seed, 3 + (seed % 14)))
      const voice = study && plainVoice(study.input, LANGUAGES[seed % LANGUAGES.length])
      for (const { id } of study?.players ?? []) {
        const all = Object.values(sentences(topicsOf(study, voice, id))).flat()
        expect(all.join(' '), `seed ${seed}`).not.toMatch(/undefined|null|NaN|\[object/)
        expect(all, `seed ${seed}`).not.toContain(voice.common.askTheArbiter)
      }
    }
  })
})

describe('a round’s account', () => {
  test('stays as it was paired when results and ratings are corrected', () => {
    const before = pair(play(event({ players: 9 }), 2))
    const after = runConfirmed(
      before,
      { type: 'set-result', round: 1, board: 1, result: '0-1' },
      { type: 'edit-player', player: 'p9', changes: { fideRating: 2700 } },
    )
    expect(basisOf(after, after.rounds[2])).toEqual(basisOf(before, before.rounds[2]))
    expect(basisOf(after, { ...after.rounds[2], pairedWith: null }).fields[0].input.scores).not.toEqual(
      studyOf(before, 3).input.scores,
    )
  })

  test('shows an answer that was kept without its cause', () => {
    const study = studied(POSITIONS.D)
    const { cause: _, ...kept } = ask(study, bye('p3')).find(({ player }) => player === 'p4')
    expect(describeAlternative(study, plainVoice(study.input), kept).text).toBe(
      'The player with the bye would have missed more games.',
    )
  })

  test('has the groups that Baku made, while the standings count no virtual points', () => {
    const tournament = pair(play(event({ players: 8, baku: true })))
    const study = studyOf(tournament, 2)
    expect(study.brackets.map(({ score, residents }) => [score, residents.length])).toEqual([
      [200, 2],
      [100, 4],
      [0, 2],
    ])
    const voice = plainVoice(study.input)
    expect(['p1', 'p5'].map((id) => voice.scoreOf(id, study.player(id).score))).toEqual(['1.0 (+1.0 virtual)', '1.0'])
    expect(Math.max(...rankings(tournament)[0].rows.map(({ points }) => points))).toBe(100)
  })

  test('names the boards that a wish moved, and what the rules alone give', () => {
    const restriction = { name: 'Siblings', who: { kind: 'players', players: ['p4', 'p8'] }, strength: 'strong-wish' }
    const tournament = pair(runConfirmed(event(), { type: 'save-restriction', restriction }))
    const study = studyOf(tournament, 1)
    const { real, other, unchanged } = diffBetween(study.field.answer, study.field.plain)
    expect([real.boards.join(' '), other.boards.join(' '), unchanged]).toEqual(['p3,p8 p7,p4', 'p3,p7 p8,p4', 2])
    expect(verdicts(study, meeting('p4', 'p8'))).toEqual({ p8: 'strong-wish 1>0' })
  })

  test('is made afterwards for an imported round, where every choice of a right pairing is best', () => {
    const tournament = generateTournament({ PlayersNumber: 31, RoundsNumber: 6, Baku: 1 }, 4)
    for (const round of tournament.rounds) {
      expect(basisOf(tournament, round).kind).toBe('afterwards')
      const study = studyOf(tournament, round.number)
      const all = questionsOf(study).flatMap((question) => ask(study, question))
      expect(all.filter(({ verdict }) => verdict.better)).toEqual([])
    }
  })

  test('made afterwards from wrong boards shows the better choice', () => {
    const { input } = studied(POSITIONS.B)
    const answer = {
      pairs: [
        ['p3', 'p5'],
        ['p1', 'p2'],
      ],
      byes: ['p4'],
    }
    expect(verdicts(new Study({ input, answer }), bye('p4')).p1).toBe('C9 0<1')
    const shifted = {
      pairs: [
        ['p1', 'p3'],
        ['p5', 'p2'],
      ],
      byes: ['p4'],
    }
    expect(verdicts(new Study({ input: firstRound(5).input, answer: shifted }), bye('p4')).p5).toBe(
      'transposition earlier',
    )
  })

  test('can be made and questioned for any boards at all, legal or not', () => {
    for (let seed = 0; seed < 150; seed++) {
      const input = randomField(seed, 2 + (seed % 11))
      const ids = input.ids.toSorted(
        (one, other) => ((Number(one.slice(1)) * seed) % 13) - ((Number(other.slice(1)) * seed) % 13),
      )
      const pairs = Array.from({ length: ids.length >> 1 }, (_, at) => ids.slice(2 * at, 2 * at + 2))
      const study = new Study({ input, answer: { pairs, byes: ids.slice(2 * pairs.length) } })
      const questions = [...questionsOf(study), ...ids.slice(2).map((id) => meeting(ids[0], id))]
      const seats = ids.flatMap((id) => Object.values(sentences(topicsOf(study, plainVoice(input), id))))
      expect([...questions.flatMap((each) => said(study, each)), ...seats].join(' '), `seed ${seed}`).not.toMatch(
        /undefined|NaN/,
      )
    }
  })

  test('falls back on the boards when a file has damaged the stored input', () => {
    const tournament = pair(event())
    const [round] = tournament.rounds
    const [field] = round.pairedWith.fields
    for (const input of [
      null,
      'text',
      { ...field.input, scores: [] },
      { ...field.input, ids: field.input.ids.map(() => 'p1') },
    ]) {
      const damaged = { ...round, pairedWith: { version: '1', fields: [{ ...field, input }] } }
      expect(basisOf({ ...tournament, rounds: [damaged] }, damaged)).toMatchObject({ kind: 'afterwards' })
    }
  })

  test('knows a hand edit, and sends a second leg to its first', () => {
    const paired = pair(event())
    const edited = runConfirmed(paired, {
      type: 'edit-round',
      round: 1,
      edit: { kind: 'trade-seats', player: 'p1', other: 'p3' },
    })
    expect(
      [paired, edited].map((each) => isEditedByHand(each.rounds[0], basisOf(each, each.rounds[0]).fields)),
    ).toEqual([false, true])
    const matches = pair(event({ roundCount: 4, matchFormat: true }))
    expect(matches.rounds.map((round) => basisOf(matches, round).kind)).toEqual(['stored', 'second-leg'])
  })
})
