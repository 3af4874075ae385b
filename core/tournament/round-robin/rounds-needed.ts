import type { Tournament } from '../../model'
import { scheduleLength } from '../../pairing/berger/schedule'
import { formatOf, tablesOf } from './tables'

/** The length of the schedule for the players or teams now entered: that of the largest table. */
export function roundsNeeded(tournament: Tournament): number {
  const { settings, teams } = tournament
  const sizes =
    settings.system === 'team-round-robin'
      ? [teams.length]
      : tablesOf(tournament).map(({ participants }) => participants.length)
  return Math.max(0, ...sizes.map((size) => scheduleLength(size, formatOf(settings))))
}
