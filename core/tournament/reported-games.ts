import type { Hindrance } from '../facts/details'
import type { Board, Round, SentGame, Tournament } from '../model'
import { hasBlankBoard, postponedBoards } from './boards'
import { isSentForRating } from './sent'
import { roundOf } from './update'

const keyOf = ({ round, white, black }: Omit<SentGame, 'result'>): string => `${round} ${white} ${black}`

/** A board as the rating office gets it: finished, and with any late correction (C.04.2 4.3). */
function reportedGame(round: Round, { white, black, result, ratingResult }: Board): SentGame[] {
  const reported = ratingResult ?? result
  return white && black && reported ? [{ round: round.number, white, black, result: reported }] : []
}

export const reportedGames = (round: Round): SentGame[] => round.boards.flatMap((board) => reportedGame(round, board))

/** Why a round cannot be sent now, or null. FIDE mode holds a round back for as long as a game of it is open. */
export function hindranceOf(tournament: Tournament, round: Round): Hindrance | null {
  if (isSentForRating(tournament, round.number)) return 'sent'
  if (round.handEdit) return 'being-edited'
  if (hasBlankBoard(round)) return 'results-missing'
  return tournament.fideModeExit === null && postponedBoards(round).length > 0 ? 'game-postponed' : null
}

const sentGames = ({ reporting }: Tournament): SentGame[] => reporting.receipts.flatMap(({ games }) => games)

export interface LateGame {
  readonly game: SentGame
  /** The day it was played, as far as that is known. */
  readonly date: string
  /** Nobody gave a day, so it has that on which its round was sent. */
  readonly isDateAssumed: boolean
}

/** Postponed games that were played after their round was sent, and have not gone since. */
export function lateGames(tournament: Tournament): LateGame[] {
  const sent = new Set(sentGames(tournament).map(keyOf))
  return tournament.rounds.flatMap((round) => {
    const receipt = tournament.reporting.receipts.find(({ rounds }) => rounds.includes(round.number))
    return round.boards.flatMap((board) => {
      if (!receipt || !board.postponed) return []
      const given = board.playedOn ?? board.postponed.agreedDate
      const when = { date: given ?? receipt.at.slice(0, 10), isDateAssumed: !given }
      return reportedGame(round, board).flatMap((game) => (sent.has(keyOf(game)) ? [] : [{ game, ...when }]))
    })
  })
}

export interface ChangeSinceSent extends Omit<SentGame, 'result'> {
  /** Null for a game that the file did not have. */
  readonly sent: SentGame['result'] | null
  /** Null for a game that is gone, or has no result any more. */
  readonly now: SentGame['result'] | null
}

/** Where the sent rounds no longer say what the rating office was told. */
export function changesSinceSent(tournament: Tournament): ChangeSinceSent[] {
  const sent = new Map(sentGames(tournament).map((game) => [keyOf(game), game]))
  const numbers = new Set(tournament.reporting.receipts.flatMap(({ rounds }) => rounds))
  const games = [...numbers].flatMap((number) => roundOf(tournament, number) ?? []).flatMap(reportedGames)
  const present = new Map(games.map((game) => [keyOf(game), game]))
  for (const { game } of lateGames(tournament)) present.delete(keyOf(game))
  return [...new Map([...sent, ...present])]
    .map(([key, { round, white, black }]) => ({
      round,
      white,
      black,
      sent: sent.get(key)?.result ?? null,
      now: present.get(key)?.result ?? null,
    }))
    .filter((change) => change.sent !== change.now)
}
