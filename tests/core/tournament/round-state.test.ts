import { describe, expect, test } from 'vitest'
import { blockersOf } from '../../../core/commands/pairing/pair-round'
import { isReadyOncePostponed, roundStateOf, waitsForGames } from '../../../core/commands/pairing/round-state'
import { pairAgainWarnings } from '../../../core/commands/pairing/unpair'
import { currentRoundOf, lastRoundOf } from '../../../core/tournament/progress'
import { edited, trade } from '../hand-edits/support'
import { roundRobin } from '../round-robin/support'
import { enterResults, event, pair, play, refusalOf, runConfirmed } from '../support'
import { teamEvent } from '../teams/support'

const publish = (tournament, round) => runConfirmed(tournament, { type: 'publish-round', round, level: 'standings' })

describe('the state of a round', () => {
  test('a private round goes from ready through playing to complete', () => {
    const paired = pair(event())
    expect([event(), paired, enterResults(paired)].map((tournament) => roundStateOf(tournament, 1))).toEqual([
      'ready',
      'playing',
      'complete',
    ])
  })

  test('a draft of a public event is only paired until it is published', () => {
    const second = pair(publish(play(event()), 1))
    expect(roundStateOf(second, 2)).toBe('paired')
    expect(pairAgainWarnings(second, 2)).toEqual([])
    expect(roundStateOf(publish(second, 2), 2)).toBe('playing')
    expect(pairAgainWarnings(publish(second, 2), 2)).toEqual([{ code: 'round-becomes-a-draft', round: 2 }])
  })

  test('an open hand edit comes before everything else', () => {
    expect(roundStateOf(edited(pair(event()), trade('Ana', 'Ben')), 1)).toBe('editing')
  })

  test.each([
    ['too few players', event({ players: 1 }), 1],
    ['a round that is not the next', event(), 3],
    ['missing results', pair(event()), 2],
  ])('%s: it is blocked for the reason that pairing is refused', (_, tournament, round) => {
    expect(roundStateOf(tournament, round)).toBe('blocked')
    expect(blockersOf(tournament, round)[0]).toEqual(refusalOf(tournament, { type: 'pair-round', round }))
  })
})

describe('games that hold up the next round', () => {
  test('postponing them frees the round, where postponing is allowed', () => {
    const playing = pair(event({ postponedGames: true }))
    expect(waitsForGames(playing, 2)).toBe(true)
    expect(isReadyOncePostponed(playing, 2)).toBe(true)
    expect(isReadyOncePostponed(playing, 3)).toBe(false)
    expect(isReadyOncePostponed(enterResults(playing), 2)).toBe(false)
    expect(isReadyOncePostponed(pair(event({ postponedGames: false })), 2)).toBe(false)
  })

  test('a match without players waits for its score, not for games', () => {
    const playing = pair(teamEvent(4, { rosterSize: 0 }))
    expect(roundStateOf(playing, 2)).toBe('blocked')
    expect(waitsForGames(playing, 2)).toBe(false)
  })
})

test('the current round is the first that is not complete, or else the last one paired', () => {
  const schedule = pair(roundRobin(4))
  expect(currentRoundOf(event())).toBe(1)
  expect(currentRoundOf(play(event(), 2))).toBe(2)
  expect(currentRoundOf(enterResults(schedule, '1-0', 2))).toBe(1)
  expect(currentRoundOf(enterResults(schedule, '1-0', 1))).toBe(2)
  expect(lastRoundOf(schedule)).toBe(3)
})
