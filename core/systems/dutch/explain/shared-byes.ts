import type { ByeWish, PlayerId } from '../../../model'
import type { Points } from '../../../model/points'
import type { Work } from '../../../work'
import type { DutchInput } from '../engine/input'
import { type DutchPlayer, idsOf } from '../engine/players'
import { allowedIn, obstacleToBye } from './obstacles'
import { OneLeftOut } from './one-left-out'
import { looseSeating } from './seating'
import { isBestForNext, noTrial, type SharedTrial, WORTH_SHARING } from './shared-trials'
import type { PairedBracket, Study } from './study'
import { type Paired, pairRest, restOf, SET_UP_STEPS, trialOf } from './trial'

function withByeWishes(study: Study, wishOf: (player: DutchPlayer) => ByeWish | null): DutchInput {
  const byeWishes: Partial<Record<PlayerId, ByeWish>> = {}
  for (const player of study.players) {
    const wish = wishOf(player)
    if (wish) byeWishes[player.id] = wish
  }
  return { ...study.input, byeWishes }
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
  const bracket = { ...real, mdps: above.left }
  const own = new OneLeftOut(looseSeating(allowedIn(study), bracket), bracket, takers)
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
