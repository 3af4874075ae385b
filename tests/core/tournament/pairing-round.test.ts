import { describe, expect, test } from 'vitest'
import { checkRound } from '../../../core/commands/pairing/check-round'
import { pairingNotices } from '../../../core/commands/pairing/notices'
import { newRound } from '../../../core/model/defaults'
import { pairingBlockers } from '../../../core/systems'
import { handEditBreaches } from '../../../core/systems/swiss/basic-rules'
import { describeRefusal } from '../../../core/text/refusals'
import {
  attempt,
  CONTEXT,
  enterResults,
  event,
  pair,
  play,
  refusalOf,
  run,
  runConfirmed,
  sheet,
  warningsOf,
} from '../support'

const pairing = (round) => ({ type: 'pair-round', round })
const absent = (player, round, kind = 'zero') => ({ type: 'set-absence', player, rounds: [round], kind })

describe('before pairing', () => {
  test('an incomplete set-up is listed', () => {
    const bare = event({ tieBreaks: [], schedule: [{ date: null, time: null }] })
    expect(refusalOf(bare, pairing(1))).toEqual({ code: 'set-up-incomplete', missing: ['round-dates', 'tie-breaks'] })
  })

  test('one running game among twenty players blocks, and is named', () => {
    const nineIn = enterResults(pair(event({ players: 20 })), ({ number }) => number !== 7 && '1-0')
    expect(describeRefusal(refusalOf(nineIn, pairing(2)), 'en')).toBe('Round 1 has no result on board 7.')
    const next = pair(enterResults(nineIn))
    expect(new Set(next.rounds[1].boards.flatMap(({ white, black }) => [white, black])).size).toBe(20)
  })

  test('a result cleared in an old round blocks too', () => {
    const cleared = run(play(event(), 2), { type: 'set-result', round: 1, board: 2, result: null })
    expect(pairingBlockers(cleared)).toEqual([{ code: 'results-missing', round: 1, boards: [2] }])
  })

  test('rounds are paired once each, in order, and no further than planned', () => {
    const one = play(event({ roundCount: 2 }))
    expect(refusalOf(one, pairing(1)).code).toBe('round-already-paired')
    expect(refusalOf(one, pairing(3))).toEqual({ code: 'round-out-of-order', round: 3, next: 2 })
    expect(refusalOf(play(one), pairing(3)).code).toBe('all-rounds-paired')
  })

  test('a public tournament waits for the previous round to be published', () => {
    const open = run(play(event()), { type: 'set-publishing', visibility: 'link' })
    expect(refusalOf(open, pairing(2))).toEqual({ code: 'round-not-published', round: 1 })
    expect(pair(run(open, { type: 'publish-round', round: 1 })).rounds).toHaveLength(2)
  })

  test('three absentees of twelve are named, and leave four boards and a bye', () => {
    const nine = run(event({ players: 12 }), absent('p2', 1), absent('p5', 1, 'half'), {
      type: 'set-status',
      player: 'p9',
      status: 'away',
    })
    expect(pairingNotices(nine)).toEqual([{ code: 'players-sit-out', round: 1, names: ['Ben', 'Eva', 'Ida'] }])
    expect(sheet(pair(nine))).toEqual([
      'Ana-Gus',
      'Hal-Cai',
      'Dev-Jon',
      'Kim-Fay',
      'Leo pairing-allocated',
      'Ben zero',
      'Eva half',
      'Ida zero',
    ])
  })

  test('with nobody there, pairing is refused', () => {
    expect(refusalOf(event({ players: 0 }), pairing(1))).toEqual({ code: 'too-few-to-pair', round: 1 })
  })

  test('more rounds than the field allows draws a warning that does not block', () => {
    const four = event({ players: 4, roundCount: 4 })
    expect(pairingNotices(four)).toEqual([{ code: 'too-many-rounds', roundCount: 4, field: 4, most: 3 }])
    expect(pair(four).rounds).toHaveLength(1)
    expect(pairingNotices(event({ players: 5, roundCount: 5 }))).toEqual([])
  })

  test('only an editor pairs', () => {
    expect(refusalOf(event(), pairing(1), { role: 'arbiter' })).toEqual({ code: 'forbidden' })
  })
})

