import type { Player, RoundDate, Tournament } from '../../model'
import { withSettings } from '../../tournament/update'

const UNDATED: RoundDate = { date: null, time: null }

/** Dates for the first and the last round only are the event's first and last day, so the last stays last. */
function scheduleOf(old: readonly RoundDate[], length: number): RoundDate[] {
  const isSpan = length > old.length && old.length > 2 && old.slice(1, -1).every(({ date }) => date === null)
  const [kept, last] = isSpan ? [old.slice(0, -1), old.at(-1)] : [old, undefined]
  return Array.from({ length }, (_, at) => kept[at] ?? ((at === length - 1 && last) || UNDATED))
}

/** Further rounds have no date yet. There are never fewer than have been paired. */
export function withRoundCount(tournament: Tournament, asked: number): Tournament {
  const { settings, rounds } = tournament
  const roundCount = Math.max(asked, rounds.length)
  const schedule = scheduleOf(settings.schedule, roundCount)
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
