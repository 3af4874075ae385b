import type { Round, Settings } from '../model'
import { latestStandingsRound } from '../standings/scores/latest-round'
import { hasFixedSchedule } from '../systems/traits'
import { blankBoards, hasResults, postponedBoards } from '../tournament/boards'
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

const hasBlankBoard = (round: Round): boolean => blankBoards(round).length > 0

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
export function roundInPlay<Shown extends Round>(settings: Settings, rounds: readonly Shown[]): Shown | undefined {
  const last = rounds.at(-1)
  if (!hasFixedSchedule(settings) && !settings.matchFormat) return last
  const reached = rounds.slice(0, latestStandingsRound({ settings, rounds }))
  const lastComplete = reached.findLastIndex((round) => hasResults(round) && !hasBlankBoard(round))
  const ahead = hasFixedSchedule(settings) ? rounds.slice(lastComplete + 1) : rounds.slice(-2)
  return ahead.find(hasBlankBoard) ?? last
}

export const currentRound = (event: PublicTournament): PublicRound | undefined =>
  roundInPlay(event.settings, publishedRounds(event))

export const isFinished = (event: PublicTournament): boolean =>
  scoredThrough(event) === event.settings.roundCount &&
  !event.rounds.some((round) => hasBlankBoard(round) || postponedBoards(round).length > 0)
