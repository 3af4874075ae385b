import { describe, expect, test } from 'vitest'
import { order, played, rankedBy, rowOf, tieBreak, workingOf } from './support'

const values = ({ parts }) => parts.map(({ value, cut }) => (cut ? `${value} ${cut}` : value))

describe('unplayed rounds in a Swiss (C.07 Article 16)', () => {
  // Ana 2½, Ben 2, Cai 1, Dev 0, who leaves after round 1.
  const event = played([
    ['Ana 1-0 Dev', 'Ben 1-0 Cai'],
    ['Ana half', 'Ben 1-0 FF Cai'],
    ['Ben 0-1 Ana', 'Cai pairing-allocated'],
  ])

  test('rounds missed at the end count as draws for the opponents', () => {
    const [first] = workingOf(event, 'BH', 'Ana').parts
    expect(first).toMatchObject({ value: 1, remark: { kind: 'adjusted', actual: 0, rounds: [2, 3] } })
  })

  test('a bye is a game against a dummy on the own score, at most a draw in every round', () => {
    const [, bye] = workingOf(event, 'BH', 'Ana').parts
    expect(bye).toMatchObject({ value: 1.5, remark: { kind: 'dummy', own: 2.5, cap: 1.5, cappedBy: 'draws' } })
  })

  test('the dummy of a forfeit has at most the score of the scheduled opponent', () => {
    expect(workingOf(event, 'BH', 'Ben').parts[1].remark).toEqual({
      kind: 'dummy',
      own: 2,
      cap: 1,
      cappedBy: 'opponent',
    })
    expect(values(workingOf(event, 'BH', 'Cai'))).toEqual([2, 1, 1])
  })

  test('with /P a forfeit is a game against the scheduled opponent', () => {
    expect(values(workingOf(event, 'BH/P', 'Cai'))).toEqual([2, 2, 1])
  })

  test('Buchholz cuts a requested bye even when a real opponent scored less', () => {
    expect(values(workingOf(event, 'BH/C1', 'Ana'))).toEqual([1, '1.5 voluntary', 2])
  })

  test('Sonneborn-Berger cuts the weakest opponent instead when that contributes more', () => {
    expect(values(workingOf(event, 'SB/C1', 'Ana'))).toEqual(['1 lowest', 0.75, 2])
  })

  test('standings after an earlier round count only the rounds up to it', () => {
    expect(values(workingOf(event, 'BH', 'Ana', { afterRound: 2 }))).toEqual([0.5, 1])
  })

  test('Fore Buchholz equals Buchholz until the last round counts', () => {
    expect(tieBreak(event, 'FB', 'Ben', { afterRound: 2 })).toBe(tieBreak(event, 'BH', 'Ben', { afterRound: 2 }))
    expect([tieBreak(event, 'FB', 'Ben'), tieBreak(event, 'BH', 'Ben')]).toEqual([4, 4.5])
  })

  test('cutting more than there is leaves nothing', () => {
    expect([tieBreak(event, 'BH/M2', 'Ana'), tieBreak(event, 'ARO/C2', 'Ana')]).toEqual([0, null])
  })
})

describe('direct encounter (C.07 Article 6)', () => {
  test('A and B tie, A beat B and B had a bye: A is ahead on direct encounter, though wins would agree', () => {
    const event = played([
      ['Ana 1-0 Ben', 'Cai pairing-allocated'],
      ['Cai 1-0 Ana', 'Ben pairing-allocated'],
    ])
    const table = rankedBy(event, ['DE', 'WON'])
    expect(order(table)).toEqual(['1 Cai', '2 Ana', '3 Ben'])
    expect(table.columns[rowOf(table, 'Ben').behindOn].code).toBe('DE')
    expect(workingOf(event, 'DE', 'Ana')).toMatchObject({ value: 1, parts: [{ of: { round: 1 }, value: 1 }] })
  })

  test('whoever cannot be caught is placed although not all have met', () => {
    const event = played([
      ['Ana 1-0 Ben', 'Cai full'],
      ['Ana 1-0 Cai', 'Ben full'],
      ['Ana zero', 'Ben full', 'Cai full'],
    ])
    expect(order(rankedBy(event, ['DE']))).toEqual(['1 Ana', '2 Ben', '2 Cai'])
  })

  test('nobody is placed while a missing game could change the top', () => {
    const event = played([
      ['Ana 1-0 Ben', 'Cai full'],
      ['Ana zero', 'Ben full', 'Cai zero'],
    ])
    expect(order(rankedBy(event, ['DE']))).toEqual(['1 Ana', '1 Ben', '1 Cai'])
    expect(tieBreak(event, 'DE', 'Ana')).toBeNull()
  })

  test('repeated meetings are averaged', () => {
    const event = played([['Ana 1-0 Ben'], ['Ben ½-½ Ana'], ['Ana zero', 'Ben full']])
    expect([tieBreak(event, 'DE', 'Ana'), tieBreak(event, 'DE', 'Ben')]).toEqual([0.75, 0.25])
  })

  test('a forfeit decides a Swiss only with /P', () => {
    const event = played([['Ana 0-1 FF Ben'], ['Ana full', 'Ben zero']])
    expect(order(rankedBy(event, ['DE']))).toEqual(['1 Ana', '1 Ben'])
    expect(order(rankedBy(event, ['DE/P']))).toEqual(['1 Ben', '2 Ana'])
  })

  test('an unfinished round robin needs every pair to have met', () => {
    const rounds = [
      ['Ana 1-0 Ben', 'Cai full'],
      ['Ana 1-0 Cai', 'Ben full'],
      ['Ana zero', 'Ben full', 'Cai full'],
    ]
    expect(order(rankedBy(played(rounds, { system: 'round-robin' }), ['DE']))).toEqual(['1 Ana', '1 Ben', '1 Cai'])
  })
})

describe('the own record and ratings (C.07 Articles 7 and 10)', () => {
  const draws = [['Ana ½-½ Ben', 'Cai half']]

  test.each([
    ['TPN', 'Ana'],
    ['TPN/R', 'Cai'],
    ['RTNG', 'Ana'],
    ['RTNG/R', 'Cai'],
  ])('%s puts %s first', (code, name) => {
    expect(rankedBy(played(draws), [code]).rows[0].name).toBe(name)
  })

  test('standard points compare with the opponent, so a double forfeit is level and ½-0 is a win', () => {
    const event = played([['Ana 0-0 FF Ben', 'Cai ½-0 Dev']])
    expect(['Ana', 'Ben', 'Cai', 'Dev'].map((name) => tieBreak(event, 'STD', name))).toEqual([0.5, 0.5, 1, 0])
  })

  test('someone with no game has no average, and comes last', () => {
    expect(order(rankedBy(played(draws), ['ARO']))).toEqual(['1 Ben', '2 Ana', '3 Cai'])
  })

  test('rating tie-breaks drop out while anyone is unrated, and an estimate brings them back', () => {
    const table = rankedBy(played(draws, { players: { Cai: { fideRating: null } } }), ['ARO', 'WIN'])
    expect(table.columns.map(({ code }) => code)).toEqual(['WIN'])
    expect(table.dropped).toEqual([{ problem: 'unrated', tieBreak: 'ARO' }])
    const estimated = played(draws, { players: { Cai: { fideRating: null, estimatedRating: 1400 } } })
    expect(rankedBy(estimated, ['ARO']).dropped).toEqual([])
  })
})
