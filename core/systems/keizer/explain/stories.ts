import type { PlayerId } from '../../../model'
import { samePairs } from '../../../tournament/boards'
import { finish } from '../../../work'
import type { Story } from '../../explaining/topics'
import type { KeizerAccount } from '../engine/account'
import type { KeizerPlayer } from '../engine/input'
import { byClaimToBye, keizerAccount } from '../engine/pair'
import type { KeizerField } from './field'
import { placesOnLadder } from './hindsight'
import { PairedLadder } from './paired-ladder'

export interface OnLadder {
  readonly id: PlayerId
  /** On the ladder after the round before; null for a newcomer. */
  readonly place: number | null
}

/** All that the explanation of a player's Keizer round can say, as data. */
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

const ladders = new WeakMap<KeizerField, PairedLadder>()

/** What a page must leave out, and the places that it gives. */
interface Disclosure {
  readonly withheld: boolean
  readonly reseated: readonly PlayerId[]
  readonly placed: (player: KeizerPlayer) => OnLadder
}

function newcomerFacts(ladder: PairedLadder, among: readonly KeizerPlayer[], { placed }: Disclosure): KeizerFact[] {
  return among
    .filter((each) => placed(each).place === null)
    .map(({ id }) => {
      const [after, before] = [ladder.players[ladder.at(id) - 1], ladder.players[ladder.at(id) + 1]]
      return { fact: 'newcomer', player: id, after: after && placed(after), before: before && placed(before) }
    })
}

/**
 * Why players who were ahead in line, and not barred, were `passed` over: without them the others who were `waiting`
 * could not have been paired. If they could, a private rule must have been the cause, and the fact names no player.
 */
function passedOverFacts(
  ladder: PairedLadder,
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

function byeFacts(ladder: PairedLadder, own: KeizerPlayer, disclosure: Disclosure): KeizerFact[] {
  const { withheld, placed } = disclosure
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
    // The player with the bye would otherwise wonder why it did not go to a newcomer.
    ...newcomerFacts(ladder, players, disclosure),
  ]
}

function rematchFacts(
  ladder: PairedLadder,
  higher: KeizerPlayer,
  lower: KeizerPlayer,
  withheld: boolean,
): KeizerFact[] {
  const [round, pair] = [higher.met[lower.id], [higher.id, lower.id]]
  if (!round) return []
  if (round <= ladder.repeatsByGap) return [{ fact: 'rematch', pair, round, because: 'gap' }]
  const wasAvoidable = withheld && ladder.canPair(ladder.players, round - 1)
  return [{ fact: 'rematch', pair, round, because: wasAvoidable ? 'own-rule' : 'needed' }]
}

/** The players between two opponents on the ladder who were already paired, had the bye or were absent. */
function unavailableFacts(taken: readonly KeizerPlayer[], byes: readonly PlayerId[], absent: number): KeizerFact[] {
  const paired = idsOf(taken).filter((id) => !byes.includes(id))
  return [
    ...(paired.length > 0 ? [{ fact: 'paired-higher', players: paired } as const] : []),
    ...(paired.length < taken.length ? [{ fact: 'has-bye', players: byes } as const] : []),
    ...(absent > 0 ? [{ fact: 'absent-between', count: absent } as const] : []),
  ]
}

function opponentFacts(
  ladder: PairedLadder,
  { answer }: KeizerField,
  higher: KeizerPlayer,
  lower: KeizerPlayer,
  disclosure: Disclosure,
): KeizerFact[] {
  const { withheld, placed } = disclosure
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
      between.filter(({ id }) => taken.has(id) && !disclosure.reseated.includes(id)),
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
    ...newcomerFacts(ladder, [higher, ...between, lower], disclosure),
  ]
}

interface StoryOptions {
  /** The round was paired with rules of the organiser that the input leaves out. */
  readonly withheld?: boolean
  readonly newcomers?: readonly PlayerId[]
  /** Those who were moved by hand. No fact tells their first boards, which may never have been published. */
  readonly reseated?: readonly PlayerId[]
}

/** The facts of one player's round. */
export function keizerStories(
  field: KeizerField,
  id: PlayerId,
  { withheld = false, newcomers = [], reseated = [] }: StoryOptions = {},
): Story<KeizerFact>[] {
  const ladder = ladders.get(field) ?? new PairedLadder(field)
  ladders.set(field, ladder)
  const places = placesOnLadder(ladder.players, newcomers)
  const disclosure: Disclosure = {
    withheld,
    reseated,
    placed: (each) => ({ id: each.id, place: places.get(each.id) ?? null }),
  }
  const pair = field.answer.pairs.find((each) => each.includes(id))
  if (!pair) return [{ kind: 'bye', facts: byeFacts(ladder, ladder.player(id), disclosure) }]
  const [white, black] = [ladder.player(pair[0]), ladder.player(pair[1])]
  const [higher, lower] = white.place < black.place ? [white, black] : [black, white]
  const colour: KeizerFact =
    white.whites === black.whites
      ? { fact: 'lower-place', player: white.id, whites: white.whites }
      : { fact: 'fewer-whites', player: white.id, whites: white.whites, others: black.whites }
  return [
    { kind: 'opponent', facts: opponentFacts(ladder, field, higher, lower, disclosure) },
    { kind: 'colour', facts: [colour] },
  ]
}
