import type { Category, ParticipantId, Tournament } from '../model'
import { isTeamEvent } from '../systems/traits'
import { categoriesOf } from '../tournament/categories'
import { followingLadder } from './keizer/standings'
import { keizerTable } from './keizer/table'
import { type Contest, contestAfter } from './scores/contest'
import { latestStandingsRound } from './scores/latest-round'
import type { Participant } from './scores/participant'
import { tableOf } from './table'
import type { Standings, StandingsOptions } from './types'

function roundAskedFor(tournament: Tournament, { afterRound }: StandingsOptions): number {
  if (afterRound === undefined || !Number.isInteger(afterRound)) return latestStandingsRound(tournament)
  return Math.max(0, Math.min(afterRound, tournament.rounds.length))
}

/** Everyone who had entered by the time the next round was paired, if there is a next round. By pairing number. */
function entrants({ players, teams, settings }: Tournament, contest: Contest): Participant[] {
  const rounds = contest.table.afterRound
  const lastToJoin = rounds === 0 || rounds < settings.roundCount ? rounds + 1 : rounds
  const later = [...players, ...teams].filter(({ firstRound }) => firstRound > lastToJoin)
  const notYet = new Set<ParticipantId>(later.map(({ id }) => id))
  const numberOf = ({ pairingNumber }: Participant): number => pairingNumber ?? Number.MAX_SAFE_INTEGER
  return [...contest.participants.values()]
    .filter(({ id }) => !notYet.has(id))
    .sort((a, b) => numberOf(a) - numberOf(b) || (b.rating ?? 0) - (a.rating ?? 0))
}

function filtered(tournament: Tournament, contest: Contest, category: Category | null): Standings {
  const { settings, players } = tournament
  const members = entrants(tournament, contest)
  if (!category) return tableOf(contest, settings, { members, category, listed: () => true })
  const inCategory = players.filter((player) => categoriesOf(player, settings).includes(category))
  const ids = new Set<ParticipantId>(inCategory.map(({ id }) => id))
  return tableOf(contest, settings, { members, category, listed: (id) => ids.has(id) })
}

/** A category that was paired on its own is a tournament to itself. Null stands for those in none. */
function section(tournament: Tournament, contest: Contest, category: Category | null): Standings {
  const members = entrants(tournament, contest).filter(({ id }) => contest.sections.get(id) === category?.id)
  return tableOf(contest, tournament.settings, { members, category, listed: () => true })
}

/** A ladder is one list, whatever the categories. */
function ladder(tournament: Tournament, contest: Contest): Standings {
  const everyone = { members: [...contest.participants.values()], category: null, listed: () => true }
  return followingLadder(
    tableOf(contest, tournament.settings, everyone),
    keizerTable(tournament, contest.table.afterRound),
  )
}

function ranked(tournament: Tournament, contest: Contest, category: Category | null, apart: boolean): Standings[] {
  if (tournament.settings.system === 'keizer') return [ladder(tournament, contest)]
  const categories = category ? [category] : [...tournament.settings.categories, null]
  const sections = apart ? categories.map((each) => section(tournament, contest, each)) : []
  const filled = sections.filter((table) => category || table.rows.length > 0)
  return filled.length > 0 ? filled : [filtered(tournament, contest, category)]
}

function categoryAskedFor({ settings }: Tournament, { category }: StandingsOptions): Category | null {
  return isTeamEvent(settings) ? null : (settings.categories.find(({ id }) => id === category) ?? null)
}

/** A tournament never changes, so what was worked out for one holds for as long as anyone keeps it. */
const known = new WeakMap<Tournament, Map<string, Standings[]>>()

/** Few enough that browsing the rounds of a large event does not fill the memory. */
const KEPT_PER_TOURNAMENT = 4

function tables(tournament: Tournament, options: StandingsOptions, apart: boolean): Standings[] {
  const afterRound = roundAskedFor(tournament, options)
  const category = categoryAskedFor(tournament, options)
  const key = `${afterRound} ${category?.id} ${apart}`
  const kept = known.get(tournament) ?? new Map<string, Standings[]>()
  const earlier = kept.get(key)
  if (earlier) return earlier

  const result = ranked(tournament, contestAfter(tournament, afterRound), category, apart)
  if (kept.size >= KEPT_PER_TOURNAMENT) kept.clear()
  known.set(tournament, kept.set(key, result))
  return result
}

const isPairedApart = ({ settings }: Tournament): boolean => settings.pairByCategory && !isTeamEvent(settings)

/** One table per category when categories are paired apart; otherwise the one table. */
export const standingsTables = (tournament: Tournament, options: StandingsOptions = {}): Standings[] =>
  tables(tournament, options, isPairedApart(tournament))

/** The players, or the teams of a team event, in order after a round. */
export function standings(tournament: Tournament, options: StandingsOptions = {}): Standings {
  const apart = isPairedApart(tournament) && categoryAskedFor(tournament, options) !== null
  return tables(tournament, options, apart)[0] as Standings
}