describe('pairing', () => {
  test('a round records when it was paired, takes a restore point and starts as a draft', () => {
    const { tournament, log, restorePoint } = attempt(event({ players: 5 }), pairing(1))
    expect(sheet(tournament)).toEqual(['Ana-Cai', 'Dev-Ben', 'Eva pairing-allocated'])
    expect(tournament.rounds[0]).toMatchObject({ pairedAt: CONTEXT.now, publication: 'draft', origin: 'engine' })
    expect(log).toEqual([{ kind: 'round-paired', round: 1, boards: 2, system: 'swiss' }])
    expect(restorePoint).toBe(true)
  })

  test('the initial colour is drawn by lot unless it is set', () => {
    const undrawn = { ...event({ initialColour: null }), drawnColour: null }
    const topBoards = [1, 2, 3, 4, 5, 6, 7, 8].map(
      (seed) => sheet(attempt(undrawn, pairing(1), { seed }).tournament)[0],
    )
    expect(new Set(topBoards)).toEqual(new Set(['Ana-Eva', 'Eva-Ana']))
    expect(sheet(pair(event({ initialColour: 'black' })))[0]).toBe('Eva-Ana')
  })

  test('boards follow the higher score, then the sum of scores, then the pairing number', () => {
    const second = pair(enterResults(pair(event()), ['0-1', '1/2-1/2', '0-1', '1/2-1/2']))
    expect(sheet(second)).toEqual(['Eva-Gus', 'Ben-Hal', 'Dev-Fay', 'Cai-Ana'])
  })

  test('a round with no legal pairing is refused', () => {
    const exhausted = play(event({ players: 4, roundCount: 4 }), 3)
    expect(refusalOf(exhausted, pairing(4))).toEqual({ code: 'no-legal-pairing', round: 4, category: null })
  })

  test('a record that contradicts itself never reaches the engine', () => {
    const played = play(event({ players: 4 }))
    const players = played.players.map((player) => ({ ...player, pairingNumber: Math.min(player.pairingNumber, 3) }))
    expect(refusalOf({ ...played, players }, pairing(2))).toEqual({ code: 'number-is-shared', number: 3 })
    const rounds = [{ ...played.rounds[0], byes: [{ player: played.players[0].id, kind: 'half' }] }]
    expect(refusalOf({ ...played, rounds }, pairing(2))).toEqual({ code: 'placed-twice', round: 1, name: 'Ana' })
  })

  test('two who were paired but did not play may meet again', () => {
    const again = pair(enterResults(pair(event({ players: 2 })), '1-0 FF'))
    expect(sheet(again)).toEqual(['Ana-Ben'])
    expect(checkRound(again, again.rounds[1])).toEqual([])
  })
})

describe('the check before publishing', () => {
  const withRound = (tournament, pairs, byes = []) => {
    const boards = pairs.map(([white, black], index) => ({ number: index + 1, white, black, result: '1/2-1/2' }))
    const allocated = byes.map((player) => ({ player, kind: 'pairing-allocated' }))
    const round = newRound({
      number: tournament.rounds.length + 1,
      system: 'swiss',
      origin: 'hand',
      boards,
      byes: allocated,
    })
    return { ...tournament, rounds: [...tournament.rounds, round] }
  }
  const codes = (tournament, check = checkRound) => check(tournament, tournament.rounds.at(-1)).map(({ code }) => code)
  const twoWhites = (roundCount) =>
    withRound(
      withRound(event({ players: 4, roundCount }), [
        ['p1', 'p2'],
        ['p3', 'p4'],
      ]),
      [
        ['p1', 'p3'],
        ['p4', 'p2'],
      ],
    )

  test('finds a rematch, a second bye and a player left out', () => {
    const faulty = withRound(play(event({ players: 5 })), [['p3', 'p1']], ['p5'])
    expect(codes(faulty)).toEqual(['left-out', 'left-out', 'rematch', 'bye-not-allowed'])
    expect(warningsOf(faulty, { type: 'publish-round', round: 2 })).toContain('rematch')
  })

  test('finds a third colour in a row and a colour difference of three', () => {
    expect(
      codes(
        withRound(twoWhites(5), [
          ['p1', 'p4'],
          ['p2', 'p3'],
        ]),
      ),
    ).toEqual(['third-colour-in-a-row', 'colour-difference-too-large'])
  })

  test('in the last round the colour limits hold on a board without a topscorer, also for a hand edit', () => {
    const last = withRound(twoWhites(3), [
      ['p1', 'p4'],
      ['p2', 'p3'],
    ])
    expect(codes(last, handEditBreaches)).toContain('third-colour-in-a-row')
    expect(codes(last)).toContain('third-colour-in-a-row')
  })
})

