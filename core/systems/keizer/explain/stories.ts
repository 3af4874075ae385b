import { bitsOf, Graph } from '../../../matching'
import { has } from '../../../matching/bits'
import { Matching } from '../../../matching/matching'
import type { PlayerId } from '../../../model'
import { samePairs } from '../../../tournament/boards'
import { finish } from '../../../work'
import type { Story } from '../../explaining/topics'
import type { KeizerAccount } from '../engine/account'
import type { KeizerPlayer } from '../engine/input'
import { obstaclesIn, repeatsAllowedByGap } from '../engine/obstacles'
import { byClaimToBye, keizerAccount } from '../engine/pair'
import type { KeizerField } from './field'
import { placesOnLadder } from './hindsight'

export interface OnLadder {
  readonly id: PlayerId
  /** On the ladder after the round before; null for a newcomer. */
  readonly place: number | null
}

/** All that the explanation of a Keizer seat can say, as data. */
export type KeizerFact =
  | { readonly fact: 'nearest'; readonly higher: OnLadder; readonly lower: OnLadder; readonly isNext: boolean }
  | {
      readonly fact: 'already-met'
      readonly higher: PlayerId
      readonly games: readonly { readonly player: PlayerId; readonly round: number }[]
    }
  | {
      readonly fact:
        | 'paired-higher'
        | 'has-bye'
        | 'kept-apart'
        | 'rest-unpairable'
        | 'needed-to-pair'
        | 'had-full-point-bye'
      readonly players: readonly PlayerId[]
    }
  /** Had `higher` met `instead`, or without a `higher` had `instead` got the bye, `player` would have had no opponent. */
  | { readonly fact: 'stranded'; readonly higher?: PlayerId; readonly instead: PlayerId; readonly player: PlayerId }
  /** How many of the places between two opponents were those of players who were not there. */
  | { readonly fact: 'absent-between'; readonly count: number }
  /** Between which two of those present a newcomer was put. */
  | { readonly fact: 'newcomer'; readonly player: PlayerId; readonly after?: OnLadder; readonly before?: OnLadder }
  | { readonly fact: 'own-rule' | 'unknown' }
  | {
      readonly fact: 'rematch'
      readonly pair: readonly PlayerId[]
      readonly round: number
      readonly because: 'gap' | 'needed' | 'own-rule'
    }
  | { readonly fact: 'fewer-whites'; readonly player: PlayerId; readonly whites: number; readonly others: number }
  | { readonly fact: 'lower-place'; readonly player: PlayerId; readonly whites: number }
  | { readonly fact: 'odd-field'; readonly size: number }
  | { readonly fact: 'bye'; readonly player: OnLadder; readonly byes: number }

/** The engine's own account; null if today's engine no longer gives these boards. */
export function accountOfKeizer({ input, answer }: KeizerField): KeizerAccount | null {
  const account = finish(keizerAccount(input))
  if (!account) return null
  const pairs = account.boards.map(({ higher, lower, white }) => [white, white === higher ? lower : higher] as const)
  return samePairs({ pairs, byes: account.bye ? [account.bye.player] : [] }, answer) ? account : null
}

const idsOf = (players: readonly KeizerPlayer[]): PlayerId[] => players.map(({ id }) => id)

/** A paired Keizer round, read off its ladder and boards. */
class Ladder {
  readonly players: readonly KeizerPlayer[]
  readonly obstacle: ReturnType<typeof obstaclesIn>
  /** Games up to this round could be repeated under the rematch gap alone. */
  readonly repeatsByGap: number
  /** The engine repeats no later game than it must, so the latest rematch shows how far it went. */
  readonly repeatsUpTo: number
  readonly #at: ReadonlyMap<PlayerId, number>
  readonly #graphs = new Map<number, Graph>()

  constructor({ input, answer }: KeizerField) {
    this.players = input.players
    this.obstacle = obstaclesIn(input)
    this.#at = new Map(input.players.map(({ id }, at) => [id, at]))
    this.repeatsByGap = repeatsAllowedByGap(input)
    this.repeatsUpTo = Math.max(
      this.repeatsByGap,
      ...answer.pairs.map(([one, other]) => this.player(one).met[other] ?? 0),
    )
  }

  at(id: PlayerId): number {
    return this.#at.get(id) ?? -1
  }

