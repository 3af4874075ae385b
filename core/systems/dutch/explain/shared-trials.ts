import { rememberedPer } from '../../../maps'
import type { Graph } from '../../../matching'
import type { ByeWish, PlayerId } from '../../../model'
import type { Points } from '../../../model/points'
import type { Work } from '../../../work'
import { allowedPairs } from '../engine/absolute'
import { Completion } from '../engine/completion'
import type { DutchInput } from '../engine/input'
import { type DutchPlayer, idsOf, rankedPlayers } from '../engine/players'
import { Below } from './below'
import { obstacleToBye } from './obstacles'
import { OneLeftOut } from './one-left-out'
import type { PairedBracket, Study } from './study'
import { type Paired, pairRest, restOf, SET_UP_STEPS, type Trial, trialOf } from './trial'
import { leftOver } from './verdict'

/**
 * Gives the trial for one candidate of a question, from work that is done once for many. Null if there is no such
 * pairing, and undefined where the shortcut cannot tell, so that the round must be paired again.
 */
export type SharedTrial = (candidate: DutchPlayer) => Work<Trial | null | undefined>

/** For fewer candidates on one score, pairing again for each is as quick. */
const WORTH_SHARING = 4

/** For a question on which every candidate leaves the round without a pairing. */
function* noTrial(): Work<null> {
  yield 1
  return null
}

const allowedIn = rememberedPer(({ input, players }: Study): Graph => allowedPairs(input, players, {}))

function withByeWishes(study: Study, wishOf: (player: DutchPlayer) => ByeWish | null): DutchInput {
  const byeWishes: Partial<Record<PlayerId, ByeWish>> = {}
  for (const player of study.players) {
    const wish = wishOf(player)
    if (wish) byeWishes[player.id] = wish
  }
  return { ...study.input, byeWishes }
}

interface BestBye {
  /** In this input, nobody with a lesser claim can get the bye. */
  readonly input: DutchInput
  /** The one who gets it, if no other has as good a claim. */
  readonly taker?: DutchPlayer | undefined
}

/**
 * The best claim to the bye that can be met from this bracket down while `floater` stays in it. C5 goes before all that
 * a bracket is judged on, so a bracket that was paired by itself stands only if it leaves room for such a bye.
 * Null if the round cannot be completed at all.
 */
function bestBye(study: Study, { mdps, score }: PairedBracket, floater: DutchPlayer): BestBye | null {
  const { input, downfloaters } = restOf(study.input, mdps, score)
  const players = rankedPlayers(input)
  const condition = { downfloaters, stays: [{ player: floater.id, on: score }] }
  const graph = allowedPairs(input, players, condition)
  if (!Completion.of(players, graph, condition)) return null
  if (!study.bye) return { input: study.input }
  const takers = players.filter(({ rank }) => graph.joins(rank, players.length))
  const ids = new Set(idsOf(takers))
  return {
    input: withByeWishes(study, ({ id, byeWish }) => (ids.has(id) ? byeWish : 'never')),
    taker: takers.length === 1 ? study.player(takers[0]!.id) : undefined,
  }
}

/**
 * Whether no other downfloaters could do better on C8. The `fixed` one floats in every pairing of the bracket, as does a
 * sure `taker` of the bye. If there are others, the next bracket must pair them all, and leave at most one of its own.
 */
function isBestForNext(
  trial: Pick<Trial, 'opponentOf'>,
  downfloaters: readonly DutchPlayer[],
  next: readonly DutchPlayer[],
  fixed: DutchPlayer,
  taker: DutchPlayer | undefined,
): boolean {
  const playing = downfloaters.filter((player) => player !== taker)
  if (playing.every((player) => player === fixed)) return true
  const { score } = next[0]!
  const leftInNext = leftOver(trial, next, score).filter((player) => player !== taker)
  return leftOver(trial, playing, score).length === 0 && leftInNext.length <= 1
}

