import type { Restriction } from '../../model'
import type { Refuse } from '../saved/event'
import { cleanText, idOf } from '../saved/players'
import type { Card } from './cards'
import type { SwarFile } from './file'

type Who = Restriction['who']

const EXCLUSION = { none: -1, players: 0, someClubs: 1, someFederations: 2, clubs: 3, federations: 4 } as const

const asPlayers = (groups: readonly (readonly Card[])[]): Who[] =>
  groups
    .filter((group) => group.length > 1)
    .map((group) => ({ kind: 'players', players: group.map(({ number }) => idOf(number)) }))

/** SWAR tells clubs apart by number, and Roundcall by name. Where the two differ, the players themselves are listed. */
function clubmates(cards: readonly Card[], listed: readonly number[] | null): Who[] {
  const countOf = (keyOf: (card: Card) => unknown): number => new Set(cards.map(keyOf)).size
  const clubCount = countOf(({ clubNumber }) => clubNumber)
  const namesAgree =
    cards.every(({ club, clubNumber }) => (club === '') === (clubNumber === 0)) &&
    countOf(({ club }) => club) === clubCount &&
    countOf(({ club, clubNumber }) => `${clubNumber} ${club}`) === clubCount
  const members = cards.filter(({ clubNumber }) => clubNumber !== 0 && (!listed || listed.includes(clubNumber)))
  if (!namesAgree) {
    const numbers = [...new Set(members.map(({ clubNumber }) => clubNumber))]
    return asPlayers(numbers.map((number) => members.filter(({ clubNumber }) => clubNumber === number)))
  }
  if (!listed) return [{ kind: 'club', only: [] }]
  const only = [...new Set(members.map(({ club }) => cleanText(club, 100)))]
  return only.length > 0 ? [{ kind: 'club', only }] : []
}

/** The values are parted by colons: `1,4:12,15` for entry numbers, `618:621` for clubs, `BEL:FRA` for federations. */
export function keptApartIn({ exclusion }: SwarFile, cards: readonly Card[], refuse: Refuse): Who[] {
  const values = exclusion.values
    .split(':')
    .map((value) => cleanText(value))
    .filter((value) => value !== '')
  const numberOf = (text: string): number => Number.parseInt(text, 10)
  switch (exclusion.kind) {
    case EXCLUSION.none:
      return []
    case EXCLUSION.players: {
      const byEntryNumber = new Map(cards.map((card) => [card.entryNumber, card]))
      const groups = values.map((value) => [...new Set(value.split(',').map(numberOf))])
      return asPlayers(groups.map((numbers) => numbers.flatMap((number) => byEntryNumber.get(number) ?? [])))
    }
    case EXCLUSION.someClubs:
      return clubmates(cards, values.map(numberOf))
    case EXCLUSION.someFederations:
      return values.length > 0 ? [{ kind: 'federation', only: values.map((code) => code.toUpperCase()) }] : []
    case EXCLUSION.clubs:
      return clubmates(cards, null)
    case EXCLUSION.federations:
      return [{ kind: 'federation', only: [] }]
    default:
      return refuse({ code: 'saved-value-impossible', path: '[EXCLUSION]' })
  }
}
