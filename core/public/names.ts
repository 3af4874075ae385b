import { groupsOf, remembered, rememberedPer } from '../maps'
import type { Player, PlayerId, Tournament } from '../model'
import { foldName } from '../search'
import { byEntry } from '../tournament/initial-order'
import { isIdeographic, isParticle, lettersOf, nameParts } from './name-parts'

/** Nothing for a surname such as 王 or 김, whose first sign is all of it. */
function initialOf(surname: readonly string[]): string {
  const word = surname.find((each) => !isParticle(each)) ?? surname[0] ?? ''
  const [letter] = lettersOf(word)
  return letter && !isIdeographic(word) ? `${letter.toUpperCase()}.` : ''
}

/** "Keller, Mia" is "Mia K." A single word may be a surname, so only its initial is left. */
export function shortName(name: string, surnameFirst = false): string {
  const { given, surname } = nameParts(name, surnameFirst)
  const surnames = new Set(surname.flatMap((word) => foldName(word).split(' ')))
  const isSurnameToo = (word: string): boolean => lettersOf(word).length > 1 && surnames.has(foldName(word))
  return [...given.filter((word) => !isSurnameToo(word)), initialOf(surname)].join(' ').trim() || '?'
}

/** That of the player's id, which tells nothing new and, unlike a pairing number, never changes. */
export const anonymousNumber = ({ id }: Pick<Player, 'id'>): number => Number(id.slice(1))

type Named = Pick<Tournament, 'players' | 'publishing'>

interface ShortNames {
  readonly all: ReadonlyMap<PlayerId, string>
  readonly numbered: ReadonlyMap<PlayerId, string>
}

/** An edit of one player leaves the others the same objects, whose names need not be read again. */
const readingOf = rememberedPer(({ name }: Player) => ({
  surnameAt: nameParts(name, false).surnameAt,
  short: remembered((surnameFirst: boolean) => shortName(name, surnameFirst)),
}))

/** A list is mostly typed one way round, so the names that can be told speak for the rest. One alone may be a slip. */
const leadsWithSurnames = rememberedPer((players: readonly Player[]): boolean => {
  const places = players.map((player) => readingOf(player).surnameAt)
  const count = (place: (typeof places)[number]): number => places.filter((each) => each === place).length
  return count('start') > Math.max(1, count('end'))
})

export const readsSurnameFirst = (players: readonly Player[], chosen: boolean | null): boolean =>
  chosen ?? leadsWithSurnames(players)

/** Those who share a short name are numbered in order of entry, since more letters would spell out the surname. */
const shortNamesBy = rememberedPer((players: readonly Player[]) =>
  remembered((surnameFirst: boolean): ShortNames => {
    const shown = players.filter(({ hidden }) => !hidden).sort(byEntry)
    const names = shown.map((player) => [player.id, readingOf(player).short(surnameFirst)] as const)
    const numbered = groupsOf(names, ([, name]) => foldName(name))
      .filter((alike) => alike.length > 1)
      .flatMap((alike) => alike.map(([id, name], at) => [id, `${name} (${at + 1})`] as const))
    return { all: new Map([...names, ...numbered]), numbered: new Map(numbered) }
  }),
)

const NONE: ShortNames = { all: new Map(), numbered: new Map() }

const shortNamesOf = ({ players, publishing }: Named): ShortNames =>
  publishing.names === 'initial' ? shortNamesBy(players)(readsSurnameFirst(players, publishing.surnameFirst)) : NONE

/** Such as "Mia K. (2)". */
export const numberedNamesOf = (tournament: Named): ReadonlyMap<PlayerId, string> => shortNamesOf(tournament).numbered

/** What spectators read for each player. `inLanguage` puts a word before the number of one who is hidden. */
export function publicNamesOf(tournament: Named): Map<PlayerId, string> {
  const short = shortNamesOf(tournament).all
  const nameOf = (player: Player): string =>
    player.hidden ? `#${anonymousNumber(player)}` : (short.get(player.id) ?? player.name)
  return new Map(tournament.players.map((player) => [player.id, nameOf(player)]))
}
