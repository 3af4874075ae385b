import { describe, expect, test } from 'vitest'
import { allocatesByes, byesForTakenOff, lacksOpponent } from '../../../core/commands/hand-edits/byes'
import { hasRoundsToSwap } from '../../../core/commands/schedule/swap-rounds'
import { isFixedSetting, isLockedSetting, rosterIsLocked } from '../../../core/commands/settings/locks'
import { secondTeamsFor, teamByesToGive } from '../../../core/commands/teams/match-edits'
import { fieldedLeavers } from '../../../core/commands/teams/replace-leaver'
import { exchangePartnersOf, playersToRenumber } from '../../../core/systems/dutch/commands'
import { leaversWithOpenGames } from '../../../core/systems/round-robin/forfeit-games'
import { methodInUse } from '../../../core/systems/round-robin/starting-numbers'
import { leaversWithOpenMatches } from '../../../core/systems/team-round-robin/forfeit-matches'
import { takesAbsencesOf } from '../../../core/systems/traits'
import { areNews } from '../../../core/tournament/announcements'
import { absencesOf, canTakeBack, teamsNotPlaying } from '../../../core/tournament/attendance'
import { playersWithoutTeam } from '../../../core/tournament/teams'
import { edited, takeOff } from '../hand-edits/support'
import { roundRobin } from '../round-robin/support'
import { event, idOf, pair, play, refusalOf, runConfirmed } from '../support'
import { teamEvent, teamId } from '../teams/support'

const names = (entrants) => entrants.map(({ name }) => name)
const withdraw = (tournament, name) =>
  runConfirmed(tournament, { type: 'set-status', player: idOf(tournament, name), status: 'withdrawn' })

describe('absences', () => {
  test('a paired round gives what was scored, and only its points can be taken back', () => {
    const asked = runConfirmed(event({ paidAbsences: { perPlayer: 1, lastRound: 4 } }), {
      type: 'set-absence',
      player: 'p1',
      rounds: [1, 2, 4],
      kind: 'zero',
    })
    const tournament = play(asked, 2)
    const absences = absencesOf(tournament, tournament.players[0])
    expect(absences.map((absence) => [absence.round, absence.kind, canTakeBack(tournament, absence)])).toEqual([
      [1, 'half', true],
      [2, 'zero', false],
      [4, 'zero', true],
    ])
  })

  test('they are taken of the entrants, unless the schedule is fixed', () => {
    expect(takesAbsencesOf({ system: 'keizer' }, 'players')).toBe(true)
    expect(takesAbsencesOf({ system: 'team-swiss' }, 'teams')).toBe(true)
    expect(takesAbsencesOf({ system: 'team-swiss' }, 'players')).toBe(false)
    expect(takesAbsencesOf({ system: 'round-robin' }, 'players')).toBe(false)
  })
})

describe('byes by hand', () => {
  test("a player who is taken off gets one of the system's absences, by default without points", () => {
    expect(byesForTakenOff(event().settings)).toEqual(['zero', 'half', 'full'])
    expect(byesForTakenOff(event({ system: 'keizer' }).settings)).toEqual(['zero', 'excused', 'club-duty'])
  })

  test('the pairing-allocated bye is for those without an opponent', () => {
    const [round] = edited(pair(event({ players: 4 })), takeOff('Ana')).rounds
    expect(['p1', 'p2', 'p3', 'p4'].filter((player) => lacksOpponent(round, player))).toEqual(['p1', 'p3'])
  })

  test('a fixed schedule has none to give', () => {
    expect([event(), roundRobin(4)].map(({ settings }) => allocatesByes(settings))).toEqual([true, false])
    expect(teamByesToGive(teamEvent(3).settings)).toEqual(['pairing-allocated', 'full', 'half', 'zero'])
    expect(teamByesToGive(teamEvent(3, { system: 'team-round-robin' }).settings)).toEqual([])
  })
})

describe('locks', () => {
  test('round 1 fixes the system, and in FIDE mode locks what was announced', () => {
    const paired = pair(event())
    const outside = runConfirmed(paired, { type: 'leave-fide-mode' })
    const all = [event(), paired, outside]
    expect(all.map((tournament) => isFixedSetting(tournament, 'system'))).toEqual([false, true, true])
    expect(all.map((tournament) => isLockedSetting(tournament, 'scoring'))).toEqual([false, true, false])
    expect([isFixedSetting(paired, 'name'), isLockedSetting(paired, 'name')]).toEqual([false, false])
  })

  test('a roster is locked in FIDE mode only', () => {
    const paired = pair(teamEvent(4))
    const all = [teamEvent(4), paired, runConfirmed(paired, { type: 'leave-fide-mode' })]
    expect(all.map((tournament) => rosterIsLocked(tournament, tournament.teams[0]))).toEqual([false, true, false])
  })
})

