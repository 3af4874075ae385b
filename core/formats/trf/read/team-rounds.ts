import type { Board, Bye, Match, Round, Settings, Team, TeamBye, TeamSettings } from '../../../model'
import { newRound } from '../../../model/defaults'
import { hasFixedSchedule } from '../../../systems/traits'
import { alternatingColours } from '../../../tournament/teams'
import { giveUp } from '../../findings'
import { MATCH_FORFEITS } from '../codes'
import type { Requests } from './absences'
import type { Game } from './games'
import { boardFor, isNamedFirst, type Side, seatsOf } from './match-boards'
import { cellOf, type PlayerLines } from './player-lines'
import { columns, pointsValue, type Records, repeated, roundNumber, type TrfRecord, unreadable } from './records'
import { byeKindOf } from './rounds'
import { readMatchPoints } from './scoring'
import { lineUpIn, strayGame, type Teams, teamIn } from './teams'

export interface TeamFile {
  readonly records: Records
  readonly lines: PlayerLines
  readonly teams: Teams
  readonly requests: Requests
}

interface Meeting {
  readonly teams: readonly [Team, Team]
  readonly games: Game[]
  /** Only record 330 sets this, and it also says which team is named first. */
  readonly forfeitedBy: Match['forfeitedBy']
}

const lineUpRound = (record: TrfRecord): number => roundNumber(record, columns(record, 5, 7))
const forfeitRound = (record: TrfRecord): number => roundNumber(record, columns(record, 8, 10))

const namesOpponent = (lineUp: TrfRecord): boolean => Number(columns(lineUp, 13, 15)) !== 0

/** A round may hold nothing but matches without games. */
export const lastMatchRound = (records: Records): number =>
  [...records('330').map(forfeitRound), ...records('300').filter(namesOpponent).map(lineUpRound)].reduce(
    (last, round) => Math.max(last, round),
    0,
  )

function meetingsOf({ records, teams }: TeamFile, games: readonly Game[], round: number): Meeting[] {
  const stray = strayGame(games, teams)
  if (stray) giveUp({ code: 'game-outside-match', line: stray.white.line, round })
  const byTeam = new Map<Team, Meeting>()
  const meet = (one: Team, other: Team, line: number, forfeitedBy: Match['forfeitedBy'] = null): Meeting => {
    const meeting = byTeam.get(one) ?? byTeam.get(other) ?? { teams: [one, other], games: [], forfeitedBy }
    if (one === other || !meeting.teams.includes(one) || !meeting.teams.includes(other)) {
      giveUp({ code: 'game-outside-match', line, round })
    }
    byTeam.set(one, meeting).set(other, meeting)
    return meeting
  }
  const teamAt = (record: TrfRecord, from: number): Team =>
    teamIn(teams.byNumber, record, columns(record, from, from + 2))
  for (const record of records('330').filter((candidate) => forfeitRound(candidate) === round)) {
    const signs = columns(record, 5, 6)
    const loser = (['white', 'black', 'both'] as const).find((side) => MATCH_FORFEITS[side] === signs)
    meet(teamAt(record, 12), teamAt(record, 16), record.line, loser ?? unreadable(record, signs))
  }
  for (const game of games) {
    const [one, other] = [teams.ofPlayer.get(game.white.player.id), teams.ofPlayer.get(game.black.player.id)]
    if (one && other) meet(one, other, game.white.line).games.push(game)
  }
  for (const record of records('300').filter((candidate) => lineUpRound(candidate) === round)) {
    if (namesOpponent(record)) meet(teamAt(record, 9), teamAt(record, 13), record.line)
  }
  const topNumber = (meeting: Meeting): number => Math.min(...meeting.teams.map((team) => team.pairingNumber ?? 0))
  return [...new Set(byTeam.values())].sort((one, other) => topNumber(one) - topNumber(other))
}

