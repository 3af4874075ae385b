import type { Tournament } from '../../model'
import { blankBoards, hasBlankBoard } from '../../tournament/boards'
import { awaitsPublishing } from '../../tournament/publication'
import { roundOf } from '../../tournament/update'
import { blockersOf, postponeBlanks } from './pair-round'

/** How far a round has come. `paired` is a draft that awaits publishing; `playing` has boards without a result. */
export type RoundState = 'blocked' | 'ready' | 'editing' | 'paired' | 'playing' | 'complete'

export function roundStateOf(tournament: Tournament, number: number): RoundState {
  const round = roundOf(tournament, number)
  if (!round) return blockersOf(tournament, number).length > 0 ? 'blocked' : 'ready'
  if (round.handEdit) return 'editing'
  if (awaitsPublishing(tournament, round)) return 'paired'
  return hasBlankBoard(round) ? 'playing' : 'complete'
}

/** Whether a round is held up by a game that could be postponed. A match that only lacks its score has none. */
export const waitsForGames = (tournament: Tournament, number: number): boolean =>
  blockersOf(tournament, number).some(({ code }) => code === 'results-missing') &&
  tournament.rounds.flatMap(blankBoards).some(({ white, black }) => white && black)

/** Whether a round is blocked, and postponing the last pairing's open games is all that it takes to pair it. */
export function isReadyOncePostponed(tournament: Tournament, number: number): boolean {
  if (roundStateOf(tournament, number) !== 'blocked') return false
  const postponed = postponeBlanks(tournament)
  return postponed.status === 'accepted' && roundStateOf(postponed.tournament, number) === 'ready'
}
