import type { ReportNote, Tournament } from '../../../model'
import type { Points } from '../../../model/points'
import { teamRecords } from '../../../standings/scores/team-scores'
import { roundsByPlayer, totalPoints } from '../../../tournament/player-rounds'
import type { Warn } from '../../findings'
import { oneLine } from '../../person'
import { isOwnNote } from './own-notes'
import type { PlayerLines } from './player-lines'
import { columns, type Records, readPoints, valueOf } from './records'

/** The column has room for one decimal. */
const agrees = (stated: Points, computed: Points): boolean => Math.abs(stated - computed) <= 5

/** Programs differ on whether the column counts a bonus, a round still in play, or a bye already announced. */
export function checkPoints(tournament: Tournament, lines: PlayerLines, warn: Warn): void {
  const { scoring } = tournament.settings
  const histories = roundsByPlayer(tournament)
  const players = new Map(tournament.players.map((player) => [player.id, player]))
  const inPlay = tournament.rounds.at(-1)?.boards.some(({ result }) => result === null)
  const announced = { full: scoring.win, half: scoring.draw, zero: scoring.zeroPointBye, excused: 0, 'club-duty': 0 }
  for (const { line, points: stated, player } of lines.values()) {
    const { name, absences, extraPoints } = players.get(player.id) ?? player
    const history = histories.get(player.id) ?? []
    const computed = totalPoints(history)
    const next = absences.find(({ round }) => round === history.length + 1)
    const readings = [computed, computed + extraPoints, computed + (next ? announced[next.kind] : 0)]
    if (inPlay) readings.push(totalPoints(history.slice(0, -1)))
    if (stated !== null && !readings.some((points) => agrees(stated, points))) {
      warn({ code: 'points-differ', line, name, stated, computed })
    }
  }
}

/** Record 310. As for players, a round still in play may or may not be counted. */
export function checkTeamPoints(tournament: Tournament, records: Records, warn: Warn): void {
  const { rounds, teams } = tournament
  const scores = teamRecords(tournament)
  const inPlay = [...scores.values()].some(({ history }) => history.at(-1)?.open)
  const earlier = inPlay ? teamRecords(tournament, rounds.slice(0, -1)) : scores
  const byNumber = new Map(teams.map((team) => [team.pairingNumber, team]))
  for (const record of records('310')) {
    const team = byNumber.get(Number(columns(record, 5, 7)))
    const score = team && scores.get(team.id)
    const [matchPoints, gamePoints] = [readPoints(columns(record, 55, 60)), readPoints(columns(record, 62, 67))]
    if (!team || !score || matchPoints === null || gamePoints === null) continue
    const readings = [score, earlier.get(team.id) ?? score]
    if (readings.some((each) => agrees(matchPoints, each.matchPoints) && agrees(gamePoints, each.gamePoints))) continue
    warn({
      code: 'team-points-differ',
      line: record.line,
      name: team.name,
      stated: { matchPoints, gamePoints },
      computed: { matchPoints: score.matchPoints, gamePoints: score.gamePoints },
    })
  }
}

/** A file that was cut short may still be consistent in itself. */
export function checkPlayerCount(records: Records, lines: PlayerLines, warn: Warn): void {
  const stated = Number.parseInt(valueOf(records, '062'), 10)
  if (stated > 0 && stated !== lines.size) warn({ code: 'player-count-differs', stated, found: lines.size })
}

/** Notes on changes to the pairings travel on with the event. Other comments are only counted. */
export function readNotes(records: Records, warn: Warn): ReportNote[] {
  const notes: ReportNote[] = []
  const others: number[] = []
  for (const { line, text } of records('###').filter((record) => !isOwnNote(record))) {
    const [, kind, round, details] = /^### ([\w ]{1,30}) @ Round (\d\d?):? ?(.*)$/.exec(oneLine(text)) ?? []
    if (kind === undefined) others.push(line)
    else
      notes.push({
        kind: 'import',
        round: Number(round),
        text: kind === 'Import' ? `${details}` : `${kind} ${details}`,
      })
  }
  if (others.length > 0) warn({ code: 'comments-skipped', count: others.length, lines: others.slice(0, 20) })
  return notes
}
