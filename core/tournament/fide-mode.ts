import type { FideModeExit, Tournament } from '../model'

export const inFideMode = (tournament: Tournament): boolean => tournament.fideModeExit === null

/** `decide` asks for the two confirmations and logs the exit, whichever command brings it about. */
export function leaveFideMode(tournament: Tournament, cause: FideModeExit): Tournament {
  if (!inFideMode(tournament)) return tournament
  return { ...tournament, fideModeExit: { round: Math.max(1, tournament.rounds.length), cause } }
}
