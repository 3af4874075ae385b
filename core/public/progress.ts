import { rememberedPer } from '../maps'
import { hasBlankBoard, postponedBoards } from '../tournament/boards'
import { latestStandingsRound, roundInPlay } from '../views/progress'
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

/** The rounds after which spectators may see the standings, in order. */
export const standingsRounds = rememberedPer((event: PublicTournament): number[] =>
  event.rounds
    .slice(0, Math.min(scoredThrough(event), latestStandingsRound(event)))
    .filter((round) => shows(round, 'standings'))
    .map(({ number }) => number),
)

export const currentRound = rememberedPer((event: PublicTournament): PublicRound | undefined =>
  roundInPlay(event.settings, publishedRounds(event)),
)

export const isFinished = (event: PublicTournament): boolean =>
  scoredThrough(event) === event.settings.roundCount &&
  !event.rounds.some((round) => hasBlankBoard(round) || postponedBoards(round).length > 0)
