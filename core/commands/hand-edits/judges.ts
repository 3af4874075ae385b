import type { Warning } from '../../facts/warnings'
import type { PlayerId, Round, Settings, Tournament } from '../../model'
import { systemOf } from '../../systems'
import type { Judge, Repair } from '../../systems/contract/judge'
import { isBlank, pairsOf } from '../../tournament/boards'
import { seatOf } from '../../tournament/seating'
import type { Work } from '../../work'

const NO_JUDGE: Judge = { breaches: () => [] }

/** A judge knows only a single field that plays single games. */
export function judgeOf(settings: Settings): Judge {
  if (settings.pairByCategory || settings.matchFormat) return NO_JUDGE
  return systemOf(settings).judge ?? NO_JUDGE
}

/** The rules that a round breaks, if it is being changed by hand or has an alteration on record. */
export function breachesByHand(tournament: Tournament, round: Round): Warning[] {
  if (!round.handEdit && !round.alteration) return []
  return judgeOf(tournament.settings).breaches(tournament, round, pairsOf(round))
}

export function canRepair(tournament: Tournament, round: Round, player: PlayerId): boolean {
  const board = seatOf(round, player)?.board
  return judgeOf(tournament.settings).repair !== undefined && round.boards.length > 0 && (!board || isBlank(board))
}

/** Null if no repair is legal, or the system knows none. */
export function* proposeRepair(tournament: Tournament, round: Round, player: PlayerId): Work<Repair | null> {
  const { repair } = judgeOf(tournament.settings)
  return repair ? yield* repair(tournament, round, player) : null
}
