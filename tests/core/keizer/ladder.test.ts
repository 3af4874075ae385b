import { describe, expect, test } from 'vitest'
import { projection } from '../../../core/public/projection'
import { formatFraction } from '../../../core/systems/keizer/ladder/fraction'
import { pairingAllocatedByes } from '../../../core/tournament/boards'
import { lots } from '../../../core/tournament/lots'
import { nameOf, withSettings } from '../../../core/tournament/update'
import { enterResults, pair, play, refusalOf, run, runConfirmed, sheet } from '../support'
import { ladder, ladderAfter, mark, rowOf, totals } from './support'

const worths = (tournament, name: string) =>
  rowOf(tournament, name).worths.map(({ kind, worth }) => `${kind} ${formatFraction(worth)}`)

describe('five players over three club nights', () => {
  const first = play(ladder(5), 1, ['0-1', '1-0'])
  const second = play(mark(first, 'excused', 'Cai'), 1, ['1/2-1/2', '0-1'])

  test('round 1 pairs neighbours, with White for the lower place and the bye for the lowest', () => {
    expect(sheet(first)).toEqual(['Ben-Ana', 'Dev-Cai', 'Eva pairing-allocated'])
    expect(totals(first)).toEqual(['Ana 7', 'Dev 6', 'Eva 4', 'Ben 0', 'Cai 0'])
  })

  test('round 2 revalues round 1: the win against Ben has grown from 7 to 8', () => {
    expect(sheet(second)).toEqual(['Ana-Dev', 'Eva-Ben', 'Cai excused'])
    expect(totals(second)).toEqual(['Ana 12½', 'Dev 11', 'Ben 7', 'Eva 3½', 'Cai 2'])
    expect(worths(second, 'Ana')).toEqual(['win 8', 'draw 4½'])
    expect(totals(second, 1)).toEqual(totals(first))
  })

  test('round 3 skips those already met', () => {
    expect(sheet(pair(second))).toEqual(['Eva-Ana', 'Ben-Dev', 'Cai pairing-allocated'])
  })

  test('with the own value added, Cai passes Eva', () => {
    const added = withSettings(second, { keizer: { ...second.settings.keizer, addOwnValue: true } })
    expect(totals(added)).toEqual(['Ana 22½', 'Dev 21', 'Ben 14', 'Cai 9⅓', 'Eva 9'])
  })

  test('an expelled player is hidden and unpaired, but keeps a place that opponents earn from', () => {
    const expelled = run(second, { type: 'set-status', player: 'p2', status: 'expelled' })
    expect(totals(expelled)).toEqual(['Ana 12½', 'Dev 11', 'Eva 3½', 'Cai 2'])
    expect(ladderAfter(expelled).rows.map(({ rank }) => rank)).toEqual([1, 2, 4, 5])
    const third = play(expelled, 1, '1-0')
    expect(sheet(third).join()).not.toContain('Ben')
    expect(worths(third, 'Ana')[0]).not.toBe('win 8')
  })

  test('someone who joins later earns nothing for earlier rounds, and leaves their tables alone', () => {
    const joined = run(second, { type: 'add-players', players: [{ name: 'Fay', fideRating: 2500 }] })
    expect(ladderAfter(joined, 1)).toEqual(ladderAfter(first))
    expect(ladderAfter(joined, 2)).toEqual(ladderAfter(second))
    const third = pair(joined)
    expect(sheet(third)).toEqual(['Eva-Ana', 'Ben-Dev', 'Fay-Cai'])
    expect(worths(enterResults(third, '0-1'), 'Fay')).toEqual(['out 0', 'out 0', 'loss 0'])
    expect(ladderAfter(third, 2)).toEqual(ladderAfter(second))
    expect(ladderAfter(third, 3).rows[0].value).toEqual([12, 1])
  })

  test('a newcomer is paired among those who have nothing, by rating', () => {
    const joined = pair(run(first, { type: 'add-players', players: [{ name: 'Fay', fideRating: 2385 }] }))
    const { players } = joined.rounds[1].pairedWith.fields[0].input
    expect(players.map(({ id }) => nameOf(joined, id))).toEqual(['Ana', 'Dev', 'Eva', 'Ben', 'Fay', 'Cai'])
  })
})

