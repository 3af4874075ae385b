import { type Cost, cheapestPerfectMatching, Graph } from '../../matching'
import type { Board, PlayerId, Round, Tournament } from '../../model'
import { isBlank, pairedPlayers, pairingAllocatedByes } from '../../tournament/boards'
import { rulesInRound } from '../../tournament/restrictions'
import { nextBoardNumber, playersOn } from '../../tournament/seating'
import type { Work } from '../../work'
import type { Repair } from '../contract/judge'
import { type Prospects, prospectsIn } from '../swiss/basic-rules'
import { inColours } from '../swiss/colours'

/** A player, or null for the bye. */
type Entrant = Prospects | null
type ForPair<Value> = (one: Entrant, other: Entrant) => Value

/** C.04.3 2.1: no rematch, no second bye, the colour limits; and the event's own rules. */
function absoluteRules(tournament: Tournament, round: Round): ForPair<boolean> {
  const groups = rulesInRound(tournament, round.number).map(({ players }) => new Set(players))
  const fits = (white: Prospects, black: Prospects): boolean =>
    white.colours.includes('white') && black.colours.includes('black')
  return (one, other) => {
    if (!one || !other) return (one ?? other)?.mayTakeBye ?? false
    if (one.met.has(other.id) || groups.some((group) => group.has(one.id) && group.has(other.id))) return false
    return one.isTopscorer || other.isTopscorer || fits(one, other) || fits(other, one)
  }
}

/** In falling priority. The first is what makes it the least change; the others choose among equals. */
function costs(staysTogether: ForPair<boolean>, byeHolders: readonly PlayerId[]): ForPair<number>[] {
  const ofNew =
    (cost: ForPair<number>): ForPair<number> =>
    (one, other) =>
      staysTogether(one, other) ? 0 : cost(one, other)
  const movesBye: ForPair<number> = (one, other) =>
    one && other ? 0 : Number(!byeHolders.some((id) => id === (one ?? other)?.id))
  const scoreGap: ForPair<number> = (one, other) => Math.round(((one?.score ?? 0) - (other?.score ?? 0)) / 10) ** 2
  const sameColourDue: ForPair<number> = (one, other) => Number(one?.due !== undefined && one.due === other?.due)
  return [() => 1, movesBye, scoreGap, sameColourDue].map(ofNew)
}

/** A new pair takes a board where one of them already sits, else any board that came free, else a new one. */
function onBoards(round: Round, freed: readonly Board[], pairs: [PlayerId, PlayerId][]): Repair['boards'] {
  const free = new Set(freed)
  const claim = (suits: (board: Board) => boolean): number | undefined => {
    const board = [...free].find(suits)
    if (board) free.delete(board)
    return board?.number
  }
  const own = pairs.map((pair) => claim((board) => playersOn(board).some((id) => pair.includes(id))))
  let next = nextBoardNumber(round)
  const taken = pairs.map(([white, black], index) => ({
    number: own[index] ?? claim(() => true) ?? next++,
    white,
    black,
  }))
  return [...taken, ...[...free].map(({ number }) => ({ number, white: null, black: null }))]
}

/**
 * C.04.2 4.4: fits in a player who was not paired, or closes the gap left by one who was. It keeps as many boards
 * as the absolute rules allow, by a cheapest perfect matching. Null if no repair is legal.
 */
export function* repair(tournament: Tournament, round: Round, player: PlayerId): Work<Repair | null> {
  const isNoShow = pairedPlayers(round).includes(player)
  const open = round.boards.filter(isBlank)
  const byeHolders = pairingAllocatedByes(round)
  // Lowest boards first: of equal repairs, the matching prefers to move those that come first.
  const others = [...open.flatMap(playersOn), ...byeHolders].filter((id) => id !== player).reverse()
  const entrants: Entrant[] = (isNoShow ? others : [player, ...others]).map(prospectsIn(tournament, round))
  if (entrants.length % 2 === 1) entrants.push(null)

  const opponents = new Map(open.flatMap(({ white, black }) => [[white, black] as const, [black, white] as const]))
  const staysTogether: ForPair<boolean> = (one, other) => !!one && !!other && opponents.get(one.id) === other.id
  const isLegal = absoluteRules(tournament, round)
  const byVertex =
    <Value>(ask: ForPair<Value>) =>
    (a: number, b: number): Value =>
      ask(entrants[a] ?? null, entrants[b] ?? null)
  const graph = Graph.of(
    entrants.length,
    byVertex((one, other) => staysTogether(one, other) || isLegal(one, other)),
  )
  const criteria = costs(staysTogether, byeHolders).map((cost): Cost => ({ of: byVertex(cost) }))
  const mates = yield* cheapestPerfectMatching(graph, criteria)
  if (!mates) return null

  const pairs: [PlayerId, PlayerId][] = []
  const byes: Repair['byes'] = isNoShow ? [{ player, kind: 'zero' }] : []
  mates.forEach((mate, vertex) => {
    const [one = null, other = null] = [entrants[vertex], entrants[mate]]
    if (!one || mate < vertex || staysTogether(one, other)) return
    if (other) pairs.unshift(inColours(other, one))
    else byes.push({ player: one.id, kind: 'pairing-allocated' })
  })
  const moved = new Set([...pairs.flat(), ...byes.map((bye) => bye.player)])
  const freed = open.filter((board) => playersOn(board).some((id) => moved.has(id)))
  return { kind: 'reseat', boards: onBoards(round, freed, pairs), byes }
}
