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

/** A tournament never changes, so a ranking of it holds for as long as anyone keeps the tournament. */
const keptOf = rememberedPer<Tournament, Map<string, Ranking[]>>(() => new Map())

/** Few enough that browsing the rounds of a large event does not fill the memory. */
const KEPT_PER_TOURNAMENT = 4

function kept(tournament: Tournament, key: string, rank: () => Ranking[]): Ranking[] {
  const known = keptOf(tournament)
  const earlier = known.get(key)
  if (earlier) return earlier
  if (known.size >= KEPT_PER_TOURNAMENT) known.clear()
  const fresh = rank()
  known.set(key, fresh)
  return fresh
}

/** The players, or the teams of a team event, in order after a round. */
export function ranking(tournament: Tournament, options: RankingOptions = {}): Ranking {
  const afterRound = roundAskedFor(tournament, options)
  const category = categoryAskedFor(tournament, options)
  const scope = { afterRound, category, apart: category !== null && isPairedApart(tournament) }
  const rank = (): Ranking[] => [systemOf(tournament.settings).ranking(tournament, scope)]
  return kept(tournament, `${afterRound} ${category?.id}`, rank)[0] as Ranking
}

/** One ranking per category when categories are paired apart; otherwise the one ranking. */
export function rankings(tournament: Tournament, options: RankingOptions = {}): Ranking[] {
  if (!isPairedApart(tournament) || categoryAskedFor(tournament, options)) return [ranking(tournament, options)]
  const afterRound = roundAskedFor(tournament, options)
  const sections = kept(tournament, `${afterRound} apart`, () =>
    [...rankedCategories(tournament), null]
      .map((category) => systemOf(tournament.settings).ranking(tournament, { afterRound, category, apart: true }))
      .filter(({ rows }) => rows.length > 0),
  )
  return sections.length > 0 ? sections : [ranking(tournament, options)]
}