describe('numbers', () => {
  const rated = (...ratings) => ratings.map((fideRating, index) => ({ name: `P${index + 1}`, fideRating }))

  test('only equals exchange numbers, in a Dutch Swiss and until round 4 is paired', () => {
    const players = rated(2000, 2000, 1900, 1800, 1700, 1600, 1500, 1400)
    const partners = (tournament) => names(exchangePartnersOf(tournament, tournament.players[0]))
    expect(partners(event({ players }))).toEqual(['P2'])
    expect(partners(play(event({ players }), 4))).toEqual([])
    expect(partners(event({ players, system: 'keizer' }))).toEqual([])
  })

  test('a corrected rating calls for renumbering until round 4 is paired', () => {
    const corrected = (rounds) =>
      runConfirmed(play(event(), rounds), { type: 'edit-player', player: 'p8', changes: { fideRating: 2345 } })
    expect(names(playersToRenumber(corrected(1)))).toEqual(['Hal'])
    expect(playersToRenumber(corrected(4))).toEqual([])
  })

  test('starting numbers are by rating only while ratings still give them', () => {
    const numbered = (method) => runConfirmed(roundRobin(4), { type: 'set-starting-numbers', method })
    const corrected = runConfirmed(numbered('rating'), {
      type: 'edit-player',
      player: 'p4',
      changes: { fideRating: 2700 },
    })
    expect([roundRobin(4), numbered('entry'), numbered('lot'), corrected].map(methodInUse)).toEqual([
      'rating',
      'entry',
      'present',
      'present',
    ])
  })
})

describe('a fixed schedule', () => {
  test('its rounds can be swapped once they are paired, but not the legs of matches', () => {
    const all = [roundRobin(4), pair(roundRobin(4)), pair(roundRobin(4, { matchFormat: true })), play(event(), 2)]
    expect(all.map(hasRoundsToSwap)).toEqual([false, true, false, false])
  })

  test('a leaver is listed until their games are forfeited', () => {
    const left = withdraw(pair(roundRobin(4)), 'Ben')
    expect(names(leaversWithOpenGames(left))).toEqual(['Ben'])
    expect(leaversWithOpenGames(runConfirmed(left, { type: 'forfeit-games', player: 'p2' }))).toEqual([])
  })

  test('a team that left is listed until its matches are forfeited', () => {
    const league = pair(teamEvent(4, { system: 'team-round-robin' }))
    const team = teamId(league, 'B')
    const left = runConfirmed(league, { type: 'set-team-status', team, status: 'withdrawn' })
    expect(names(leaversWithOpenMatches(left))).toEqual(['B'])
    expect(leaversWithOpenMatches(runConfirmed(left, { type: 'forfeit-matches', team }))).toEqual([])
    expect(refusalOf(league, { type: 'set-team-absence', team, rounds: [3], kind: 'zero' }).code).toBe(
      'absent-team-forfeits',
    )
  })
})

describe('teams', () => {
  test('a player who left is listed while a line-up has them', () => {
    const left = withdraw(withdraw(pair(teamEvent(4)), 'A1'), 'B3')
    expect(names(fieldedLeavers(left))).toEqual(['A1'])
    expect(fieldedLeavers(runConfirmed(left, { type: 'replace-leaver', player: idOf(left, 'A1') }))).toEqual([])
  })

  test('a team that entered after the pairing can trade with one that plays, or meet one that does not', () => {
    const tournament = runConfirmed(pair(teamEvent(3)), { type: 'add-teams', teams: [{ name: 'Late', players: [] }] })
    const [round] = tournament.rounds
    const late = teamId(tournament, 'Late')
    expect(teamsNotPlaying(tournament, round)).toEqual([
      { team: teamId(tournament, 'C'), kind: 'pairing-allocated' },
      { team: late, kind: 'zero' },
    ])
    expect(names(secondTeamsFor(tournament, round, 'trade', late))).toEqual(['A', 'B'])
    expect(names(secondTeamsFor(tournament, round, 'new-match', late))).toEqual(['C'])
  })

  test('a player on no roster is without a team', () => {
    const tournament = runConfirmed(teamEvent(2), { type: 'add-players', players: [{ name: 'Solo' }] })
    expect(names(playersWithoutTeam(tournament))).toEqual(['Solo'])
  })
})

test('fixed boards are news unless there are none, or just those announced', () => {
  const [one, two] = pair(event()).rounds[0].boards
  const announcement = { boards: [one, two] }
  expect(areNews(undefined, [one])).toBe(true)
  expect(areNews(announcement, [one])).toBe(true)
  expect(areNews(announcement, [two, one])).toBe(false)
  expect(areNews(announcement, [])).toBe(false)
})
