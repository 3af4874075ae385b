import type { Warning } from '../../facts/warnings'
import type { Round, Tournament } from '../../model'
import { hasResults } from '../../tournament/boards'
import { isPublicRound } from '../../tournament/publication'
import { countingFrom } from '../../tournament/renumbered-round'
import { roundInPlay } from '../../views/progress'

/**
 * How many rounds have begun, and so keep the numbers that are on their score sheets and in the history. A forfeit
 * that a round robin has ahead of time does not begin its round.
 */
export function roundsKeepingNumbers({ settings, rounds }: Tournament): number {
  const inPlay = roundInPlay(settings, rounds)
  return inPlay ? inPlay.number - (hasResults(inPlay) ? 0 : 1) : 0
}

/** The rounds under a new first board, with a warning if spectators know the old numbers. */
export function renumbering(
  tournament: Tournament,
  firstBoard: number,
): { rounds: readonly Round[]; warnings: Warning[] } {
  if (firstBoard === tournament.settings.firstBoard) return { rounds: tournament.rounds, warnings: [] }
  const kept = roundsKeepingNumbers(tournament)
  const rounds = tournament.rounds.map((round) => (round.number > kept ? countingFrom(firstBoard, round) : round))
  const published = rounds
    .filter((round, index) => round !== tournament.rounds[index] && isPublicRound(tournament, round))
    .map(({ number }) => number)
  const warning: Warning = { code: 'published-boards-are-renumbered', rounds: published, firstBoard }
  return { rounds, warnings: published.length > 0 ? [warning] : [] }
}
