import { type ScheduleFormat, scheduledRound } from './schedule'
import type { Game } from './table'

/** A few games that say little about each other can be numbered in very many ways that all fail late. */
const MOST_TRIES = 20_000

/** For each number, its opponent in one round: positive with White, and negative with Black. */
const opponentsIn = (games: readonly Game[]): Map<number, number> =>
  new Map(
    games.flatMap(([white, black]): [number, number][] => [
      [white, black],
      [black, -white],
    ]),
  )

/**
 * Starting numbers under which the rounds are the first of the Berger schedule: for each present number, the new one.
 * One player's number gives those of all their opponents, so few tries are needed. Everyone tries their own first.
 */
export function numberingThatFits(
  size: number,
  format: ScheduleFormat,
  played: readonly (readonly Game[])[],
  { withColours }: { withColours: boolean },
): ReadonlyMap<number, number> | undefined {
  const numbers = Array.from({ length: size }, (_, index) => index + 1)
  const rounds = played.map((games, index) => ({
    actual: opponentsIn(games),
    table: opponentsIn(scheduledRound(size, format, index + 1).games),
  }))
  const gameCount = (player: number): number => rounds.filter(({ actual }) => actual.has(player)).length
  const players = numbers.toSorted((one, other) => gameCount(other) - gameCount(one))
  let tries = 0

  function withOpponents(before: ReadonlyMap<number, number>, first: number, own: number): typeof before | undefined {
    const given = new Map(before).set(first, own)
    const taken = new Set(given.values())
    const waiting: Game[] = [[first, own]]
    for (const [player, number] of waiting) {
      for (const { actual, table } of rounds) {
        const [met, due] = [actual.get(player), table.get(number)]
        if (!met) continue
        if (!due || (withColours && met * due < 0)) return undefined
        const [opponent, theirs] = [Math.abs(met), Math.abs(due)]
        if (given.get(opponent) === theirs) continue
        if (given.has(opponent) || taken.has(theirs)) return undefined
        given.set(opponent, theirs)
        taken.add(theirs)
        waiting.push([opponent, theirs])
      }
    }
    return given
  }

  function numberTheRest(given: ReadonlyMap<number, number>): typeof given | undefined {
    const player = players.find((each) => !given.has(each))
    if (!player) return given
    const taken = new Set(given.values())
    for (const number of new Set([player, ...numbers])) {
      if (taken.has(number) || ++tries > MOST_TRIES) continue
      const further = withOpponents(given, player, number)
      const whole = further && numberTheRest(further)
      if (whole) return whole
    }
    return undefined
  }
  return numberTheRest(new Map())
}
