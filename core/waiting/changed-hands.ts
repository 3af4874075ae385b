import type { Category, Player, Restriction, Team, Tournament } from '../model'

type Named = Pick<Player | Team | Category | Restriction, 'id' | 'name'>

export const everythingNamed = ({ players, teams, settings }: Tournament): Named[] => [
  ...players,
  ...teams,
  ...settings.categories,
  ...settings.restrictions,
]

const namesFrom = (tournament: Tournament, first: number): Map<string, string> =>
  new Map(
    everythingNamed(tournament)
      .filter(({ id }) => Number(id.slice(1)) >= first)
      .map(({ id, name }) => [id, name]),
  )

/** Whether an id that a desk showed, and that the server had not confirmed, has gone to another entry in `after`. */
export function haveIdsChangedHands(
  { shown, confirmed }: { readonly shown: Tournament; readonly confirmed: Tournament },
  after: Tournament,
): boolean {
  if (shown.nextId === confirmed.nextId) return false
  const names = namesFrom(after, confirmed.nextId)
  return [...namesFrom(shown, confirmed.nextId)].some(
    ([id, name]) => Number(id.slice(1)) < after.nextId && names.get(id) !== name,
  )
}
