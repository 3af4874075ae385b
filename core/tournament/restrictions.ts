import type { KeptApart, Player, PlayerId, RestrictionStrength, RoundRange, Tournament } from '../model'
import { caseless } from '../search'

/** The first and last round that a range covers. */
export function boundsOf(range: RoundRange, roundCount: number): [from: number, to: number] {
  switch (range.kind) {
    case 'all':
      return [1, roundCount]
    case 'first':
      return [1, range.count]
    case 'last':
      return [Math.max(1, roundCount - range.count + 1), roundCount]
    case 'range':
      return [range.from, range.to]
  }
}

/** Membership is read from the players as they are now, so it covers late entrants. */
export function groupsOf(who: KeptApart, players: readonly Player[]): (readonly PlayerId[])[] {
  if (who.kind === 'players') return [who.players]
  const only = new Set(who.only.map(caseless))
  const groups = new Map<string, PlayerId[]>()
  for (const player of players) {
    const name = caseless(player[who.kind])
    if (name === '' || (only.size > 0 && !only.has(name))) continue
    const group = groups.get(name) ?? []
    group.push(player.id)
    groups.set(name, group)
  }
  return [...groups.values()].filter((group) => group.length > 1)
}

/** No two of these players should meet. */
export interface ApartGroup {
  readonly players: readonly PlayerId[]
  readonly strength: RestrictionStrength
}

/** The rules and wishes that cover a round. */
export function apartInRound({ settings, players }: Tournament, round: number): ApartGroup[] {
  return settings.restrictions.flatMap(({ who, rounds, strength }) => {
    const [from, to] = boundsOf(rounds, settings.roundCount)
    if (round < from || round > to) return []
    return groupsOf(who, players).map((group) => ({ players: group, strength }))
  })
}

/** Only the rules: those who must not meet. */
export const rulesInRound = (tournament: Tournament, round: number): ApartGroup[] =>
  apartInRound(tournament, round).filter(({ strength }) => strength === 'rule')
