import type { FileRefusal, FileWarning } from '../../../facts/files'
import type { Round, Settings, Tournament } from '../../../model'
import { MAX_BOARDS, MAX_UPLOAD_BYTES } from '../../../model/limits'
import type { Outcome } from '../../../outcome'
import { emptyTournament } from '../../../systems/defaults'
import { isSwiss, isTeamEvent } from '../../../systems/traits'
import { giveUp, type Imported, reading, type Warn } from '../../findings'
import { addAnnouncedCells, lastRequested, type Participants, readRequests, withAbsences } from './absences'
import { withAcceleration } from './acceleration'
import { checkPlayerCount, checkPoints, checkTeamPoints, readNotes } from './cross-checks'
import { readSystem, systemDoubtIn } from './event-type'
import { type Game, gamesOf, pairedRoundCount } from './games'
import { inferInitialColour } from './initial-colour'
import { withOddCellsRead } from './odd-cells'
import { withOwnNotes } from './own-notes'
import { type PlayerLines, readPlayerLines } from './player-lines'
import { type Records, splitRecords } from './records'
import { withRestrictions } from './restrictions'
import { individualRounds } from './rounds'
import { readSettings } from './settings'
import { withUnmarkedByes } from './team-byes'
import { lastMatchRound, readTeamSettings, type TeamFile, teamRound } from './team-rounds'
import { hasTeamMatches, haveAllMet, readTeams } from './teams'
import { withUnusualPoints } from './unusual-points'

function checkBoardCount(count: number): void {
  if (count > MAX_BOARDS) giveUp({ code: 'too-many-games-in-file', count, max: MAX_BOARDS })
}

function readGames(records: Records, lines: PlayerLines, warn: Warn): Game[][] {
  const length = Math.max(pairedRoundCount(lines), lastMatchRound(records))
  const games = Array.from({ length }, (_, index) => gamesOf(lines, index + 1, warn))
  const count = games.reduce((sum, ofRound) => sum + ofRound.length, 0)
  checkBoardCount(count)
  return games
}

function roundsOf(file: TeamFile, games: readonly Game[][], settings: Settings): Round[] {
  if (!isTeamEvent(settings)) {
    return individualRounds(file.lines, games, settings, (player, round) => file.requests.get(player)?.get(round))
  }
  // Line-ups add the boards that have no game.
  let count = 0
  return games.map((ofRound, at) => {
    const round = teamRound(file, ofRound, at + 1, settings)
    count += round.boards.length
    checkBoardCount(count)
    return round
  })
}

function assembled(file: TeamFile, settings: Settings, rounds: Round[], participants: Participants): Tournament {
  const inferred = isSwiss(settings) ? inferInitialColour(rounds[0], [...participants.values()]) : null
  const postponedGames = rounds.some(({ boards }) => boards.some((board) => board.postponed))
  return {
    ...emptyTournament({ ...settings, postponedGames, initialColour: settings.initialColour ?? inferred }),
    players: [...file.lines.values()].map(({ player }) => player),
    teams: [...file.teams.byNumber.values()],
    rounds,
    nextId: Math.max(0, ...file.lines.keys(), ...file.teams.byNumber.keys()) + 1,
    numbering: file.lines.size > 0 ? { origin: 'file', seed: null, acceptedOutOfPlace: [] } : null,
    reporting: { reports: false, receipts: [] },
  }
}

function tournamentIn(records: Records, warn: Warn): Tournament {
  if (records('001', '142').length === 0) giveUp({ code: 'not-a-trf' })
  const lines = withOddCellsRead(records, readPlayerLines(records, warn), warn)
  const games = readGames(records, lines, warn)
  const teams = readTeams(records, lines)
  const inTeams = hasTeamMatches(records, teams, games)
  const system = readSystem(records, { teams: inTeams, allMet: inTeams && haveAllMet(teams, games) }, warn)
  const participants: Participants = inTeams
    ? new Map([...teams.byNumber].map(([number, { id }]) => [number, id]))
    : new Map([...lines].map(([rank, { player }]) => [rank, player.id]))
  const requests = readRequests(records, participants, games.length)
  if (!inTeams) addAnnouncedCells(requests, lines, games.length)

  const file: TeamFile = { records, lines, teams, requests }
  const extent = { participants: participants.size, pairedRounds: games.length, lastAnnounced: lastRequested(requests) }
  const general = readSettings(records, { system, ...extent }, warn)
  const settings = inTeams ? { ...general, team: readTeamSettings(file, games, general.team) } : general

  let tournament = assembled(file, settings, roundsOf(file, games, settings), participants)
  if (inTeams && isSwiss(settings)) tournament = withUnmarkedByes(tournament, file, warn)
  tournament = withAbsences(tournament, requests, warn)
  tournament = withAcceleration(tournament, records, participants)
  tournament = withRestrictions(tournament, records, participants)
  tournament = withUnusualPoints(tournament, records, lines, warn)
  tournament = withOwnNotes(tournament, records)
  checkPlayerCount(records, lines, warn)
  checkPoints(tournament, lines, warn)
  if (inTeams) checkTeamPoints(tournament, records, warn)
  return { ...tournament, reportNotes: readNotes(records, warn) }
}

/**
 * Reads a Tournament Report File of any age. A player's id is `p` and the starting rank, a team's `t` and its number.
 * Nobody is taken to have withdrawn unless a note of Roundcall's own says so.
 */
export function readTrf(text: string): Outcome<Imported, FileRefusal> {
  const warnings: FileWarning[] = []
  const warn: Warn = (warning) => warnings.push(warning)
  return reading(() => {
    if (text.length > MAX_UPLOAD_BYTES) giveUp({ code: 'file-too-large', max: MAX_UPLOAD_BYTES })
    const records = splitRecords(text, warn)
    return { tournament: tournamentIn(records, warn), warnings, ...systemDoubtIn(records) }
  })
}
