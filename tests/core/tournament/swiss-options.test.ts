import { describe, expect, test } from 'vitest'
import { pairingNotices } from '../../../core/commands/pairing/notices'
import { dutch } from '../../../core/systems/dutch'
import { bakuPoints, lastOfUpperHalf } from '../../../core/systems/swiss/virtual-points'
import { nameOf } from '../../../core/tournament/update'
import { enterResults, event, pair, play, refusalOf, run, runConfirmed, sheet, warningsOf } from '../support'

const changing = (changes) => ({ type: 'update-settings', changes })
const editing = (player, changes) => ({ type: 'edit-player', player, changes })
const apart = (players, more = {}) => ({
  type: 'save-restriction',
  restriction: { who: { kind: 'players', players }, ...more },
})
const lifted = (tournament, round) =>
  Object.entries(tournament.rounds[round - 1].virtualPoints).map(
    ([id, points]) => `${nameOf(tournament, id)} ${points}`,
  )

describe('Baku acceleration', () => {
  test.each([
    [8, 4],
    [9, 6],
    [12, 6],
    [161, 82],
  ])('of %i starters, group A has %i (C.04.7 1.2)', (count, size) => {
    expect(lastOfUpperHalf(Array.from({ length: count }, (_, index) => index + 1))).toBe(size)
  })

  test.each([
    [4, [100, 50, 0, 0]],
    [7, [100, 100, 50, 50, 0, 0, 0]],
    [9, [100, 100, 100, 50, 50, 0, 0, 0, 0]],
  ])('over %i rounds gives %j (C.04.7 1.4)', (rounds, points) => {
    expect(points.map((_, index) => bakuPoints(100, index + 1, rounds))).toEqual(points)
  })

  test('pairs each half within itself in round 1', () => {
    expect(sheet(pair(event({ baku: true })))).toEqual(['Ana-Cai', 'Dev-Ben', 'Eva-Gus', 'Hal-Fay'])
  })

  test('the last of group A stays its last after a late entry and a renumbering', () => {
    const late = { type: 'add-players', players: [{ name: 'Zoe', fideRating: 2500 }] }
    const changed = run(play(event({ baku: true })), late, editing('p2', { fideRating: 1000 }))
    expect(lifted(pair(changed, { numbers: 'renumber' }), 2)).toEqual(['Zoe 100', 'Ana 100', 'Cai 100', 'Dev 100'])
  })

  test('shortening the event or switching it off affects coming rounds only', () => {
    const two = runConfirmed(play(event({ players: 16, roundCount: 9, baku: true }), 2), { type: 'leave-fide-mode' })
    const shortened = pair(runConfirmed(two, changing({ roundCount: 5 })))
    expect([1, 2, 3].map((round) => lifted(shortened, round)[0])).toEqual(['Ana 100', 'Ana 100', 'Ana 50'])
    const off = pair(runConfirmed(two, changing({ baku: false })))
    expect([2, 3].map((round) => lifted(off, round).length)).toEqual([8, 0])
  })
})

describe('extra points', () => {
  const bands = [{ rating: 2370, points: 100 }]

  test('an acceleration lifts those at or above the rating, and ends FIDE mode when it moves a board', () => {
    const accelerated = event({ extraPoints: { kind: 'acceleration', bands, counted: false } })
    expect(refusalOf(accelerated, { type: 'pair-round', round: 1 }).warnings[0].cause).toBe('extra-points')
    expect(lifted(pair(accelerated), 1)).toEqual(['Ana 100', 'Ben 100', 'Cai 100', 'Dev 100'])
  })

  test('a handicap favours those below it, and only when counted', () => {
    const handicap = (counted) => pair(event({ extraPoints: { kind: 'handicap', bands, counted } }))
    expect(sheet(handicap(true))[0]).toBe('Eva-Gus')
    expect([lifted(handicap(false), 1), handicap(false).fideModeExit]).toEqual([[], null])
  })
})

