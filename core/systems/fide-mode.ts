import type { FideModeExit, Settings, Tournament } from '../model'
import { isComplete } from '../tournament/boards'
import { inFideMode } from '../tournament/fide-mode'
import { isSwiss, traitsOf } from './traits'

/** The first of these settings that FIDE's rules have no place for. */
export function settingOutsideFideMode(settings: Settings): FideModeExit | null {
  const { win, draw, pairingAllocatedBye, zeroPointBye } = settings.scoring
  const { outsideFideMode } = traitsOf(settings)
  if (outsideFideMode) return outsideFideMode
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
