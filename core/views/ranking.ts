import { rememberedPer } from '../maps'
import type { Category, CategoryId, Tournament } from '../model'
import type { Ranking } from '../standings/ranking'
import { systemOf } from '../systems'
import { hasOption, traitsOf } from '../systems/traits'
import { latestStandingsRound } from './progress'

export interface RankingOptions {
  /** By default the last round that play has reached. */
  readonly afterRound?: number
  readonly category?: CategoryId | null
}

function roundAskedFor(tournament: Tournament, { afterRound }: RankingOptions): number {
  if (afterRound === undefined || !Number.isInteger(afterRound)) return latestStandingsRound(tournament)
  return Math.max(0, Math.min(afterRound, tournament.rounds.length))
}

/** The categories that have a ranking to choose. */
export const rankedCategories = ({ settings }: Tournament): readonly Category[] =>
  traitsOf(settings).ranksByCategory ? settings.categories : []

const categoryAskedFor = (tournament: Tournament, { category }: RankingOptions): Category | null =>
  rankedCategories(tournament).find(({ id }) => id === category) ?? null

const isPairedApart = ({ settings }: Tournament): boolean =>
  settings.pairByCategory && hasOption(settings, 'pairByCategory')

/** Few enough that browsing the rounds of a large event does not fill the memory. */
const KEPT_PER_TOURNAMENT = 4

type Cache<Value> = (tournament: Tournament, key: string, compute: () => Value) => Value

/** A tournament never changes, so a ranking of it holds for as long as anyone keeps the tournament. */
function newCache<Value>(): Cache<Value> {
  const knownOf = rememberedPer<Tournament, Map<string, Value>>(() => new Map())
  return (tournament, key, compute) => {
    const known = knownOf(tournament)
    if (!known.has(key) && known.size >= KEPT_PER_TOURNAMENT) known.clear()
    const value = known.get(key) ?? compute()
    known.set(key, value)
    return value
  }
}

const [keptRanking, keptSections] = [newCache<Ranking>(), newCache<Ranking[]>()]

/** The players, or the teams of a team event, in order after a round. */
export function ranking(tournament: Tournament, options: RankingOptions = {}): Ranking {
  const afterRound = roundAskedFor(tournament, options)
  const category = categoryAskedFor(tournament, options)
  const scope = { afterRound, category, apart: category !== null && isPairedApart(tournament) }
  return keptRanking(tournament, `${afterRound} ${category?.id}`, () =>
    systemOf(tournament.settings).ranking(tournament, scope),
  )
}

/** One ranking per category when categories are paired apart; otherwise the one ranking. */
export function rankings(tournament: Tournament, options: RankingOptions = {}): Ranking[] {
  if (!isPairedApart(tournament) || categoryAskedFor(tournament, options)) return [ranking(tournament, options)]
  const afterRound = roundAskedFor(tournament, options)
  const sections = keptSections(tournament, `${afterRound}`, () =>
    [...rankedCategories(tournament), null]
      .map((category) => systemOf(tournament.settings).ranking(tournament, { afterRound, category, apart: true }))
      .filter(({ placeCount }) => placeCount > 0),
  )
  return sections.length > 0 ? sections : [ranking(tournament, options)]
}