describe('rules and wishes', () => {
  test('a rule keeps two players apart in its rounds only', () => {
    expect(sheet(pair(run(event(), apart(['p1', 'p5']))))[0]).toBe('Ana-Fay')
    expect(sheet(pair(run(event(), apart(['p1', 'p5'], { rounds: { kind: 'last', count: 2 } }))))[0]).toBe('Ana-Eva')
  })

  test('a club rule covers a late entrant', () => {
    const players = ['North', 'South', 'East'].map((club, index) => ({ name: club, club, fideRating: 2000 - index }))
    const clubs = run(event({ players }), {
      type: 'save-restriction',
      restriction: { who: { kind: 'club', only: [] } },
    })
    const late = run(pair(clubs), { type: 'add-players', players: [{ name: 'Late', club: 'EAST', fideRating: 1999 }] })
    const again = runConfirmed(late, { type: 'pair-again', round: 1 })
    expect(sheet(again)).toEqual(['North-East', 'South-Late'])
  })

  test.each([
    ['Bakı', 'BAKI'],
    ['İnter', 'inter'],
    ['Één', 'Één'.normalize('NFD')],
  ])('%s and %s are one club', (first, third) => {
    const players = [first, 'B', third, 'D'].map((club, index) => ({
      name: 'ABCD'[index],
      club,
      fideRating: 2000 - index,
    }))
    const clubs = run(event({ players }), {
      type: 'save-restriction',
      restriction: { who: { kind: 'club', only: [] } },
    })
    expect(sheet(pair(clubs))).toEqual(['A-D', 'C-B'])
  })

  test('a wish that moves no board keeps FIDE mode; one that does ends it and keeps the plain round', () => {
    expect(pair(run(event(), apart(['p1', 'p2'], { strength: 'strong-wish' }))).fideModeExit).toBeNull()
    const moved = pair(run(event(), apart(['p1', 'p5'], { strength: 'weak-wish' })))
    expect(moved.fideModeExit).toEqual({ round: 1, cause: 'wish' })
    expect(moved.rounds[0].pairedWith.fields[0].plain.pairs[0]).toEqual(['p1', 'p5'])
  })

  test('a wish yields when it must', () => {
    expect(sheet(pair(run(event({ players: 2 }), apart(['p1', 'p2'], { strength: 'strong-wish' }))))).toEqual([
      'Ana-Ben',
    ])
  })

  test('a strong wish outranks colours, and a weak one does not', () => {
    const second = (strength) => {
      const wished = run(event({ players: 4 }), apart(['p1', 'p2'], { strength }))
      return sheet(pair(enterResults(pair(wished), '1/2-1/2')))
    }
    expect(second('weak-wish')).toEqual(['Ben-Ana', 'Cai-Dev'])
    expect(second('strong-wish')).toEqual(['Dev-Ana', 'Ben-Cai'])
  })

  test('changing a restriction after round 1 ends FIDE mode and is noted for the report', () => {
    expect(warningsOf(pair(event()), apart(['p1', 'p2']))).toContain('leaves-fide-mode')
    expect(runConfirmed(pair(event()), apart(['p1', 'p2'])).reportNotes).toEqual([
      { kind: 'prohibition', round: 2, change: 'added', players: ['p1', 'p2'] },
    ])
  })

  test('trouble is announced before the round is paired', () => {
    const tight = run(event({ players: 4 }), apart(['p1', 'p2', 'p3']), apart(['p1', 'p4']))
    expect(dutch.outlook(tight)).toEqual([
      { code: 'most-pairs-are-barred', round: 1 },
      { code: 'no-opponent-left', round: 1, names: ['Ana'] },
      { code: 'round-will-be-impossible', round: 1 },
    ])
    expect(dutch.outlook(run(event(), apart(['p1', 'p2'])))).toEqual([])
  })
})

describe('bye preferences', () => {
  const wishing = (player, wish, rounds = null) => editing(player, { byePreference: { wish, rounds } })
  const five = (...wishes) => run(event({ players: 5, byePreferences: true }), ...wishes)
  const bye = (tournament) => nameOf(tournament, pair(tournament).rounds.at(-1).byes[0].player)

  test.each([
    ['p5', 'never', 'Dev'],
    ['p5', 'rather-not', 'Dev'],
    ['p2', 'rather', 'Ben'],
    ['p1', 'must', 'Ana'],
  ])('%s with "%s" gives the bye to %s', (player, wish, name) => {
    expect(bye(five(wishing(player, wish)))).toBe(name)
  })

  test('"rather" chooses only on the score that gets the bye, while "must" reaches higher', () => {
    const secondRound = (wish) => play(five(wishing('p1', wish, [2])))
    expect(bye(secondRound('rather'))).not.toBe('Ana')
    expect(bye(secondRound('must'))).toBe('Ana')
  })

  test('"must" never gives a second bye', () => {
    expect(bye(play(five(wishing('p1', 'must'))))).not.toBe('Ana')
  })

  test('when "never" makes the round impossible, the arbiter overrides it by name', () => {
    const stubborn = five(...['p1', 'p2', 'p3', 'p4', 'p5'].map((player) => wishing(player, 'never')))
    expect(refusalOf(stubborn, { type: 'pair-round', round: 1 })).toMatchObject({ code: 'bye-preferences-block' })
    expect(sheet(pair(stubborn, { overrideByePreferences: ['p3'] }))).toContain('Cai pairing-allocated')
  })

  test('a FIDE-rated event ignores them, and says so', () => {
    const wished = five(wishing('p1', 'must'))
    const rated = run(wished, changing({ details: { ...wished.settings.details, fideRated: true } }))
    expect(pairingNotices(rated)).toEqual([{ code: 'bye-preferences-ignored', names: ['Ana'] }])
    expect(bye(rated)).toBe('Eva')
  })
})

