import type { Refuse } from '../saved/event'
import { type Entry, RESULT, type SwarFile, type SwarPlayer } from './file'

/** A player with their starting number, and with an entry for every planned round. */
export interface Card extends SwarPlayer {
  readonly number: number
  /** The category that they are paired in. It is the same for everyone unless categories are paired apart. */
  readonly section: number
}

const RESULT_CODES: readonly number[] = Object.values(RESULT)

const blankEntry = (round: number): Entry => ({ round, table: 0, opponent: 0, result: 0, colour: 0, virtualPoints: 0 })

function everyRound({ entries }: SwarPlayer, number: number, roundCount: number, refuse: Refuse): Entry[] {
  const byRound = new Map<number, Entry>()
  for (const entry of entries) {
    const { round, opponent, result } = entry
    const isPlanned = round >= 1 && round <= roundCount
    // A club's list of players, kept to start events from, gives everyone an empty round 0.
    if (!isPlanned && opponent <= 0 && result === RESULT.none) continue
    if (!isPlanned) refuse({ code: 'saved-round-not-planned', round, number })
    if (byRound.has(round)) refuse({ code: 'saved-player-twice', round, number })
    if (!RESULT_CODES.includes(result)) refuse({ code: 'saved-result-unknown', round, number, found: `${result}` })
    byRound.set(round, entry)
  }
  return Array.from({ length: roundCount }, (_, index) => byRound.get(index + 1) ?? blankEntry(index + 1))
}

/** The hundreds are a place in the first list of categories, and the rest one in the second. Old files have units. */
export const categoryPlaces = ({ category }: SwarPlayer): [first: number, second: number] =>
  category < 100 ? [category, 0] : [Math.floor(category / 100), category % 100]

/** By starting number. SWAR seeds a Swiss and fills the Berger table by the ranking, in each section on its own. */
export function cardsOf({ players, event }: SwarFile, refuse: Refuse): Card[] {
  if (new Set(players.map(({ entryNumber }) => entryNumber)).size < players.length) {
    refuse({ code: 'saved-value-impossible', path: 'players.entryNumber' })
  }
  return players
    .map((player) => ({ ...player, section: event.pairsByCategory ? categoryPlaces(player)[0] : 0 }))
    .sort(
      (one, other) => one.section - other.section || one.ranking - other.ranking || one.entryNumber - other.entryNumber,
    )
    .map((player, index) => ({
      ...player,
      number: index + 1,
      entries: everyRound(player, index + 1, event.roundCount, refuse),
    }))
}

export const entryIn = ({ entries }: Card, round: number): Entry => entries[round - 1] as Entry

/** The last round in which any entry passes the test, or 0. */
export const lastRoundWith = (cards: readonly Card[], test: (entry: Entry) => boolean): number =>
  Math.max(0, ...cards.map(({ entries }) => entries.findLastIndex(test) + 1))

export const pairedRoundCount = (cards: readonly Card[]): number => lastRoundWith(cards, ({ opponent }) => opponent > 0)
