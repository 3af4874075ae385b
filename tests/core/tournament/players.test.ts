import { describe, expect, test } from 'vitest'
import { commandSchema } from '../../../core/commands'
import { MAX_PLAYERS } from '../../../core/model/limits'
import { inPairingOrder } from '../../../core/tournament/numbers'
import { roundsByPlayer, totalPoints } from '../../../core/tournament/player-rounds'
import { attempt, event, idOf, pair, play, refusalOf, run, runConfirmed, sheet, warningsOf } from '../support'

const order = (tournament) => inPairingOrder(tournament).map(({ name }) => name)
const enter = (name, fideRating) => ({ type: 'add-players', players: [{ name, fideRating }] })
const absence = (player, rounds, kind) => ({ type: 'set-absence', player, rounds, kind })
const status = (player, to) => ({ type: 'set-status', player, status: to })
const score = (tournament, id) => totalPoints(roundsByPlayer(tournament).get(id))

describe('pairing numbers', () => {
  const field = [
    { name: 'Zed', fideRating: 2000, birthDate: '2010' },
    { name: 'Unrated' },
    { name: 'Émile', fideRating: 2000, birthDate: '1980' },
    { name: 'Titled', fideRating: 2000, title: 'WFM' },
    { name: 'National', nationalRating: 2100, estimatedRating: 1200 },
    { name: 'Both', fideRating: 1900, nationalRating: 2200 },
  ]

  test('round 1 gives them by rating, title and name', () => {
    const first = pair(event({ players: field }))
    expect(order(first)).toEqual(['National', 'Titled', 'Émile', 'Zed', 'Both', 'Unrated'])
    expect(inPairingOrder(first).map(({ pairingNumber }) => pairingNumber)).toEqual([1, 2, 3, 4, 5, 6])
  })

  test.each([
    [{ rating: 'national-else-fide' }, 'Both National Titled Émile Zed Unrated'],
    [{ rating: 'fide' }, 'Titled Émile Zed Both National Unrated'],
    [{ rating: 'highest', orderingCriterion: 'youngest' }, 'Both National Titled Zed Émile Unrated'],
    [{ rating: 'typed', orderingCriterion: 'entry' }, 'National Titled Zed Unrated Émile Both'],
  ])('follow the announced rating and criterion: %j', (settings, names) => {
    expect(order(event({ players: field, ...settings })).join(' ')).toBe(names)
  })

  test('a late entrant is slotted in by rating, in any round, and played boards stay', () => {
    const five = play(event({ players: 12, roundCount: 7 }), 5)
    const late = run(five, enter('Zoe', 2385))
    expect(order(late).slice(0, 4)).toEqual(['Ana', 'Ben', 'Zoe', 'Cai'])
    expect(late.rounds).toBe(five.rounds)
  })

  test('unpairing round 1 clears the numbers that it gave, but not those the arbiter chose', () => {
    const equals = event({ players: ['Ana', 'Ben', 'Cai', 'Dev'].map((name) => ({ name, fideRating: 2000 })) })
    const unpair = { type: 'unpair-round', round: 1 }
    expect(run(pair(equals), unpair).players.map(({ pairingNumber }) => pairingNumber)).toEqual([
      null,
      null,
      null,
      null,
    ])
    const chosen = run(
      pair(run(equals, { type: 'exchange-numbers', players: ['p1', 'p3'] })),
      unpair,
      enter('Zoe', 2100),
    )
    expect(order(chosen)).toEqual(['Zoe', 'Cai', 'Ben', 'Ana', 'Dev'])
  })

  test('only equal ratings exchange numbers, and only until round 4 is paired', () => {
    expect(refusalOf(event(), { type: 'exchange-numbers', players: ['p1', 'p2'] }).code).toBe('ratings-differ')
    expect(refusalOf(play(event({ players: 12 }), 3), { type: 'renumber' })).toBeUndefined()
    expect(refusalOf(play(event({ players: 12 }), 4), { type: 'renumber' }).code).toBe('numbers-are-final')
  })
})

describe('numbers that do not follow the ratings', () => {
  const behind = () => run(play(event({ players: 12, lateEntryNumbers: 'behind-the-field' })), enter('Zoe', 2395))
  const rerate = (player, fideRating) => ({ type: 'edit-player', player, changes: { fideRating } })

  test('stop the pairing, naming the player, the cause and the rightful number', () => {
    expect(refusalOf(behind(), { type: 'pair-round', round: 2 }).outOfPlace).toEqual([
      { player: 'p13', name: 'Zoe', rating: 2395, number: 13, rightfulNumber: 2, cause: 'late-entry' },
    ])
    const corrected = run(play(event()), rerate('p2', 1500))
    expect(refusalOf(corrected, { type: 'pair-round', round: 2 }).outOfPlace).toMatchObject([
      { name: 'Ben', rightfulNumber: 8, cause: 'rating-corrected' },
    ])
  })

  test('can be put right on the way, in FIDE mode', () => {
    const paired = pair(behind(), { numbers: 'renumber' })
    expect(order(paired)[1]).toBe('Zoe')
    expect(paired.fideModeExit).toBeNull()
  })

  test('once kept are logged, and not asked about until someone else is out of place', () => {
    const { tournament, log } = attempt(behind(), { type: 'pair-round', round: 2, numbers: 'keep' })
    expect(log[0]).toMatchObject({ kind: 'numbers-kept', names: ['Zoe'] })
    const done = run(
      tournament,
      ...tournament.rounds[1].boards.map(({ number }) => ({
        type: 'set-result',
        round: 2,
        board: number,
        result: '1-0',
      })),
    )
    expect(refusalOf(done, { type: 'pair-round', round: 3 })).toBeUndefined()
    expect(refusalOf(run(done, rerate('p3', 1000)), { type: 'pair-round', round: 3 }).code).toBe('numbers-out-of-place')
  })

  test('do not stop round 5, and equal ratings never do', () => {
    expect(pair(run(play(event({ players: 12 }), 4), rerate('p2', 1500))).rounds).toHaveLength(5)
    expect(pair(run(play(event()), rerate('p2', 2380))).rounds).toHaveLength(2)
  })
})

