import { type PrintText, printText } from '#locales/print'
import { firstRank } from '../../core/chess960'
import {
  type Board,
  type Colour,
  type Player,
  type PlayerId,
  RESULTS,
  type Round,
  type Tournament,
} from '../../core/model'
import { formatPoints } from '../../core/model/points'
import { matchScores } from '../../core/standings/scores/match-scores'
import type { Participant } from '../../core/standings/scores/participant'
import { isCalledOff } from '../../core/tournament/boards'
import { leaverOnBoard } from '../../core/tournament/leavers'
import { tournamentRating } from '../../core/tournament/ratings'
import { teamOfPlayer } from '../../core/tournament/teams'
import { playersById } from '../../core/tournament/update'
import type { Language } from '../../locales/languages'
import { dotted, marked } from '../public/wording'
import { formatDate } from '../ui/dates'

/** What every document is made from. */
export interface Job {
  readonly tournament: Tournament
  readonly language: Language
  readonly text: PrintText
  player(id: PlayerId | null): Player | undefined
  rating(player: Player | undefined): number | null
}

export function newJob(tournament: Tournament, language: Language): Job {
  const players = playersById(tournament)
  return {
    tournament,
    language,
    text: printText[language],
    player: (id) => (id ? players.get(id) : undefined),
    rating: (player) => (player ? tournamentRating(player, tournament.settings.rating) : null),
  }
}

export const titled = (player: Pick<Participant, 'title' | 'name'> | undefined): string =>
  [player?.title, player?.name].filter(Boolean).join(' ')

export const teamOf = ({ tournament }: Job, player: Player): string => teamOfPlayer(tournament, player.id)?.name ?? ''

/** In board order, without the empty boards that are kept off the sheet and the games that were called off. */
export const boardsOf = (round: Round): Board[] =>
  round.boards
    .filter((board) => !board.hidden && !isCalledOff(round, board))
    .sort((one, other) => one.number - other.number)

/** The games that need a card and score sheets, which a forfeit does not. */
export const gamesOf = (round: Round): Board[] =>
  boardsOf(round).filter(({ white, black, result }) => white && black && (!result || RESULTS[result].played))

export const hasWithdrawn = (job: Job, round: Round, board: Board, colour: Colour): boolean =>
  leaverOnBoard(job.tournament.teams, round, board, job.player(board[colour])) !== null

/** Who has a seat, marked if they have left while the game is open. */
export const seatName = (job: Job, round: Round, board: Board, colour: Colour): string =>
  marked(titled(job.player(board[colour])), hasWithdrawn(job, round, board, colour), job.language)

/** `12`, or `12 (A)` for someone with a fixed table. A team's board adds the `3.4` that spectators know it by. */
export function boardLabel(job: Job, { number, white, black, match }: Board): string {
  const table = job.player(white)?.fixedTable || job.player(black)?.fixedTable
  const labels = [match && `${match.number}.${match.board}`, table].filter(Boolean)
  return labels.length > 0 ? `${number} (${labels.join(', ')})` : `${number}`
}

/** The score of each match that is over, by its number, with the first-named team first. */
export function finalScores({ tournament }: Job, round: Round): Map<number, string> {
  const isForfeit = (number: number): boolean =>
    round.matches.some((match) => match.number === number && match.forfeitedBy)
  const over = [...matchScores(tournament, round)].filter(([, { running }]) => !running)
  return new Map(
    over.map(([number, { white, black }]) => [
      number,
      `${formatPoints(white)}-${formatPoints(black)}${isForfeit(number) ? ' FF' : ''}`,
    ]),
  )
}

export function dateOf({ tournament, language }: Job, round: Round): string {
  const start = tournament.settings.schedule[round.number - 1]
  return [start?.date && formatDate(start.date, language), start?.time].filter(Boolean).join(', ')
}

/** When the round starts, and from which position in Chess960. */
export const roundFacts = (job: Job, round: Round): string =>
  dotted(
    dateOf(job, round),
    round.startPosition !== null &&
      job.text.position({ position: round.startPosition, pieces: firstRank(round.startPosition) }),
  )
