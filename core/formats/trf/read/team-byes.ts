import type { Round, TeamId, Tournament } from '../../../model'
import { teamRecords } from '../../../standings/scores/team-scores'
import { drawnMatch, teamNameOf } from '../../../tournament/teams'
import { withSettings } from '../../../tournament/update'
import type { Warn } from '../../findings'
import { isOwnFile } from './event-type'
import { cellOf } from './player-lines'
import { columns, readPoints } from './records'
import type { TeamFile } from './team-rounds'

/** What a file says of a team that has no match in a round. */
type Hint = (team: TeamId, round: number) => 'asked' | 'allocated' | undefined

const allocatedByes = ({ rounds }: Tournament): { round: number; team: TeamId }[] =>
  rounds.flatMap(({ number, teamByes }) =>
    teamByes.flatMap(({ team, kind }) => (kind === 'pairing-allocated' ? { round: number, team } : [])),
  )

/**
 * TRF16 has no place for a team's pairing-allocated bye, so the lone team without a match had it. A team that also
 * misses the round before or after came late or has left, and no team has the bye twice (C.04.6 2.1.2).
 */
export function withByesAssumed(tournament: Tournament, hint: Hint = () => undefined): Tournament {
  const idleIn = tournament.rounds.map(({ number, teamByes }) =>
    teamByes.filter(({ team, kind }) => kind === 'zero' && hint(team, number) !== 'asked').map(({ team }) => team),
  )
  const hadBye = new Set<TeamId>()
  const rounds = tournament.rounds.map((round, index): Round => {
    const idle = (idleIn[index] ?? []).filter((team) => !hadBye.has(team))
    const marked = idle.filter((team) => hint(team, round.number) === 'allocated')
    const justOnce = idle.filter((team) => !idleIn[index - 1]?.includes(team) && !idleIn[index + 1]?.includes(team))
    const [lone, another] = marked.length > 0 ? marked : justOnce
    if (!lone || another || round.matches.length === 0) return round
    hadBye.add(lone)
    const teamByes = round.teamByes.map((bye) =>
      bye.team === lone ? { ...bye, kind: 'pairing-allocated' as const } : bye,
    )
    return { ...round, teamByes }
  })
  return { ...tournament, rounds }
}

export function warnOfAssumedByes(tournament: Tournament, warn: Warn): void {
  const { settings } = tournament
  const byes = allocatedByes(tournament)
  if (byes.length === 0) return
  const [rounds, names] = [byes.map(({ round }) => round), byes.map(({ team }) => teamNameOf(tournament, team))]
  warn({ code: 'team-byes-assumed', rounds, names, ...(settings.team.bye ?? drawnMatch(settings)) })
}

/** Record 310 has a team's points, and what its matches do not explain is the value of its bye. */
function withValueFromPoints(tournament: Tournament, { records, teams }: TeamFile): Tournament {
  const { team, scoring } = tournament.settings
  const id = allocatedByes(tournament)[0]?.team
  const record = records('310').find((each) => teams.byNumber.get(Number(columns(each, 5, 7)))?.id === id)
  if (!id || !record || team.bye) return tournament
  const valued = (matchPoints: number, gamePoints: number): Tournament =>
    withSettings(tournament, { team: { ...team, bye: { matchPoints, gamePoints } } })
  const earned = teamRecords(valued(0, 0)).get(id)
  const matchPoints = (readPoints(columns(record, 55, 60)) ?? 0) - (earned?.matchPoints ?? 0)
  const gamePoints = (readPoints(columns(record, 62, 67)) ?? 0) - (earned?.gamePoints ?? 0)
  const isPlausible =
    matchPoints > 0 && matchPoints <= team.matchPoints.win && gamePoints >= 0 && gamePoints <= team.boards * scoring.win
  return isPlausible ? valued(matchPoints, gamePoints) : tournament
}

/** For a team Swiss whose file marks no bye in record 320. Roundcall's own files mark every one. */
export function withUnmarkedByes(tournament: Tournament, file: TeamFile, warn: Warn): Tournament {
  const { records, lines, teams, requests } = file
  if (isOwnFile(records) || allocatedByes(tournament).length > 0) return tournament
  const hint: Hint = (team, round) => {
    const own = [...lines.values()].filter(({ player }) => teams.ofPlayer.get(player.id)?.id === team)
    if (own.some((line) => cellOf(line, round).letter === 'U')) return 'allocated'
    return requests.get(team)?.has(round) ? 'asked' : undefined
  }
  const assumed = withValueFromPoints(withByesAssumed(tournament, hint), file)
  warnOfAssumedByes(assumed, warn)
  return assumed
}