describe('byes and absences', () => {
  test('each kind keeps the player out of that round and scores its own value', () => {
    const asked = [absence('p1', [1], 'full'), absence('p2', [1], 'half'), absence('p3', [1], 'zero')]
    const one = play(runConfirmed(event({ players: 7 }), ...asked))
    expect(['p1', 'p2', 'p3'].map((id) => score(one, id))).toEqual([100, 50, 0])
    expect(sheet(one)).toEqual(['Dev-Fay', 'Gus-Eva', 'Ana full', 'Ben half', 'Cai zero'])
  })

  test('a second half-point bye and any full-point bye need a confirmation', () => {
    const once = run(event(), absence('p1', [2], 'half'))
    expect(warningsOf(once, absence('p1', [4], 'half'))).toEqual(['another-half-point-bye'])
    expect(warningsOf(once, absence('p2', [4], 'full'))).toEqual(['full-point-bye-is-exceptional'])
  })

  test('a half-point bye is refused to an ineligible player, and any bye to one who has a board', () => {
    const barred = run(event(), { type: 'edit-player', player: 'p1', changes: { halfPointByeAllowed: false } })
    expect(refusalOf(barred, absence('p1', [1], 'half')).code).toBe('half-point-bye-not-allowed')
    expect(refusalOf(pair(barred), absence('p2', [1], 'half')).code).toBe('already-paired-in-round')
    expect(refusalOf(barred, absence('p2', [6], 'zero')).code).toBe('beyond-last-round')
  })

  test('absences are paid up to a number per player and a last round', () => {
    const paid = event({ players: 12, paidAbsences: { perPlayer: 1, lastRound: 2 } })
    const three = play(run(paid, absence('p1', [1, 2], 'zero'), absence('p2', [3], 'zero')), 3)
    const kinds = three.rounds.map(({ byes }) => byes.find(({ kind }) => kind !== 'pairing-allocated').kind)
    expect(kinds).toEqual(['half', 'zero', 'zero'])
  })

  test('missed rounds of a late entrant score nothing, or half points where allowed', () => {
    const late = (settings) => run(play(event(settings), 2), enter('Zoe', 2000))
    expect(score(late({}), 'p9')).toBe(0)
    expect(score(late({ lateEntryHalfPoints: true }), 'p9')).toBe(100)
  })

  test('a withdrawn player keeps results, scores nothing while out, and can come back', () => {
    const out = play(run(play(event()), status('p1', 'withdrawn')))
    expect(sheet(out).join()).not.toContain('Ana')
    expect(score(out, 'p1')).toBe(100)
    expect(sheet(pair(run(out, status('p1', 'active')))).join()).toContain('Ana')
  })
})

describe('entering and removing', () => {
  test('a player who was paired can only be withdrawn', () => {
    expect(refusalOf(pair(event()), { type: 'remove-player', player: 'p1' })).toMatchObject({
      code: 'player-was-paired',
    })
  })

  test('removing a late entrant leaves no trace, and the id is not used again', () => {
    const one = play(event({ lateEntryHalfPoints: true }))
    const removed = run(one, enter('Zoe', 2395), { type: 'remove-player', player: 'p9' })
    expect(removed).toEqual({ ...one, nextId: 10 })
    expect(idOf(run(removed, enter('Yan', 2000)), 'Yan')).toBe('p10')
  })

  test('an edit from a stale form is refused', () => {
    const edit = { type: 'edit-player', player: 'p1', changes: { club: 'North' }, expect: { club: '' } }
    expect(refusalOf(run(event(), { ...edit, changes: { club: 'South' } }), edit)).toEqual({ code: 'stale' })
  })

  test('a name is one line, and cannot be blank', () => {
    expect(run(event({ players: 0 }), enter(' Vries,\r\n001 Jan ', 2000)).players[0].name).toBe('Vries, 001 Jan')
    expect(commandSchema.safeParse(enter(' \n ', 2000)).success).toBe(false)
  })

  test('the field has a limit', () => {
    expect(refusalOf(event({ players: MAX_PLAYERS }), enter('Zoe', 2000))).toEqual({
      code: 'too-many-players',
      limit: 3000,
    })
  })
})