/** Each candidate floats out of the bracket, and `floater` stays in it. Undefined if nothing is worth sharing. */
export function sharedFloats(
  study: Study,
  bracket: PairedBracket,
  floater: DutchPlayer,
  candidates: readonly DutchPlayer[],
): SharedTrial | undefined {
  const residents = candidates.filter(({ score }) => score === bracket.score)
  if (residents.length < WORTH_SHARING) return undefined
  const bye = bestBye(study, bracket, floater)
  if (!bye) return noTrial
  const { input, taker } = bye
  // Where the other real downfloaters fail this test, nearly all trials do too, and would only add to the work.
  const others = bracket.downfloaters.filter((player) => player !== floater)
  if (!isBestForNext(study, others, bracket.next, floater, taker)) return undefined
  const own = new OneLeftOut(allowedIn(study), bracket, residents, { stays: floater, floats: taker })
  const below = new Below(study, input, bracket.next[0]!.score)
  return function* (candidate) {
    if (candidate.score !== bracket.score) return undefined
    const here = yield* own.without(candidate)
    const lower = here && (yield* below.after(candidate, here.downfloaters))
    if (!here || !lower) return undefined
    const trial = trialOf(study, here.pairs.concat(lower.pairs), lower.bye)
    return isBestForNext(trial, here.downfloaters, bracket.next, candidate, taker) ? trial : undefined
  }
}

/** The brackets from `start` to just above `score`, paired so that one of the `takers` can get the bye. */
function* pairAbove(
  study: Study,
  start: PairedBracket,
  score: Points,
  takers: readonly DutchPlayer[],
): Work<Paired | null> {
  const chosen = new Set(takers)
  const rest = restOf(
    withByeWishes(study, (player) => (chosen.has(player) ? 'must' : 'never')),
    start.mdps,
    start.score,
  )
  const until = (paired: Points): boolean => study.bracketOn(paired).next[0]?.score === score
  yield SET_UP_STEPS * study.players.length
  return yield* pairRest(study, rest, { until })
}

/** The bye goes to each of the `takers`, who are all on the bracket's score. */
function* byesIn(
  study: Study,
  start: PairedBracket,
  real: PairedBracket,
  takers: readonly DutchPlayer[],
): Work<SharedTrial> {
  const { score, next } = real
  const isFirst = score >= start.score
  const above = isFirst ? { pairs: [], left: real.mdps } : yield* pairAbove(study, start, score, takers)
  if (!above) return noTrial
  const own = new OneLeftOut(allowedIn(study), { ...real, mdps: above.left }, takers)
  const known = new Map<string, Paired | null>()
  function* below(mdps: readonly DutchPlayer[]): Work<Paired | null> {
    if (!next[0]) return { pairs: [], left: [] }
    const key = idsOf(mdps).join()
    if (!known.has(key)) {
      known.set(key, yield* pairRest(study, restOf(study.input, mdps, next[0].score), {}))
      yield SET_UP_STEPS * study.players.length
    }
    return known.get(key) ?? null
  }
  return function* (taker) {
    const here = yield* own.without(taker)
    if (!here) return isFirst && next.length === 0 ? null : undefined
    const lower = yield* below(here.downfloaters.filter((player) => player !== taker))
    if (!lower) return undefined
    const trial = trialOf(study, above.pairs.concat(here.pairs, lower.pairs), taker)
    // The bracket above was paired for the fewest and lowest downfloaters of this one (C8).
    const suitsAbove = isFirst || (here.downfloaters.length <= 2 && here.downfloaters[0]!.score === score)
    return suitsAbove && isBestForNext(trial, here.downfloaters, next, taker, taker) ? trial : undefined
  }
}

/** Each candidate gets the bye instead of `taker`. */
export function sharedByes(study: Study, taker: DutchPlayer, candidates: readonly DutchPlayer[]): SharedTrial {
  const byScore = new Map<Points, SharedTrial | null>()
  function* prepare(score: Points): Work<SharedTrial | null> {
    const takers = candidates.filter((player) => player.score === score && !obstacleToBye(study.input, player))
    if (takers.length < WORTH_SHARING) return null
    return yield* byesIn(study, study.bracketOn(taker.score), study.bracketOn(score), takers)
  }
  return function* (candidate) {
    if (!byScore.has(candidate.score)) byScore.set(candidate.score, yield* prepare(candidate.score))
    const shared = byScore.get(candidate.score)
    return shared ? yield* shared(candidate) : undefined
  }
}