  player(id: PlayerId): KeizerPlayer {
    const player = this.players[this.at(id)]
    if (!player) throw new Error(`${id} is not on this ladder`)
    return player
  }

  /** Whether all of them can be paired; of an odd number, all but one who had no full-point bye. */
  canPair(some: readonly KeizerPlayer[], repeatsUpTo = this.repeatsUpTo): boolean {
    const { players, obstacle } = this
    const mayMeet = (a: number, b: number): boolean =>
      !obstacle(players[a] as KeizerPlayer, players[b] as KeizerPlayer, repeatsUpTo)
    const graph = this.#graphs.get(repeatsUpTo) ?? Graph.of(players.length, mayMeet)
    this.#graphs.set(repeatsUpTo, graph)
    const matching = new Matching(graph.size)
    const left = matching.maximise(
      graph,
      bitsOf(
        graph.size,
        some.map(({ id }) => this.at(id)),
      ),
      1,
    )
    return (
      left === 0 ||
      (left === 1 && some.some(({ id, hadFullPointBye }) => !hadFullPointBye && has(matching.even, this.at(id))))
    )
  }

  strandedAmong(some: readonly KeizerPlayer[]): KeizerPlayer | undefined {
    return some.find((one) => some.every((other) => other === one || this.obstacle(one, other, this.repeatsUpTo)))
  }
}

const ladders = new WeakMap<KeizerField, Ladder>()

interface Telling {
  readonly withheld: boolean
  readonly reseated: readonly PlayerId[]
  readonly placed: (player: KeizerPlayer) => OnLadder
}

function newcomerFacts(ladder: Ladder, among: readonly KeizerPlayer[], { placed }: Telling): KeizerFact[] {
  return among
    .filter((each) => placed(each).place === null)
    .map(({ id }) => {
      const [after, before] = [ladder.players[ladder.at(id) - 1], ladder.players[ladder.at(id) + 1]]
      return { fact: 'newcomer', player: id, after: after && placed(after), before: before && placed(before) }
    })
}

/**
 * Why each of those who came first in line, and whom nothing kept from it, was not chosen: the others who were
 * `waiting` could not have been paired then. If they could, it was a rule that is withheld, whose players go unnamed.
 */
function passedOverFacts(
  ladder: Ladder,
  passed: readonly KeizerPlayer[],
  waiting: readonly KeizerPlayer[],
  withheld: boolean,
  higher?: PlayerId,
): KeizerFact[] {
  const without = (chosen: KeizerPlayer): KeizerPlayer[] => waiting.filter((each) => each !== chosen)
  const [first] = passed
  if (!first) return []
  if (passed.some((each) => ladder.canPair(without(each)))) return [{ fact: withheld ? 'own-rule' : 'unknown' }]
  const stranded = ladder.strandedAmong(without(first))
  return [
    { fact: higher ? 'rest-unpairable' : 'needed-to-pair', players: idsOf(passed) },
    ...(stranded ? [{ fact: 'stranded', higher, instead: first.id, player: stranded.id } as const] : []),
  ]
}

function byeFacts(ladder: Ladder, own: KeizerPlayer, telling: Telling): KeizerFact[] {
  const { withheld, placed } = telling
  const { players } = ladder
  const ahead = players.filter((each) => byClaimToBye(each, own) < 0).sort(byClaimToBye)
  const wouldBeAhead = (each: KeizerPlayer): boolean =>
    byClaimToBye({ ...each, hadFullPointBye: own.hadFullPointBye }, own) < 0
  const barred = players.filter(
    (each) => each.hadFullPointBye && (each === own || (!own.hadFullPointBye && wouldBeAhead(each))),
  )
  return [
    { fact: 'odd-field', size: players.length },
    { fact: 'bye', player: placed(own), byes: own.byes },
    ...(barred.length > 0 ? [{ fact: 'had-full-point-bye', players: idsOf(barred) } as const] : []),
    ...passedOverFacts(ladder, ahead, players, withheld),
    // Whoever has the bye expects a newcomer to stand last.
    ...newcomerFacts(ladder, players, telling),
  ]
}

function rematchFacts(ladder: Ladder, higher: KeizerPlayer, lower: KeizerPlayer, withheld: boolean): KeizerFact[] {
  const [round, pair] = [higher.met[lower.id], [higher.id, lower.id]]
  if (!round) return []
  if (round <= ladder.repeatsByGap) return [{ fact: 'rematch', pair, round, because: 'gap' }]
  const wasAvoidable = withheld && ladder.canPair(ladder.players, round - 1)
  return [{ fact: 'rematch', pair, round, because: wasAvoidable ? 'own-rule' : 'needed' }]
}

