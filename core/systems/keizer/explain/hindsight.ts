import type { PlayerId, Tournament } from '../../../model'
import {
  mentionedIn,
  type Note,
  type PostponedGame,
  postponedBefore,
  postponedNotes,
  resultNotes,
} from '../../explaining/notes'
import type { Story } from '../../explaining/topics'
import { type KeizerPlayer, keizerInput } from '../engine/input'
import { keizerLadder } from '../ladder/ladder'
import type { KeizerField } from './field'

/** How today's ladder differs from what the round was paired with. */
export interface KeizerHindsight {
  /** Those who were paired before they had a place on the ladder. */
  readonly newcomers: readonly PlayerId[]
  /** Those whom the ladder has in another place today, with that place; null if it would pair in the same order. */
  readonly moved: readonly { readonly id: PlayerId; readonly place: number }[] | null
  /** Those who were paired on other colours, byes or meetings than they have today. */
  readonly changed: readonly PlayerId[]
  readonly postponed: readonly PostponedGame[]
}

/** `today` has the players on the page whose place after that round has changed since the pairing. */
interface PlacesNote {
  readonly fact: 'places-of-then'
  readonly afterRound: number
  readonly today: readonly { readonly id: PlayerId; readonly place: number }[]
}

export type KeizerNote = Note | PlacesNote

/** The places as they were published. The engine's places also count newcomers, who were not on the ladder yet. */
export function placesOnLadder(
  players: readonly KeizerPlayer[],
  newcomers: readonly PlayerId[],
): ReadonlyMap<PlayerId, number> {
  const places = new Map<PlayerId, number>()
  for (const [at, { id, place }] of players.entries()) {
    const newcomersAbove = at - places.size
    if (!newcomers.includes(id)) places.set(id, place - newcomersAbove)
  }
  return places
}

const recordOf = ({ byes, whites, met }: KeizerPlayer): string => String([byes, whites, Object.entries(met).sort()])

export function keizerHindsight(tournament: Tournament, { input: { round, players } }: KeizerField): KeizerHindsight {
  const ladder = new Map(keizerLadder(tournament, round - 1).rungs.map(({ player, place }) => [player.id, place]))
  const joinedLater = new Set(tournament.players.filter(({ firstRound }) => firstRound >= round).map(({ id }) => id))
  const participants = players.map(({ id }) => id)
  const newcomers = participants.filter((id) => !ladder.has(id) && joinedLater.has(id))
  const today = new Map(
    keizerInput(tournament, { round, participants, apart: [] }).players.map((each) => [each.id, each]),
  )
  const then = placesOnLadder(players, newcomers)
  const moved = [...ladder].flatMap(([id, place]) => (then.has(id) && then.get(id) !== place ? { id, place } : []))
  const isReordered = moved.length > 0 || players.some(({ id, place }) => today.get(id)?.place !== place)
  return {
    newcomers,
    moved: isReordered ? moved : null,
    changed: players.filter((each) => recordOf(each) !== recordOf(today.get(each.id) ?? each)).map(({ id }) => id),
    postponed: postponedBefore(tournament, round),
  }
}

/** Each board depends on those above it, so a change anywhere on the ladder is noted on every page. */
export function keizerNotes(
  { input, answer }: KeizerField,
  { moved, changed, postponed }: KeizerHindsight,
  id: PlayerId,
  stories: readonly Story<unknown>[],
): KeizerNote[] {
  const board = answer.pairs.find((pair) => pair.includes(id))
  const isMentioned = mentionedIn(stories)
  const today = moved?.filter((each) => isMentioned(each.id))
  return [
    ...postponedNotes(postponed, board ?? [], isMentioned),
    ...(today ? [{ fact: 'places-of-then', afterRound: input.round - 1, today } as const] : []),
    ...resultNotes(changed.filter(isMentioned)),
  ]
}