describe('values', () => {
  const values = (tournament) => ladderAfter(tournament).rows.map(({ value }) => formatFraction(value))

  test('fall by one from the top, which is twice the field unless set, and never too low', () => {
    expect(values(ladder(3))).toEqual(['6', '5', '4'])
    expect(values(ladder(3, { topValue: 60 }))).toEqual(['60', '59', '58'])
    expect(values(ladder(3, { topValue: 2 }))).toEqual(['4', '3', '2'])
  })

  test('start by rating and name, whatever the titles', () => {
    const tournament = ladder([{ name: 'Zoe', title: 'GM' }, { name: 'Abe' }, { name: 'Max', fideRating: 1500 }])
    expect(totals(tournament)).toEqual(['Max 0', 'Abe 0', 'Zoe 0'])
  })

  test('leave no place for a player expelled before ever being paired', () => {
    const tournament = play(mark(ladder(3), 'zero', 'Ana'))
    expect(values(run(tournament, { type: 'set-status', player: 'p1', status: 'expelled' }))).toEqual(['4', '3'])
  })

  test('are averaged when two players who drew would change places for ever', () => {
    const drawn = play(ladder(2), 1, '1/2-1/2')
    expect(ladderAfter(drawn).notes.table).toEqual(['averaged'])
    expect([values(drawn), totals(drawn)]).toEqual([
      ['3½', '3½'],
      ['Ana 1¾', 'Ben 1¾'],
    ])
  })
})

describe('rounds without a game', () => {
  test('score the club’s own shares of one’s own value', () => {
    const club = ladder(6, { topValue: 60, bye: [2, 3], excused: [1, 6], clubDuty: [7, 10], forfeitWin: [1, 1] })
    const night = play(mark(mark(mark(club, 'excused', 'Ana'), 'club-duty', 'Ben'), 'zero', 'Cai'), 1, '1-0 FF')
    expect(totals(night)).toEqual(['Eva 60', 'Ben 41.3', 'Fay 38⅔', 'Ana 9½', 'Cai 0', 'Dev 0'])
  })

  test('stop scoring past the cap on absences, which does not count club duty', () => {
    const nights = ['club-duty', 'excused', 'zero', 'excused'].reduce(
      (before, presence) => play(mark(before, presence, 'Ana')),
      ladder(5, { maxPaidAbsences: 1 }),
    )
    expect(rowOf(nights, 'Ana').worths.map(({ kind, worth }) => [kind, worth[0] > 0])).toEqual([
      ['club-duty', true],
      ['excused', true],
      ['absent', false],
      ['excused-unpaid', false],
    ])
  })

  test('a postponed game scores nothing until it is played', () => {
    const paired = pair(ladder(2, {}, { postponedGames: true }))
    const postponed = runConfirmed(paired, { type: 'postpone-game', round: 1, board: 1, by: 'white' })
    expect([totals(postponed), ladderAfter(postponed).unfinishedGames]).toEqual([['Ana 0', 'Ben 0'], 1])
  })
})

test('the rounds of every player add up to the total exactly, and totals fall with the place', () => {
  const draw = lots(5)
  let tournament = ladder(11, { addOwnValue: true, excused: [7, 20] })
  for (let night = 0; night < 12; night++) {
    const absent = tournament.players[draw(11)].name
    tournament = play(mark(tournament, 'excused', absent), 1, () => ['1-0', '1/2-1/2', '0-1'][draw(3)])
    const { rows } = ladderAfter(tournament)
    for (const { value, worths, total } of rows) {
      const parts = [value, ...worths.map(({ worth }) => worth)].map((part) => part.map(BigInt))
      const [above, below] = parts.reduce(([a, b], [c, d]) => [a * d + c * b, b * d])
      expect(above * BigInt(total[1])).toBe(below * BigInt(total[0]))
    }
    const decimals = rows.map(({ total }) => total[0] / total[1])
    expect(decimals).toEqual(decimals.toSorted((a, b) => b - a))
  }
})

