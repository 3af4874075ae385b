import type { ResultsText } from '#locales/results'
import { type Board, RESULTS, type Result, type Tournament } from '../../../core/model'
import { bothSides } from '../../../core/text/direction'
import { nameOf } from '../../../core/tournament/update'

/** A result by the winner's name, which is harder to misread than `0-1`. */
export function inWords(t: ResultsText, tournament: Tournament, board: Board, result: Result | null): string {
  if (!result) return t.noResult
  const { white, black, played, rated } = RESULTS[result]
  const name = (outcome: string): string => nameOf(tournament, white === outcome ? board.white : board.black)
  const hasWinner = white === 'win' || black === 'win'
  if (!played) return hasWinner ? t.winsByForfeit({ name: name('win') }) : t.bothAbsent
  if (!hasWinner && white !== black) return t.halfPointOnlyFor({ name: name('draw') })
  if (white === 'loss' && !hasWinner) return t.bothLose
  const outcome = hasWinner ? t.wins({ name: name('win') }) : t.draw
  return rated ? outcome : t.notRated({ outcome })
}

export const gameTitle = (t: ResultsText, tournament: Tournament, { number, white, black }: Board): string =>
  `${t.board({ board: number })}: ${bothSides(nameOf(tournament, white), nameOf(tournament, black))}`
