import type { Game } from './table'
import type { Budget, Timetable } from './timetable'

/** Frees a player in one round by moving their game to a round they have free, and so on down the chain (Kempe). */
function free(timetable: Timetable, player: number, wanted: number, spare: number): number {
  const chain: Game[] = []
  const roundAt = (link: number): number => (link % 2 === 0 ? wanted : spare)
  for (let game = timetable.gameOf(player, wanted); game; game = timetable.gameOf(game[1], roundAt(chain.length))) {
    chain.push(game)
  }
  for (const [link, game] of chain.entries()) timetable.remove(game, roundAt(link))
  for (const [link, game] of chain.entries()) timetable.place(game, roundAt(link + 1))
  return chain.length
}

/**
 * Places the games one by one, making room by moving others. Success is a proof; failure proves nothing.
 * Nobody may have more games than there are rounds.
 */
export function shuffleIntoPlace(timetable: Timetable, draw: (bound: number) => number, budget: Budget): boolean {
  const pick = (rounds: readonly number[]): number => rounds[draw(rounds.length)] as number
  const freeRound = (player: number): number =>
    pick(timetable.rounds.filter((round) => timetable.isFree(player, round)))
  const waiting = [...timetable.games]
  while (waiting.length > 0 && budget.steps > 0) {
    const game = waiting.pop() as Game
    const [one, other] = game
    budget.steps -= 4 * timetable.rounds.length
    if (timetable.openRounds(game).length === 0) {
      budget.steps -= free(timetable, other, freeRound(one), freeRound(other))
    }
    const [open] = timetable.openRounds(game)
    if (open !== undefined) {
      timetable.place(game, open)
      continue
    }
    // Stuck: stir the rounds, then take another game's place and let that one look for room.
    budget.steps -= free(timetable, one, pick(timetable.rounds), freeRound(one))
    const round = freeRound(one)
    const displaced = timetable.gameOf(other, round)
    if (displaced) {
      timetable.remove(displaced, round)
      waiting.push(displaced)
    }
    timetable.place(game, round)
  }
  return waiting.length === 0
}
