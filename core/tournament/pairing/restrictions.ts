import type { KeptApart, Player, PlayerId, RoundRange, Tournament } from '../../model'
import type { ApartGroup } from '../../pairing/system'
import { caseless } from '../../search'
import { isRoundRobin } from '../systems'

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

/** A Swiss obeys rules and wishes, Keizer only rules, and a round robin neither. */
export function apartInRound({ settings, players }: Tournament, round: number): ApartGroup[] {
  if (isRoundRobin(settings)) return []
  return settings.restrictions.flatMap(({ who, rounds, strength }) => {
    const [from, to] = boundsOf(rounds, settings.roundCount)
    if (round < from || round > to || (settings.system === 'keizer' && strength !== 'rule')) return []
    return groupsOf(who, players).map((group) => ({ players: group, strength }))
  })
}
