import type { Tournament } from '../model'
import { TOURNAMENT_DEFAULTS } from '../model/defaults'
import { earlyLeavers } from '../standings/scores/leavers'
import { emptyTournament } from '../systems/defaults'
import { hasFixedSchedule, traitsOf } from '../systems/traits'
import { confirmedSchedule } from '../tournament/round-dates'
import { hasLeft } from '../tournament/seating'
import { type PublicTournament, shows } from './model'
import { provisionalBoards } from './provisional'
import { publicPlayers, publicTeam } from './public-entrants'
import { publicRound } from './public-round'
import { publicSettings } from './public-settings'

/**
 * All that is published, or null for a private tournament. Every part starts blank and names what it shows,
 * so a field added to the model stays private until someone lists it here.
 */
export function projection(tournament: Tournament): PublicTournament | null {
  const { settings, publishing } = tournament
  const { visibility, names, surnameFirst, hideClubs } = publishing
  if (visibility === 'private') return null
  const published = tournament.rounds.findLastIndex((round) => shows(round, 'pairings')) + 1
  // Pairing round 1 hands out the numbers, so showing them earlier would give its draft away.
  const numbered = published > 0
  const hasLeavers = hasFixedSchedule(settings) && [...tournament.players, ...tournament.teams].some(hasLeft)
  return {
    ...emptyTournament(publicSettings(settings)),
    confirmedDates: confirmedSchedule(tournament).map(({ date }) => date),
    logo: tournament.logo,
    players: publicPlayers(tournament, numbered),
    teams: tournament.teams.map((team) => publicTeam(team, numbered)),
    rounds: tournament.rounds.slice(0, published).map(publicRound),
    ...(numbered && hasLeavers && { earlyLeavers: earlyLeavers(tournament, traitsOf(settings)) }),
    provisional: provisionalBoards(tournament, published + 1),
    publishing: { ...TOURNAMENT_DEFAULTS.publishing, visibility, names, surnameFirst, hideClubs },
  }
}

/** What the hall's screen shows. A private tournament publishes nothing, so there every round counts as published. */
export function hallProjection(tournament: Tournament): PublicTournament {
  const opened = (): Tournament => ({
    ...tournament,
    publishing: { ...tournament.publishing, visibility: 'link' },
    rounds: tournament.rounds.map((round) => ({ ...round, publication: 'standings' })),
  })
  return projection(tournament) ?? hallProjection(opened())
}
