import type { Game } from './table'

export interface Budget {
  steps: number
}

const NOBODY = 0

/** Games being placed in rounds, which count from 0 here. */
export class Timetable {
  readonly games: readonly Game[]
  readonly rounds: readonly number[]
  readonly #opponents: Uint16Array

  constructor(games: readonly Game[], roundCount: number) {
    this.games = games
    this.rounds = Array.from({ length: roundCount }, (_, round) => round)
    const highest = games.reduce((most, game) => Math.max(most, ...game), 0)
    this.#opponents = new Uint16Array((highest + 1) * roundCount)
  }

  /** The player's game in that round, with the player first. */
  gameOf(player: number, round: number): Game | undefined {
    const opponent = this.#opponents[player * this.rounds.length + round]
    return opponent ? [player, opponent] : undefined
  }

  isFree(player: number, round: number): boolean {
    return this.#opponents[player * this.rounds.length + round] === NOBODY
  }

  openRounds([one, other]: Game): number[] {
    return this.rounds.filter((round) => this.isFree(one, round) && this.isFree(other, round))
  }

  place([one, other]: Game, round: number): void {
    this.#opponents[one * this.rounds.length + round] = other
    this.#opponents[other * this.rounds.length + round] = one
  }

  remove(game: Game, round: number): void {
    for (const player of game) this.#opponents[player * this.rounds.length + round] = NOBODY
  }

  /** Two who meet more than once are in the list of games more than once, and in a round only once. */
  gamesIn(round: number): Game[] {
    const placed = this.games.filter(([one, other]) => this.gameOf(one, round)?.[1] === other)
    return placed.filter((game, index) => placed.findIndex((other) => other.includes(game[0])) === index)
  }
}
