import type { Game } from './table'
import type { Budget, Timetable } from './timetable'

type Verdict = 'possible' | 'impossible' | 'undecided'

/** Tries every way to place the games, always going on with the one that has the fewest rounds open. */
export function searchAll(timetable: Timetable, budget: Budget): Verdict {
  function placeRest(waiting: readonly Game[], roundsInUse: number): Verdict {
    if (waiting.length === 0) return 'possible'
    budget.steps -= waiting.length * timetable.rounds.length
    if (budget.steps < 0) return 'undecided'
    const tightest = waiting
      .map((game) => ({ game, open: timetable.openRounds(game) }))
      .reduce((best, next) => (next.open.length < best.open.length ? next : best))
    const rest = waiting.toSpliced(waiting.indexOf(tightest.game), 1)
    // Rounds that are still empty are all alike, so the first stands for them all.
    for (const round of tightest.open.filter((open) => open <= roundsInUse)) {
      timetable.place(tightest.game, round)
      const verdict = placeRest(rest, Math.max(roundsInUse, round + 1))
      if (verdict !== 'impossible') return verdict
      timetable.remove(tightest.game, round)
    }
    return 'impossible'
  }
  return placeRest(timetable.games, 0)
}