/** Those between two opponents who were not to be had. */
function unavailableFacts(taken: readonly KeizerPlayer[], byes: readonly PlayerId[], absent: number): KeizerFact[] {
  const paired = idsOf(taken).filter((id) => !byes.includes(id))
  return [
    ...(paired.length > 0 ? [{ fact: 'paired-higher', players: paired } as const] : []),
    ...(paired.length < taken.length ? [{ fact: 'has-bye', players: byes } as const] : []),
    ...(absent > 0 ? [{ fact: 'absent-between', count: absent } as const] : []),
  ]
}

function opponentFacts(
  ladder: Ladder,
  { answer }: KeizerField,
  higher: KeizerPlayer,
  lower: KeizerPlayer,
  telling: Telling,
): KeizerFact[] {
  const { withheld, placed } = telling
  const from = ladder.at(higher.id)
  const taken = new Set([
    ...answer.byes,
    ...answer.pairs.filter((pair) => pair.some((id) => ladder.at(id) < from)).flat(),
  ])
  const waiting = ladder.players.slice(from + 1).filter(({ id }) => !taken.has(id))
  const nearer = waiting.slice(0, waiting.indexOf(lower))
  const between = ladder.players.slice(from + 1, ladder.at(lower.id))
  const obstacles = nearer.map((each) => ladder.obstacle(higher, each, ladder.repeatsUpTo))
  const games = obstacles.flatMap((each) =>
    each?.reason === 'already-met' ? { player: each.player, round: each.round } : [],
  )
  const apart = obstacles.flatMap((each) => (each?.reason === 'kept-apart' ? each.player : []))
  return [
    { fact: 'nearest', higher: placed(higher), lower: placed(lower), isNext: nearer.length === 0 },
    ...unavailableFacts(
      between.filter(({ id }) => taken.has(id) && !telling.reseated.includes(id)),
      answer.byes,
      lower.place - higher.place - 1 - between.length,
    ),
    ...(games.length > 0 ? [{ fact: 'already-met', higher: higher.id, games } as const] : []),
    ...(apart.length > 0 ? [{ fact: 'kept-apart', players: apart } as const] : []),
    ...passedOverFacts(
      ladder,
      nearer.filter((_, at) => !obstacles[at]),
      waiting,
      withheld,
      higher.id,
    ),
    ...rematchFacts(ladder, higher, lower, withheld),
    ...newcomerFacts(ladder, [higher, ...between, lower], telling),
  ]
}

interface SeatOptions {
  /** The round was paired with rules of the organiser that the input leaves out. */
  readonly withheld?: boolean
  readonly newcomers?: readonly PlayerId[]
  /** Those who were moved by hand. Where the engine had seated them may never have been published, so no fact says it. */
  readonly reseated?: readonly PlayerId[]
}

/** The facts of one player's round. */
export function keizerStories(
  field: KeizerField,
  id: PlayerId,
  { withheld = false, newcomers = [], reseated = [] }: SeatOptions = {},
): Story<KeizerFact>[] {
  const ladder = ladders.get(field) ?? new Ladder(field)
  ladders.set(field, ladder)
  const places = placesOnLadder(ladder.players, newcomers)
  const telling: Telling = {
    withheld,
    reseated,
    placed: (each) => ({ id: each.id, place: places.get(each.id) ?? null }),
  }
  const pair = field.answer.pairs.find((each) => each.includes(id))
  if (!pair) return [{ kind: 'bye', facts: byeFacts(ladder, ladder.player(id), telling) }]
  const [white, black] = [ladder.player(pair[0]), ladder.player(pair[1])]
  const [higher, lower] = white.place < black.place ? [white, black] : [black, white]
  const colour: KeizerFact =
    white.whites === black.whites
      ? { fact: 'lower-place', player: white.id, whites: white.whites }
      : { fact: 'fewer-whites', player: white.id, whites: white.whites, others: black.whites }
  return [
    { kind: 'opponent', facts: opponentFacts(ladder, field, higher, lower, telling) },
    { kind: 'colour', facts: [colour] },
  ]
}
