import { groupsOf } from '../maps'
import type { Player, PlayerId, Publishing, Tournament } from '../model'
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

/** Those who share a short name are numbered in order of entry, since more letters would spell out the surname. */
function shortNames(players: readonly Player[], { surnameFirst }: Publishing): [PlayerId, string][] {
  const named = players.toSorted(byEntry).map(({ id, name }) => ({ id, name: shortName(name, surnameFirst) }))
  return groupsOf(named, ({ name }) => foldName(name)).flatMap((alike) =>
    alike.map(({ id, name }, at): [PlayerId, string] => [id, alike.length > 1 ? `${name} (${at + 1})` : name]),
  )
}

/** What spectators read for each player. `inLanguage` puts a word before the number of one who is hidden. */
export function publicNamesOf({
  players,
  publishing,
}: Pick<Tournament, 'players' | 'publishing'>): Map<PlayerId, string> {
  const shown = players.filter(({ hidden }) => !hidden)
  return new Map([
    ...players.map((player) => [player.id, player.hidden ? `#${anonymousNumber(player)}` : player.name] as const),
    ...(publishing.names === 'initial' ? shortNames(shown, publishing) : []),
  ])
}
