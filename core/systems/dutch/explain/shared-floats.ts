import type { Work } from '../../../work'
import { allowedPairs } from '../engine/absolute'
import { compareValues } from '../engine/account'
import { Completion } from '../engine/completion'
import { type DutchPlayer, rankedPlayers } from '../engine/players'
import { Below, type Known, NOTHING_KNOWN } from './below'
import { allowedIn, groupsWithBoth } from './obstacles'
import { OneLeftOut } from './one-left-out'
import { crowdedSeating, looseSeating, type Surroundings } from './seating'
import { isBestForNext, noTrial, type SharedTrial, WORTH_SHARING } from './shared-trials'
import type { Candidate, PairedBracket, Study } from './study'
import { restOf, type Trial, trialOf } from './trial'
import { outcomeOf } from './verdict'

/** More downfloaters than this are mostly sent down for the sake of the lower brackets. */
const FEW_FLOATERS = 2

/** A group kept apart that has more than this share of the field can decide how many must float. */
const CROWD = 1 / 12

/**
 * The best claim to the bye that can be met from this bracket down while `floater` stays in it. C5 goes before all that
 * a bracket is judged on, so a bracket that was paired by itself stands only if it leaves room for such a bye.
 * Null if the round cannot be completed at all.
 */
function bestBye(
  study: Study,
  { mdps, score }: PairedBracket,
  floater: DutchPlayer,
): Pick<Surroundings, 'takers'> | null {
  const { input, downfloaters } = restOf(study.input, mdps, score)
  const players = rankedPlayers(input)
  const condition = { downfloaters, stays: [{ player: floater.id, on: score }] }
  const graph = allowedPairs(input, players, condition)
  if (!Completion.of(players, graph, condition)) return null
  if (!study.bye) return { takers: null }
  const takers = players.filter(({ rank }) => graph.joins(rank, players.length))
  return { takers: new Set(takers.map(({ id }) => study.player(id))) }
}

/** A search of the bracket for some candidates, and the test that proves one of its results right. */
interface Search {
  readonly own: OneLeftOut
  /** What the lower brackets are likely to run into. */
  readonly known: Known
  proves(trial: Trial, here: Candidate, candidate: DutchPlayer): boolean
}

/** The search that serves a candidate, if there is one. */
type Searches = (candidate: DutchPlayer) => Work<Search | null>

/** For a bracket that leaves over only those whom it cannot pair itself. */
function looseSearches(
  { allowed, stays }: Surroundings,
  bracket: PairedBracket,
  residents: readonly DutchPlayer[],
  taker: DutchPlayer | undefined,
): Searches {
  const search: Search = {
    own: new OneLeftOut(looseSeating(allowed, bracket, { stays, floats: taker }), bracket, residents),
    known: NOTHING_KNOWN,
    proves: (trial, { downfloaters }, candidate) => isBestForNext(trial, downfloaters, bracket.next, candidate, taker),
  }
  return function* ({ score }) {
    yield 1
    return score === bracket.score ? search : null
  }
}

/** A search for each kind of candidate. Any on one score could share it, but unlike players prove little. */
function crowdedSearches(
  { input }: Study,
  surroundings: Surroundings,
  bracket: PairedBracket,
  candidates: readonly DutchPlayer[],
): Searches {
  const crowds = input.apart.flatMap(({ strength, players }, group) =>
    strength === 'rule' && players.length > CROWD * input.ids.length ? [group] : [],
  )
  const crowdsOf = (player: DutchPlayer): number[] =>
    groupsWithBoth(input, player, player).filter((group) => crowds.includes(group))
  const kindOf = (player: DutchPlayer): string => [player.score, ...crowdsOf(player)].join()
  function* prepare(kind: string): Work<Search | null> {
    const alike = candidates.filter((player) => kindOf(player) === kind)
    const found = alike.length < WORTH_SHARING ? null : yield* crowdedSeating(bracket, surroundings, alike)
    if (!found) return null
    const known = { record: true, met: [], groups: crowdsOf(alike[0]!) }
    const proves: Search['proves'] = (trial, here) => {
      const { downfloaters, nextDownfloaters } = outcomeOf(trial, bracket, here)
      const scores = [downfloaters, nextDownfloaters].map((left) => left.map(({ score }) => score))
      return scores.every((list, at) => compareValues(list, found.best[at]!) === 0)
    }
    return { own: new OneLeftOut(found.seating, bracket, alike), known, proves }
  }
  const byKind = new Map<string, Search | null>()
  return function* (candidate) {
    const kind = kindOf(candidate)
    if (!byKind.has(kind)) byKind.set(kind, yield* prepare(kind))
    return byKind.get(kind) ?? null
  }
}

/** Each candidate floats out of the bracket, and `floater` stays in it. Undefined if nothing is worth sharing. */
export function sharedFloats(
  study: Study,
  bracket: PairedBracket,
  floater: DutchPlayer,
  candidates: readonly DutchPlayer[],
): SharedTrial | undefined {
  if (candidates.length < WORTH_SHARING) return undefined
  const bye = bestBye(study, bracket, floater)
  if (!bye) return noTrial
  const { takers } = bye
  const taker = takers?.size === 1 ? [...takers][0] : undefined
  const lower = study.players.slice(bracket.next[0]!.rank)
  const surroundings = { allowed: allowedIn(study), lower, takers, stays: floater }
  // The real round shows which search is likely to be proved right.
  const others = bracket.downfloaters.filter((player) => player !== floater)
  const isLoose = others.length <= FEW_FLOATERS && isBestForNext(study, others, bracket.next, floater, taker)
  const residents = candidates.filter(({ score }) => score === bracket.score)
  const searchFor = isLoose
    ? looseSearches(surroundings, bracket, residents, taker)
    : crowdedSearches(study, surroundings, bracket, candidates)
  const below = new Below(study, surroundings)
  return function* (candidate) {
    const search = yield* searchFor(candidate)
    const here = search && (yield* search.own.without(candidate))
    const rest = here && (yield* below.after(candidate, here.downfloaters, search.known))
    if (!search || !here || !rest) return undefined
    const trial = trialOf(study, here.pairs.concat(rest.pairs), rest.bye)
    return search.proves(trial, here, candidate) ? trial : undefined
  }
}
