import type { Refusal } from '../../../core/facts/refusals'
import type { Tournament } from '../../../core/model'
import { pairingBlockers } from '../../../core/systems'
import { whyNotNext } from '../../../core/systems/shared/blockers'
import { blankBoards, isComplete } from '../../../core/tournament/boards'
import { roundOf } from '../../../core/tournament/update'
import type { RoundState } from './extension'

export const roundPath = (id: string, round: number): string => `/tournaments/${id}/pairings/${round}`

export const lastRoundOf = ({ settings, rounds }: Tournament): number => Math.max(settings.roundCount, rounds.length)

/** The round that needs attention: the first that is not complete, or else the last one paired. */
export const roundInPlay = ({ rounds }: Tournament): number =>
  (rounds.find((round) => !isComplete(round)) ?? rounds.at(-1))?.number ?? 1

export function blockersOf(tournament: Tournament, round: number): Refusal[] {
  const outOfOrder = whyNotNext(tournament, round)
  return outOfOrder ? [outOfOrder] : pairingBlockers(tournament)
}

export function stateOf(tournament: Tournament, number: number): RoundState {
  const round = roundOf(tournament, number)
  if (!round) return blockersOf(tournament, number).length > 0 ? 'blocked' : 'ready'
  if (round.handEdit) return 'editing'
  // A private tournament needs no publishing.
  if (round.publication === 'draft' && tournament.publishing.visibility !== 'private') return 'paired'
  return blankBoards(round).length > 0 ? 'playing' : 'complete'
}