describe('publishing', () => {
  test('opens a private tournament after a confirmation, and takes earlier drafts along', () => {
    const two = play(event(), 2)
    expect(warningsOf(two, { type: 'publish-round', round: 2 })).toEqual(['tournament-becomes-public'])
    const open = runConfirmed(two, { type: 'publish-round', round: 2, level: 'results' })
    expect(open.publishing.visibility).toBe('link')
    expect(open.rounds.map(({ publication }) => publication)).toEqual(['results', 'results'])
    const back = run(open, { type: 'publish-round', round: 1, level: 'draft' })
    expect(back.rounds.map(({ publication }) => publication)).toEqual(['draft', 'draft'])
  })

  test('a rule can publish each round as it is paired', () => {
    const byRule = run(event(), { type: 'set-publishing', visibility: 'listed', newRounds: 'pairings' })
    expect(pair(byRule).rounds[0].publication).toBe('pairings')
  })
})

describe('unpairing and pairing again', () => {
  test('only the last round can be unpaired, and requested byes survive it', () => {
    const two = pair(run(play(event()), absent('p3', 2, 'half')))
    expect(refusalOf(two, { type: 'unpair-round', round: 1 }).code).toBe('not-the-last-round')
    const { tournament, restorePoint } = attempt(two, { type: 'unpair-round', round: 2 })
    expect(restorePoint).toBe(true)
    expect(sheet(pair(tournament))).toEqual(sheet(two))
  })

  test('a round that was sent for rating stays', () => {
    const receipts = [{ number: 1, at: CONTEXT.now, by: '', rounds: [1], games: [] }]
    const sent = { ...play(event()), reporting: { reports: true, receipts } }
    expect(refusalOf(sent, { type: 'unpair-round', round: 1 })).toEqual({ code: 'sent-round-stays', round: 1 })
  })

  test('a round that a colleague has just paired again is not unpaired by mistake', () => {
    const command = { type: 'unpair-round', round: 1, expect: { pairedAt: '2026-05-02T08:00:00.000Z' } }
    expect(refusalOf(pair(event()), command).code).toBe('stale')
  })

  test('pairing again takes in a late entry and makes a published round a draft', () => {
    const published = runConfirmed(pair(event({ players: 3 })), { type: 'publish-round', round: 1 })
    const late = run(published, { type: 'add-players', players: [{ name: 'Zoe', fideRating: 2500 }] })
    expect(warningsOf(late, { type: 'pair-again', round: 1 })).toEqual(['round-becomes-a-draft'])
    const again = runConfirmed(late, { type: 'pair-again', round: 1 })
    expect(sheet(again)).toEqual(['Zoe-Ben', 'Cai-Ana'])
    expect(again.rounds[0].publication).toBe('draft')
  })

  test('a round with a result is not paired again', () => {
    const begun = enterResults(pair(event()), ['1-0'])
    expect(refusalOf(begun, { type: 'pair-again', round: 1 })).toEqual({ code: 'round-has-results', round: 1 })
  })
})
