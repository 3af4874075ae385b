import type { Board, Player, Round, Team, Tournament } from '../core/model'

/** The new length of a list, and each item that is not the one that stood at its position. */
export interface ListChanges<Item> {
  readonly length: number
  readonly items: readonly (readonly [position: number, item: Item])[]
}

export interface RoundChanges {
  readonly number: number
  readonly fields: Partial<Omit<Round, 'boards'>>
  readonly boards?: ListChanges<Board>
}

/** What differs between two values of a tournament. The store writes it, and the staff socket sends it. */
export interface Changes {
  readonly fields: Partial<Omit<Tournament, 'players' | 'teams' | 'rounds'>>
  readonly players?: ListChanges<Player>
  readonly teams?: ListChanges<Team>
  readonly rounds?: { readonly length: number; readonly changed: readonly RoundChanges[] }
}

function changedProperties<Value extends object>(before: Value | undefined, after: Value, lists: string[]): object {
  const differs = ([key, value]: [string, unknown]): boolean => before?.[key as keyof Value] !== value
  return Object.fromEntries(
    Object.entries(after).filter((property) => !lists.includes(property[0]) && differs(property)),
  )
}

function changedItems<Item>(before: readonly Item[] = [], after: readonly Item[]): ListChanges<Item> | undefined {
  if (before === after) return undefined
  const items: [number, Item][] = []
  after.forEach((item, position) => {
    if (item !== before[position]) items.push([position, item])
  })
  return items.length === 0 && before.length === after.length ? undefined : { length: after.length, items }
}

/** Compares by identity, so it costs next to nothing for the parts that a command left alone. */
export function changesBetween(before: Tournament | undefined, after: Tournament): Changes {
  const rounds = changedItems(before?.rounds, after.rounds)
  const roundChanges = ([position, round]: readonly [number, Round]): RoundChanges => ({
    number: position + 1,
    fields: changedProperties(before?.rounds[position], round, ['boards']),
    boards: changedItems(before?.rounds[position]?.boards, round.boards),
  })
  return {
    fields: changedProperties(before, after, ['players', 'teams', 'rounds']),
    players: changedItems(before?.players, after.players),
    teams: changedItems(before?.teams, after.teams),
    rounds: rounds && { length: rounds.length, changed: rounds.items.map(roundChanges) },
  }
}

function withItems<Item>(list: readonly Item[] = [], changes: ListChanges<Item> | undefined): readonly Item[] {
  if (!changes) return list
  const changed = list.slice(0, changes.length)
  for (const [position, item] of changes.items) changed[position] = item
  return changed
}

/** The inverse of `changesBetween`, given the same `before`. */
export function withChanges(before: Tournament | undefined, changes: Changes): Tournament {
  const changedRound = ({ number, fields, boards }: RoundChanges): [number, Round] => {
    const round = before?.rounds[number - 1]
    return [number - 1, { ...round, ...fields, boards: withItems(round?.boards, boards) } as Round]
  }
  const rounds = changes.rounds && { length: changes.rounds.length, items: changes.rounds.changed.map(changedRound) }
  return {
    ...before,
    ...changes.fields,
    players: withItems(before?.players, changes.players),
    teams: withItems(before?.teams, changes.teams),
    rounds: withItems(before?.rounds, rounds),
  } as Tournament
}
