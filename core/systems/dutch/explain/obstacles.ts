import { rememberedPer } from '../../../maps'
import type { Graph } from '../../../matching'
import type { Colour, PlayerId } from '../../../model'
import { allowedPairs, boundColour } from '../engine/absolute'
import type { Bracket } from '../engine/bracket'
import type { DutchInput } from '../engine/input'
import type { DutchPlayer } from '../engine/players'
import { membersOf, type Study } from './study'

/** The absolute rule that makes something impossible. The last three are all cases of C4. */
export type Obstacle =
  | { readonly rule: 'C1'; readonly players: readonly [PlayerId, PlayerId]; readonly round: number }
  | { readonly rule: 'C3'; readonly players: readonly [PlayerId, PlayerId]; readonly colour: Colour }
  | { readonly rule: 'kept-apart'; readonly players: readonly [PlayerId, PlayerId] }
  | { readonly rule: 'C2'; readonly player: PlayerId; readonly round: number; readonly hadBye: boolean }
  | { readonly rule: 'never-bye' | 'nobody-here' | 'nobody-below'; readonly player: PlayerId }
  | { readonly rule: 'C4' }

export type PairObstacle = Extract<Obstacle, { players: unknown }>

const groupsByPlayer = rememberedPer(({ apart }: DutchInput): ReadonlyMap<PlayerId, readonly number[]> => {
  const groups = new Map<PlayerId, number[]>()
  apart.forEach(({ players }, group) => {
    for (const id of players) groups.set(id, [...(groups.get(id) ?? []), group])
  })
  return groups
})

/** The rules and wishes that keep these two apart, as indices in the input's `apart`. */
export function groupsWithBoth(input: DutchInput, one: DutchPlayer, other: DutchPlayer): number[] {
  const groups = groupsByPlayer(input)
  const theirs = groups.get(other.id)
  return (theirs && groups.get(one.id)?.filter((group) => theirs.includes(group))) ?? []
}

export function obstacleBetween(input: DutchInput, one: DutchPlayer, other: DutchPlayer): PairObstacle | null {
  const players = [one.id, other.id] as const
  const round = (input.opponents[one.index] ?? []).indexOf(other.index) + 1
  if (round > 0) return { rule: 'C1', players, round }
  const colour = boundColour(one)
  if (colour && colour === boundColour(other)) return { rule: 'C3', players, colour }
  const isApart = groupsWithBoth(input, one, other).some((group) => input.apart[group]!.strength === 'rule')
  return isApart ? { rule: 'kept-apart', players } : null
}

export function obstacleToBye(input: DutchInput, { id, index, byeWish }: DutchPlayer): Obstacle | null {
  const history = input.histories[index] ?? ''
  const at = history.search(/[UF]/)
  if (at >= 0) return { rule: 'C2', player: id, round: at + 1, hadBye: history[at] === 'U' }
  return byeWish === 'never' ? { rule: 'never-bye', player: id } : null
}

const graphs = new WeakMap<Study, Graph>()

/** Who may meet whom, by rank: the pairs without an obstacle between them. */
export function allowedIn(study: Study): Graph {
  if (!graphs.has(study)) graphs.set(study, allowedPairs(study.input, study.players, {}))
  return graphs.get(study)!
}

/** The graph is far quicker to ask, but not worth building for a question with few candidates. */
export function mayMeetAny(study: Study, player: DutchPlayer, others: readonly DutchPlayer[]): boolean {
  const allowed = graphs.get(study)
  if (allowed) return others.some((other) => allowed.joins(player.rank, other.rank))
  return others.some((other) => other !== player && !obstacleBetween(study.input, player, other))
}

/** What keeps a player from each of those others whom they may not meet. */
export const obstaclesTo = (input: DutchInput, player: DutchPlayer, others: readonly DutchPlayer[]): PairObstacle[] =>
  others.flatMap((other) => (other === player ? [] : (obstacleBetween(input, player, other) ?? [])))

/** Two moved-down players are never paired with each other. */
export const opponentsIn = (bracket: Bracket, player: DutchPlayer): readonly DutchPlayer[] =>
  bracket.mdps.includes(player) ? bracket.residents : membersOf(bracket)

/** The absolute rules that the boards themselves break, which only boards that the engine did not make can. */
export function breachesIn({ input, brackets, bye }: Study): Obstacle[] {
  const ofPairs = brackets.flatMap(({ pairs }) => pairs.map(([higher, lower]) => obstacleBetween(input, higher, lower)))
  return [...ofPairs, bye && obstacleToBye(input, bye)].filter((obstacle) => obstacle !== null)
}
