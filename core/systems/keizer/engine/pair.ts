import { Graph, PerfectMatchings } from '../../../matching'
import type { Work } from '../../../work'
import type { BoardAccount, ByeAccount, KeizerAccount, PassedOver } from './account'
import type { KeizerInput, KeizerPlayer } from './input'
import { type Obstacle, obstaclesIn, repeatsAllowedByGap } from './obstacles'

/** Looking for an obstacle between two players takes about as long as this many steps of a matching. */
const STEPS_PER_PAIR = 20

/**
 * Every way to pair the players, or null if there is none; an odd field gets one more vertex, the bye.
 * Asking a matching whether the rest can be paired replaces going back on choices, which takes exponential time.
 */
function* pairings(
  players: readonly KeizerPlayer[],
  obstacle: Obstacle,
  repeatsUpTo: number,
  barredFromBye: readonly KeizerPlayer[] = [],
): Work<PerfectMatchings | null> {
  const graph = Graph.complete(players.length + (players.length % 2))
  for (const [index, player] of players.entries()) {
    for (let other = index + 1; other < players.length; other++) {
      if (obstacle(player, players[other] as KeizerPlayer, repeatsUpTo)) graph.disconnect(index, other)
    }
    if (players.length % 2 === 1 && barredFromBye.includes(player)) graph.disconnect(index, players.length)
    yield STEPS_PER_PAIR * (players.length - index)
  }
  return PerfectMatchings.of(graph)
}

/** The oldest games are repeated first. Each further round only adds pairs, so halving finds the fewest needed. */
function* fewestRepeats(
  input: KeizerInput,
  obstacle: Obstacle,
  byRule: number,
  barredFromBye: readonly KeizerPlayer[],
): Work<number | null> {
  const { players, round } = input
  if (yield* pairings(players, obstacle, byRule, barredFromBye)) return byRule
  let [tooFew, enough] = [byRule, round]
  while (enough - tooFew > 1) {
    const middle = Math.floor((tooFew + enough) / 2)
    if (yield* pairings(players, obstacle, middle, barredFromBye)) enough = middle
    else tooFew = middle
  }
  return enough < round ? enough : null
}

/** Fewest byes first, then the lowest place. Whoever had a full-point bye comes after all the others. */
export const byClaimToBye = (one: KeizerPlayer, other: KeizerPlayer): number =>
  Number(one.hadFullPointBye ?? false) - Number(other.hadFullPointBye ?? false) ||
  one.byes - other.byes ||
  other.place - one.place

/** The first in line whose absence lets the others be paired. */
function* chooseBye(players: readonly KeizerPlayer[], obstacle: Obstacle, repeatsUpTo: number): Work<ByeAccount> {
  const candidates = players.toSorted(byClaimToBye)
  const ways = (yield* pairings(candidates, obstacle, repeatsUpTo)) as PerfectMatchings
  const chosen = yield* ways.settleFirst(candidates.length)
  const { id } = candidates[chosen] as KeizerPlayer
  return { player: id, passedOver: candidates.slice(0, chosen).map((candidate) => candidate.id) }
}

function board(higher: KeizerPlayer, lower: KeizerPlayer, passedOver: readonly PassedOver[]): BoardAccount {
  return {
    higher: higher.id,
    lower: lower.id,
    passedOver,
    rematchOf: higher.met[lower.id] ?? null,
    white: higher.whites < lower.whites ? higher.id : lower.id,
    whiteBecause: higher.whites === lower.whites ? 'lower-place' : 'fewer-whites',
  }
}

/** The highest unpaired player meets the nearest allowed one below for whom all the rest can still be paired. */
function* pairTopDown(players: readonly KeizerPlayer[], obstacle: Obstacle, repeatsUpTo: number): Work<BoardAccount[]> {
  const ways = (yield* pairings(players, obstacle, repeatsUpTo)) as PerfectMatchings
  const taken = new Set<KeizerPlayer>()
  const boards: BoardAccount[] = []
  for (const [index, higher] of players.entries()) {
    if (taken.has(higher)) continue
    const partner = yield* ways.settleFirst(index)
    const lower = players[partner] as KeizerPlayer
    const passedOver = players
      .slice(index + 1, partner)
      .filter((nearer) => !taken.has(nearer))
      .map(
        (nearer): PassedOver =>
          obstacle(higher, nearer, repeatsUpTo) ?? { player: nearer.id, reason: 'rest-unpairable' },
      )
    taken.add(lower)
    boards.push(board(higher, lower, passedOver))
  }
  return boards
}

/** Pairs a round and says why. Null when players who must be kept apart leave no pairing at all. */
export function* keizerAccount(input: KeizerInput): Work<KeizerAccount | null> {
  const { players } = input
  const obstacle = obstaclesIn(input)
  const repeatsByRule = repeatsAllowedByGap(input)
  // A full-point bye bars the bye even at the cost of a rematch. The bar gives way only if the round cannot be paired.
  const barred = players.filter(({ hadFullPointBye }) => hadFullPointBye)
  const repeatsUpTo =
    (yield* fewestRepeats(input, obstacle, repeatsByRule, barred)) ??
    (barred.length > 0 ? yield* fewestRepeats(input, obstacle, repeatsByRule, []) : null)
  if (repeatsUpTo === null) return null
  const bye = players.length % 2 === 1 ? yield* chooseBye(players, obstacle, repeatsUpTo) : null
  const playing = players.filter(({ id }) => id !== bye?.player)
  return { repeatsByRule, repeatsUpTo, bye, boards: yield* pairTopDown(playing, obstacle, repeatsUpTo) }
}