function teamByesOf(file: TeamFile, idle: readonly Team[], round: number, settings: Settings): TeamBye[] {
  const record = file.records('320').at(-1)
  const allocated = record ? Number(repeated(record, 15, 3, 4)[round - 1]) : 0
  return idle.map(({ id, pairingNumber }) => {
    if (pairingNumber === allocated) return { team: id, kind: 'pairing-allocated' }
    const resting = hasFixedSchedule(settings) && idle.length === 1
    return { team: id, kind: file.requests.get(id)?.get(round) ?? (resting ? 'rest' : 'zero') }
  })
}

export function teamRound(file: TeamFile, games: readonly Game[], number: number, settings: Settings): Round {
  const { records, lines, teams } = file
  const { boardColours } = settings.team
  const idle = [...lines.values()].filter((line) => cellOf(line, number).opponent === 0)
  const letters = new Map(idle.map((line) => [line.player.id, cellOf(line, number).letter]))
  const stated = records('300').filter((record) => lineUpRound(record) === number)
  const lineUps = new Map<number | null, TrfRecord>(stated.map((record) => [Number(columns(record, 9, 11)), record]))
  const sideOf = (team: Team): Side => {
    const record = lineUps.get(team.pairingNumber)
    return { team, lineUp: record && lineUpIn(lines, record), letters }
  }
  const meetings = meetingsOf(file, games, number)
  const boards: Board[] = []
  const matches = meetings.map(({ teams: [one, other], games: played, forfeitedBy }, index): Match => {
    const seats = seatsOf(sideOf(one), sideOf(other), played, settings.team.boards)
    const [first, second] = forfeitedBy || isNamedFirst(one, seats, boardColours) ? [one, other] : [other, one]
    for (const seat of seats) {
      // Each match has its own run of numbers, as when a line-up is set here.
      const onSheet = Math.max(index * settings.team.boards + seat.board, (boards.at(-1)?.number ?? 0) + 1)
      const board = boardFor(seat, onSheet, first, boardColours)
      boards.push({ ...board, match: { number: index + 1, board: seat.board } })
    }
    return { number: index + 1, white: first.id, black: second.id, forfeitedBy, score: null }
  })
  const playing = new Set(meetings.flatMap((meeting) => meeting.teams))
  const resting = [...teams.byNumber.values()].filter((team) => !playing.has(team))
  // A `U` only repeats that the player's team had the bye.
  const seated = new Set(boards.flatMap(({ white, black }) => [white, black]))
  const byes = [...letters]
    .map(([player, letter]): Bye => ({ player, kind: byeKindOf(letter) }))
    .filter(({ player, kind }) => kind !== 'zero' && !seated.has(player))
  const teamByes = teamByesOf(file, resting, number, settings)
  return newRound({ number, system: settings.system, origin: 'import', boards, byes, matches, teamByes })
}

function largestMatch({ teams }: TeamFile, games: readonly (readonly Game[])[]): number {
  const counts = new Map<string, number>()
  games.forEach((ofRound, index) => {
    for (const { player } of ofRound.flatMap(({ white, black }) => [white, black])) {
      const key = `${index} ${teams.ofPlayer.get(player.id)?.id}`
      counts.set(key, (counts.get(key) ?? 0) + 1)
    }
  })
  return [...counts.values()].reduce((most, count) => Math.max(most, count), 0)
}

export function readTeamSettings(
  file: TeamFile,
  games: readonly (readonly Game[])[],
  team: TeamSettings,
): TeamSettings {
  const pattern = file.records('352').at(-1)
  const stated = pattern ? columns(pattern, 5).toUpperCase() : ''
  if (pattern && !/^[WB]{0,99}$/.test(stated)) unreadable(pattern, stated)
  const boards = stated.length || largestMatch(file, games) || team.boards
  const bye = file.records('320').at(-1)
  return {
    ...team,
    boards,
    boardColours: stated || alternatingColours(boards),
    matchPoints: readMatchPoints(file.records, team.matchPoints),
    bye: bye
      ? { matchPoints: pointsValue(bye, columns(bye, 5, 8)), gamePoints: pointsValue(bye, columns(bye, 10, 13)) }
      : null,
  }
}
