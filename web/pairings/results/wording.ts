import { type Board, RESULTS, type Result, type Tournament } from '../../../core/model'
import { nameOf } from '../../../core/tournament/update'
import type { text } from './text'

type Words = (typeof text)['en']

/** A result by the winner's name, which is harder to misread than `0-1`. */
export function inWords(t: Words, tournament: Tournament, board: Board, result: Result | null): string {
  if (!result) return t.noResult
  const { white, black, played, rated } = RESULTS[result]
  const name = (outcome: string): string => nameOf(tournament, white === outcome ? board.white : board.black)
  const hasWinner = white === 'win' || black === 'win'
  if (!played) return hasWinner ? t.winsByForfeit(name('win')) : t.bothAbsent
  if (!hasWinner && white !== black) return t.halfPointOnlyFor(name('draw'))
  if (white === 'loss' && !hasWinner) return t.bothLose
  const outcome = hasWinner ? t.wins(name('win')) : t.draw
  return rated ? outcome : t.notRated(outcome)
}

export const gameTitle = (t: Words, tournament: Tournament, { number, white, black }: Board): string =>
  `${t.board(number)}: ${nameOf(tournament, white)} – ${nameOf(tournament, black)}`
