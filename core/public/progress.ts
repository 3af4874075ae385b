import { latestStandingsRound } from '../standings'
import { isBlank } from '../tournament/boards'
import { isRoundRobin } from '../tournament/systems'
import { type PublicRound, type PublicTournament, shows } from './model'

export const publishedRounds = (event: PublicTournament): PublicRound[] =>
  event.rounds.filter((round) => shows(round, 'pairings'))

export const publishedRound = (event: PublicTournament, number: number): PublicRound | undefined =>
  publishedRounds(event).find((round) => round.number === number)

/** Scores are known up to the first round whose results are withheld. */
export function scoredThrough(event: PublicTournament): number {
  const withheld = event.rounds.findIndex((round) => !shows(round, 'results'))
  return withheld === -1 ? event.rounds.length : withheld
}

const hasResult = (round: PublicRound): boolean =>
  round.boards.some(({ result }) => result !== null) || round.matches.some((match) => match.forfeitedBy ?? match.score)

const hasBlankBoard = (round: PublicRound): boolean => round.boards.some(isBlank)

/** The rounds after which spectators may see the standings, in order. */
export const standingsRounds = (event: PublicTournament): number[] =>
  event.rounds
    .slice(0, Math.min(scoredThrough(event), latestStandingsRound(event)))
    .filter((round) => shows(round, 'standings'))
    .map(({ number }) => number)

/**
 * The round that players care about now: the last one published, unless several are published ahead, as in a round
 * robin or a two-game match. Then it is the first with a game to play, passing over any that play has left behind.
 */
export function currentRound(event: PublicTournament): PublicRound | undefined {
  const rounds = publishedRounds(event)
  const last = rounds.at(-1)
  if (!isRoundRobin(event.settings) && !event.settings.matchFormat) return last
  const lastComplete = rounds.findLastIndex((round) => hasResult(round) && !hasBlankBoard(round))
  const ahead = isRoundRobin(event.settings) ? rounds.slice(lastComplete + 1) : rounds.slice(-2)
  return ahead.find(hasBlankBoard) ?? last
}

export function isFinished(event: PublicTournament): boolean {
  const open = (round: PublicRound): boolean => round.boards.some(({ result }) => result === null)
  return scoredThrough(event) === event.settings.roundCount && !event.rounds.some(open)
}
