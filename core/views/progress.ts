import type { Round, Settings, Tournament } from '../model'
import { roundReached } from '../standings/scores/latest-round'
import { hasFixedSchedule, traitsOf } from '../systems/traits'
import { hasBlankBoard, hasResults } from '../tournament/boards'

/** The last round that play has reached, which is the one that the standings follow; 0 before any result. */
export const latestStandingsRound = ({ rounds, settings }: Pick<Tournament, 'rounds' | 'settings'>): number =>
  roundReached(rounds, traitsOf(settings))

/** Up to the last that has a result. A bye in a round that has not begun is in nobody's standings yet. */
export const begunRounds = ({ rounds }: Tournament): readonly Round[] =>
  rounds.slice(0, rounds.findLastIndex(hasResults) + 1)

/**
 * The round that players care about now: the last of those given, unless several are paired ahead, as in a round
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
