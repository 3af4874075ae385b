import { groupsOf, rememberedPer } from '../maps'
import type { ParticipantId, Player, Tournament } from '../model'
import { caseless } from '../search'
import { isTeamEvent } from '../systems/traits'
import { rosterOf } from '../tournament/teams'
import { playersById } from '../tournament/update'

/** Whom a player plays for. At a school event the club is the school. */
export const AFFILIATIONS = ['federation', 'club'] as const
export type Affiliation = (typeof AFFILIATIONS)[number]

/** A club, a federation or both, in any spelling. */
export type Affiliations = Partial<Record<Affiliation, string>>

/** Equal for `École St. Mary's` and `ECOLE ST MARYS`, but not for the classes `1.2` and `12`. */
export const affiliationKey = (name: string): string =>
  caseless(name)
    .normalize('NFD')
    .replace(/[\u0300-\u036f]/g, '')
    .replace(/[\s\p{P}]+/gu, ' ')
    .replace(/(?<!\d) | (?!\d)/g, '')

/** The names in groups with the same key, from the largest down. */
const largestFirst = (names: readonly string[], keyOf: (name: string) => string): string[][] =>
  groupsOf(names, keyOf).sort((one, other) => other.length - one.length)

/** By key, from the one with the most players down. Each has the spelling that most of its players have. */
function spellingsOf(players: readonly Player[], kind: Affiliation): Map<string, string> {
  const typed = players.map((player) => player[kind]).filter(affiliationKey)
  const names = largestFirst(typed, affiliationKey).map((club) => largestFirst(club, String)[0]?.[0] ?? '')
  return new Map(names.map((name) => [affiliationKey(name), name]))
}

const spellings = rememberedPer((players: readonly Player[]) => ({
  club: spellingsOf(players, 'club'),
  federation: spellingsOf(players, 'federation'),
}))

/** The one spelling of a club or a federation in this tournament. Undefined if nobody plays for it. */
export const knownAs = ({ players }: Tournament, kind: Affiliation, name: string): string | undefined =>
  spellings(players)[kind].get(affiliationKey(name))

/** The first of these for which nobody plays. */
export const unknownAmong = (tournament: Tournament, asked: Affiliations): Affiliation | undefined =>
  AFFILIATIONS.find((kind) => asked[kind] !== undefined && !knownAs(tournament, kind, asked[kind]))

/** Having no club sets a player apart from those who have one. A federation that is missing was merely not typed. */
const tellsApart = (kind: Affiliation, names: readonly string[]): boolean =>
  new Set(kind === 'club' ? names : names.filter(Boolean)).size > 1

/** What a filter offers, from the one with the most players down. Empty if it would tell nobody apart. */
export function affiliationsOffered(tournament: Tournament, kind: Affiliation): string[] {
  const keys = tournament.players.map((player) => affiliationKey(player[kind]))
  return tellsApart(kind, keys) ? [...spellings(tournament.players)[kind].values()] : []
}

/** Which rows of a ranking a table has, and what it says of whom they play for. Their places stay the overall ones. */
export interface TableFilter {
  /** As in "Rook Club · NED". Empty for everyone. */
  readonly name: string
  /** Those that tell its rows apart. */
  readonly shown: readonly Affiliation[]
  /** Takes players and teams. A team passes with any one of its players. */
  has(row: { readonly id: ParticipantId }): boolean
  /** A team's is the one on which its players agree, unless the team's own name begins with it. */
  nameOf(id: ParticipantId, kind: Affiliation): string
}

export function tableFilter(tournament: Tournament, asked: Affiliations = {}): TableFilter {
  const { players, teams, settings } = tournament
  const byId = playersById(tournament)
  const wanted = AFFILIATIONS.filter((kind) => asked[kind] !== undefined)
  const usual = (kind: Affiliation, name = ''): string => knownAs(tournament, kind, name) ?? ''
  const passes = (player: Player): boolean =>
    wanted.every((kind) => usual(kind, player[kind]) === knownAs(tournament, kind, asked[kind] ?? ''))
  const rows = new Map<ParticipantId, Affiliations>(players.filter(passes).map((player) => [player.id, player]))
  for (const team of teams) {
    const roster = rosterOf(team, byId)
    const agreed = (kind: Affiliation): string => {
      const [name = '', other] = new Set(roster.map((player) => usual(kind, player[kind])).filter(Boolean))
      return other || affiliationKey(team.name).startsWith(affiliationKey(name)) ? '' : name
    }
    if (roster.some(passes)) rows.set(team.id, { club: agreed('club'), federation: agreed('federation') })
  }
  const has: TableFilter['has'] = ({ id }) => wanted.length === 0 || rows.has(id)
  const nameOf: TableFilter['nameOf'] = (id, kind) => usual(kind, rows.get(id)?.[kind])
  const entrants = [...(isTeamEvent(settings) ? teams : players)].filter(has)
  const namesOf = (kind: Affiliation): string[] => entrants.map(({ id }) => nameOf(id, kind))
  return {
    name: wanted.map((kind) => usual(kind, asked[kind])).join(' · '),
    shown: AFFILIATIONS.filter((kind) => !wanted.includes(kind) && tellsApart(kind, namesOf(kind))),
    has,
    nameOf,
  }
}

/** Of several tables, one for each category, a filter drops those in which it leaves nobody, unless that is all. */
export function tablesPassing<Table extends { readonly rows: readonly { readonly id: ParticipantId }[] }>(
  tables: readonly Table[],
  filter: TableFilter,
): Table[] {
  const peopled = tables.filter(({ rows }) => !filter.name || rows.some(filter.has))
  return peopled.length > 0 ? peopled : tables.slice(0, 1)
}
