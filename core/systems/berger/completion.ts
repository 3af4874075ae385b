import { lots } from '../../tournament/lots'
import { searchAll } from './completion-search'
import { shuffleIntoPlace } from './completion-shuffle'
import type { Game } from './table'
import { type Budget, Timetable } from './timetable'

export type Completion =
  /** `rounds` is one way to do it, without colours. */
  | { readonly verdict: 'possible'; readonly rounds: readonly (readonly Game[])[] }
  | { readonly verdict: 'impossible' }
  /** The budget ran out with neither a timetable nor a proof that there is none. */
  | { readonly verdict: 'undecided' }

/** A step is one look at a game in a round. */
const COMPLETION_BUDGET = 4_000_000

export function missingGames(size: number, played: readonly Game[]): Game[] {
  const met = new Set(played.map(([one, other]) => Math.min(one, other) * size + Math.max(one, other)))
  const games: Game[] = []
  for (let one = 1; one < size; one++) {
    for (let other = one + 1; other <= size; other++) if (!met.has(one * size + other)) games.push([one, other])
  }
  return games
}

/** Sets of games that share no player with the others, and so can be timetabled on their own. */
function separateGroups(games: readonly Game[]): Game[][] {
  const groups: Game[][] = []
  let rest = games
  while (rest[0]) {
    const players = new Set(rest[0])
    // Iterating a set also visits what is added meanwhile.
    for (const player of players) {
      for (const game of rest) if (game.includes(player)) players.add(game[0]).add(game[1])
    }
    groups.push(rest.filter(([one]) => players.has(one)))
    rest = rest.filter(([one]) => !players.has(one))
  }
  return groups
}

/** A round gives each player one game at most, and leaves one of an odd group without. */
function isOverfull(games: readonly Game[], rounds: number): boolean {
  const counts = new Map<number, number>()
  for (const player of games.flat()) counts.set(player, (counts.get(player) ?? 0) + 1)
  return Math.max(...counts.values()) > rounds || games.length > rounds * Math.floor(counts.size / 2)
}

/**
 * Whether the games can be spread over the rounds with nobody playing twice in one. That is edge colouring, which is
 * NP-complete: a quick shuffle finds nearly every timetable that exists, and only a full search proves that none does.
 */
export function completeCycle(games: readonly Game[], rounds: number, steps = COMPLETION_BUDGET): Completion {
  const groups = separateGroups(games).sort((one, other) => one.length - other.length)
  if (groups.some((group) => isOverfull(group, rounds))) return { verdict: 'impossible' }
  const found: Timetable[] = []
  for (const group of groups) {
    const half = (): Budget => ({ steps: steps / groups.length / 2 })
    const shuffled = new Timetable(group, rounds)
    if (shuffleIntoPlace(shuffled, lots(1), half())) {
      found.push(shuffled)
      continue
    }
    const searched = new Timetable(group, rounds)
    const verdict = searchAll(searched, half())
    if (verdict === 'impossible') return { verdict }
    if (verdict === 'possible') found.push(searched)
  }
  if (found.length < groups.length) return { verdict: 'undecided' }
  const gamesIn = (round: number): Game[] => found.flatMap((timetable) => timetable.gamesIn(round))
  return { verdict: 'possible', rounds: Array.from({ length: rounds }, (_, round) => gamesIn(round)) }
}