describe('match format', () => {
  const firstMatch = () => pair(event({ players: 5, roundCount: 4, matchFormat: true }))

  test('pairs both legs at once, with the colours reversed', () => {
    expect([1, 2].map((round) => sheet(firstMatch(), round))).toEqual([
      ['Ana-Cai', 'Dev-Ben', 'Eva pairing-allocated'],
      ['Cai-Ana', 'Ben-Dev', 'Eva pairing-allocated'],
    ])
  })

  test('needs the results of both legs, and unpairs them together', () => {
    const oneLeg = enterResults(firstMatch(), '1-0', 1)
    expect(refusalOf(oneLeg, { type: 'pair-round', round: 3 })).toMatchObject({ code: 'results-missing', round: 2 })
    expect(pair(enterResults(oneLeg)).rounds).toHaveLength(4)
    expect(run(oneLeg, { type: 'unpair-round', round: 2 }).rounds).toEqual([])
  })

  test('an absence from one leg is an absence from the match', () => {
    const asked = { type: 'set-absence', player: 'p1', rounds: [2], kind: 'half' }
    const paired = pair(run(event({ players: 3, roundCount: 2, matchFormat: true }), asked))
    expect([1, 2].map((round) => sheet(paired, round)[1])).toEqual(['Ana zero', 'Ana half'])
  })
})

describe('pairing by category', () => {
  const category = (name, bounds) => ({ type: 'save-category', category: { name, ...bounds } })
  const split = (players, minRating) =>
    runConfirmed(
      event({ players }),
      category('Masters', { minRating }),
      category('Open', { maxRating: minRating - 1 }),
      changing({ pairByCategory: true }),
    )

  test('gives each category its own boards and bye on one sheet', () => {
    const paired = pair(split(8, 2380))
    expect(sheet(paired)).toEqual(['Ana-Ben', 'Dev-Fay', 'Gus-Eva', 'Cai pairing-allocated', 'Hal pairing-allocated'])
    expect(paired.rounds[0].boards.map(({ number }) => number)).toEqual([1, 2, 3])
  })

  test('those in no category get the colours of a tournament of their own (C.04.3 5.2.5)', () => {
    const rest = ['Dev', 'Eva', 'Fay', 'Gus'].map((name, index) => ({ name, fideRating: 2000 - index }))
    const masters = ['Ana', 'Ben', 'Cai'].map((name, index) => ({ name, fideRating: 2400 - index }))
    const apart = runConfirmed(event({ players: [...masters, ...rest] }), category('Masters', { minRating: 2300 }), {
      type: 'update-settings',
      changes: { pairByCategory: true },
    })
    // After forfeits nobody has a colour, so the numbers decide.
    const roundTwo = (tournament) => sheet(pair(play(tournament, 1, '1-0 FF')))
    expect(roundTwo(apart).filter((board) => !/Ana|Ben|Cai/.test(board))).toEqual(roundTwo(event({ players: rest })))
  })

  test('a lone player gets no second bye: the round goes to hand pairing', () => {
    expect(refusalOf(play(split(7, 2400)), { type: 'pair-round', round: 2 })).toEqual({
      code: 'no-legal-pairing',
      round: 2,
      category: 'Masters',
    })
  })

  test('nobody changes category after round 1', () => {
    const begun = pair(split(8, 2380))
    expect(refusalOf(begun, editing('p1', { fideRating: 1500 })).code).toBe('categories-are-fixed')
    expect(refusalOf(begun, category('Juniors', { maxAge: 18 })).code).toBe('categories-are-fixed')
  })
})
