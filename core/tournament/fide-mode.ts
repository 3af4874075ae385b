import type { FideModeExit, Settings, Tournament } from '../model'
import { isComplete } from './boards'
import { isSwiss } from './systems'

export const inFideMode = (tournament: Tournament): boolean => tournament.fideModeExit === null

/** `decide` asks for the two confirmations and logs the exit, whichever command brings it about. */
export function leaveFideMode(tournament: Tournament, cause: FideModeExit): Tournament {
  if (!inFideMode(tournament)) return tournament
  return { ...tournament, fideModeExit: { round: Math.max(1, tournament.rounds.length), cause } }
}

/** The first of these settings that FIDE's rules have no place for. */
export function settingOutsideFideMode(settings: Settings): FideModeExit | null {
  const { win, draw, pairingAllocatedBye, zeroPointBye } = settings.scoring
  if (settings.system === 'keizer') return 'keizer'
  if (settings.pairByCategory) return 'pairing-by-category'
  if (settings.matchFormat && isSwiss(settings)) return 'match-format'
  return Math.max(draw, pairingAllocatedBye, zeroPointBye) > win ? 'scoring' : null
}

/** C.04.2 4.3: in a Swiss, the round in play and the last two completed ones can still be changed. */
export function firstChangeableRound(tournament: Tournament): number {
  const last = tournament.rounds.at(-1)
  if (!last || !inFideMode(tournament) || !isSwiss(tournament.settings)) return 1
  const lastCompleted = isComplete(last) ? last.number : last.number - 1
  return Math.max(1, lastCompleted - 1)
}