test('a new member changes no finished round, and the next round is paired in the order that was published', () => {
  const draw = lots(8)
  let tournament = ladder(7)
  const published = [ladderAfter(tournament)]
  for (let night = 1; night <= 12; night++) {
    tournament = play(tournament, 1, () => ['1-0', '1/2-1/2', '0-1'][draw(3)])
    const before = published[night - 1].rows.map(({ id }) => id)
    const paired = tournament.rounds[night - 1].pairedWith.fields[0].input.players.map(({ id }) => id)
    expect(paired.filter((id) => before.includes(id))).toEqual(before)

    published.push(ladderAfter(tournament))
    tournament = run(tournament, {
      type: 'add-players',
      players: [{ name: `New ${night}`, fideRating: 2300 + draw(200) }],
    })
    expect(published.map((_, round) => ladderAfter(tournament, round))).toEqual(published)
  }
})

describe('a bye that was granted', () => {
  const grant = (tournament, player: string, kind: string) =>
    runConfirmed(tournament, { type: 'set-absence', player, rounds: [1], kind })

  test('pays one’s own value in full, or half of it, whatever the cap on absences', () => {
    const night = play(grant(grant(ladder(4, { maxPaidAbsences: 0 }), 'p1', 'full'), 'p2', 'half'))
    expect(totals(night)).toEqual(['Ana 8', 'Dev 5', 'Ben 3', 'Cai 0'])
    expect([worths(night, 'Ana'), worths(night, 'Ben')]).toEqual([['full-point-bye 8'], ['half-point-bye 3']])
  })

  test('bars the bye of an odd field if it was a full point, also once everyone else has had one', () => {
    const byes = (kind: string) =>
      play(grant(ladder(3), 'p3', kind), 7).rounds.flatMap((round) => pairingAllocatedByes(round))
    expect(byes('half')).toContain('p3')
    expect(byes('full').toSorted()).toEqual(['p1', 'p1', 'p1', 'p2', 'p2', 'p2'])
  })

  test('does not stop a round in which nobody else can take the bye', () => {
    const allBarred = ['p1', 'p2', 'p3'].reduce((before, player) => grant(before, player, 'full'), ladder(5))
    expect(sheet(pair(mark(play(allBarred), 'zero', 'Dev', 'Eva')))).toContain('Cai pairing-allocated')
  })
})

describe('who is here', () => {
  const here = (players: string[], round = 1) => ({ type: 'set-presence', round, presence: 'here', players })

  test('someone away until further notice who turns up is back', () => {
    const away = run(ladder(3), { type: 'set-status', player: 'p1', status: 'away' })
    expect(sheet(pair(away))).toEqual(['Cai-Ben', 'Ana excused'])
    expect(mark(away, 'here', 'Ana').players[0].status).toBe('active')
  })

  test('a tick can be taken back', () => {
    expect(mark(mark(ladder(3), 'zero', 'Ana', 'Ben'), 'here', 'Ana', 'Ben')).toEqual(ladder(3))
  })

  test('is refused for a paired round, a round past the season, a stranger and a leaver', () => {
    const left = run(ladder(3), { type: 'set-status', player: 'p1', status: 'expelled' })
    expect(refusalOf(pair(left), here(['p2'])).code).toBe('presence-after-pairing')
    expect(refusalOf(left, here(['p2'], 21)).code).toBe('presence-after-season')
    expect(refusalOf(left, here(['p9'])).code).toBe('no-such-player')
    expect(refusalOf(left, here(['p1', 'p2']))).toEqual({ code: 'left-the-ladder', name: 'Ana' })
  })
})

test('a hand edit goes on record unchecked, and the ladder follows the boards as played', () => {
  const edited = runConfirmed(
    pair(ladder(4)),
    { type: 'edit-round', round: 1, edit: { kind: 'trade-seats', player: 'p2', other: 'p4' } },
    { type: 'finish-hand-edit', round: 1 },
  )
  expect(edited.rounds[0].alteration.checked).toBe(false)
  expect(rowOf(enterResults(edited, '0-1'), 'Ana').worths).toMatchObject([{ kind: 'win', opponent: 'Dev' }])
})

test('spectators get the same table as the organiser, whatever happens in a draft round', () => {
  const night = play(mark(mark(ladder(7), 'excused', 'Ana'), 'club-duty', 'Ben'))
  const published = runConfirmed(night, { type: 'publish-round', round: 1 })
  const later = run(play(published), { type: 'add-players', players: [{ name: 'Zoe' }] })
  expect(ladderAfter(projection(later))).toEqual(ladderAfter(later, 1))
})
