import type { FileRefusal } from '../../facts/files'
import type { ParticipantId, Player, Team, Tournament } from '../../model'
import { fail, type Outcome, ok } from '../../outcome'
import { teamRecords } from '../../standings/scores/team-scores'
import { hasFixedSchedule, isTeamEvent } from '../../systems/traits'
import { playersToPair, teamsToPair } from '../../tournament/attendance'
import { type PlayerRound, roundsByPlayer } from '../../tournament/player-rounds'
import { rankings } from '../../views/ranking'
import { entrantsOf } from '../entrants'
import type { Warn } from '../findings'

/** A player, or in a team event a team, that has not turned up since some round. */
export interface Missing {
  readonly id: ParticipantId
  readonly name: string
  /** The starting rank, or the team's number. */
  readonly number: number
  /** The first of the rounds missed. */
  readonly round: number
}

/** `open` is a game or a match that is still to be played. */
type Attendance = 'present' | 'forfeited' | 'absent' | 'free' | 'open'

const UNPLAYED: Partial<Record<string, Attendance>> = {
  'forfeit-loss': 'forfeited',
  zero: 'absent',
  out: 'absent',
  rest: 'free',
}

function attendanceIn(past: PlayerRound): Attendance {
  if (past.kind === 'bye') return UNPLAYED[past.bye] ?? 'present'
  if (past.kind === 'forfeit') return past.won ? 'present' : 'forfeited'
  return past.state === 'finished' ? 'present' : 'open'
}

function attendances(tournament: Tournament): Map<ParticipantId, Attendance[]> {
  if (!isTeamEvent(tournament.settings)) {
    return new Map([...roundsByPlayer(tournament)].map(([id, history]) => [id, history.map(attendanceIn)]))
  }
  return new Map(
    [...teamRecords(tournament)].map(([id, { history }]) => [
      id,
      history.map(({ kind, open }) => (open ? 'open' : (UNPLAYED[kind] ?? 'present'))),
    ]),
  )
}

const isMissed = (attendance: Attendance | undefined): boolean => attendance === 'forfeited' || attendance === 'absent'

const missing = ({ id, name, pairingNumber }: Player | Team, round: number): Missing => ({
  id,
  name,
  number: pairingNumber ?? 0,
  round,
})

function missedLastRound(tournament: Tournament): Missing[] {
  const last = tournament.rounds.length
  if (last >= tournament.settings.roundCount) return []
  const all = attendances(tournament)
  const next = (isTeamEvent(tournament.settings) ? teamsToPair : playersToPair)(tournament, last + 1)
  const hasMissed = ({ id, firstRound }: Player | Team): boolean => firstRound <= last && isMissed(all.get(id)?.at(-1))
  return next.flatMap((entrant) => (hasMissed(entrant) ? missing(entrant, last) : []))
}

function forfeitedToTheEnd(tournament: Tournament): Missing[] {
  const all = attendances(tournament)
  // Some programs leave a leaver's games empty. The opponent then has an empty round too, perhaps beside a free one.
  const innocentlyEmpty = 1 + (all.size % 2)
  return entrantsOf(tournament).flatMap((entrant) => {
    const own = all.get(entrant.id) ?? []
    const lastPresent = own.lastIndexOf('present')
    const missed = own.slice(lastPresent + 1).filter(isMissed)
    const hasStopped = missed.includes('forfeited') || missed.length > innocentlyEmpty
    if (entrant.status !== 'active' || !hasStopped || own.includes('open')) return []
    return missing(entrant, own.findIndex((attendance, index) => index > lastPresent && isMissed(attendance)) + 1)
  })
}

/** Another program's file cannot tell someone who left from someone who skipped, so this is only ever a question. */
export const mayHaveLeft = (tournament: Tournament): Missing[] =>
  (hasFixedSchedule(tournament.settings) ? forfeitedToTheEnd : missedLastRound)(tournament)

function withWithdrawn(tournament: Tournament, leavers: readonly { id: ParticipantId }[]): Tournament {
  const ids = new Set(leavers.map(({ id }) => id))
  const withdrawn = <Entrant extends Player | Team>(entrant: Entrant): Entrant =>
    ids.has(entrant.id) && entrant.status === 'active' ? { ...entrant, status: 'withdrawn' } : entrant
  return { ...tournament, players: tournament.players.map(withdrawn), teams: tournament.teams.map(withdrawn) }
}

function askAboutLeavers(tournament: Tournament, warn: Warn): void {
  const doubted = mayHaveLeft(tournament)
  if (doubted.length === 0) return
  if (!hasFixedSchedule(tournament.settings)) {
    const [names, numbers] = [doubted.map(({ name }) => name), doubted.map(({ number }) => number)]
    warn({ code: 'may-have-left', round: tournament.rounds.length, names, numbers })
    return
  }
  const rows = rankings(withWithdrawn(tournament, doubted)).flatMap((table) => table.rows)
  for (const { id, name, number, round } of doubted) {
    const beforeHalfWay = rows.some((row) => row.id === id && row.rank === null)
    warn({ code: 'forfeited-to-the-end', name, number, round, beforeHalfWay })
  }
}

export interface LeaverOptions {
  /** Withdraws everyone of `mayHaveLeft`. */
  readonly withdraw?: boolean
  /** Withdraws the players with these starting ranks, or in a team event the teams with these numbers. */
  readonly leavers?: readonly number[]
}

/** Withdraws whom the importer chose, and asks about the others who may have left. */
export function withLeavers(
  tournament: Tournament,
  { withdraw, leavers = [] }: LeaverOptions,
  warn: Warn,
): Outcome<Tournament, FileRefusal> {
  const byNumber = new Map(entrantsOf(tournament).map((entrant) => [entrant.pairingNumber, entrant]))
  const unknown = leavers.find((number) => !byNumber.has(number))
  if (unknown !== undefined) return fail({ code: 'unknown-leaver', number: unknown })
  const named = leavers.flatMap((number) => byNumber.get(number) ?? [])
  const settled = withWithdrawn(tournament, [...named, ...(withdraw ? mayHaveLeft(tournament) : [])])
  askAboutLeavers(settled, warn)
  return ok(settled)
}
