import type { Player, Tournament } from '../../model'
import { withSettings } from '../../tournament/update'

/** Further rounds have no date yet. There are never fewer than have been paired. */
export function withRoundCount(tournament: Tournament, asked: number): Tournament {
  const { settings, rounds } = tournament
  const roundCount = Math.max(asked, rounds.length)
  const schedule = Array.from({ length: roundCount }, (_, at) => settings.schedule[at] ?? { date: null, time: null })
  const trimmed = <Entrant extends Pick<Player, 'absences'>>(entrant: Entrant): Entrant => ({
    ...entrant,
    absences: entrant.absences.filter(({ round }) => round <= roundCount),
  })
  return {
    ...withSettings(tournament, { roundCount, schedule }),
    players: tournament.players.map(trimmed),
    teams: tournament.teams.map(trimmed),
  }
}
