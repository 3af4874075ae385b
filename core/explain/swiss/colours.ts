import { allocateColours } from '../../pairing/dutch/colours'
import type { DutchInput } from '../../pairing/dutch/input'
import type { DutchPlayer } from '../../pairing/dutch/players'
import { type Colour, opposite } from '../../tournament/model'
import type { Reason } from '../rules'
import type { Voice } from '../voice'
import type { Study } from './study'

/** One earlier round of a player. Only a played game gives a colour (C.04.2 3.4). */
export interface Chip {
  readonly round: number
  readonly colour: Colour | null
}

const COLOURS: Partial<Record<string, Colour>> = { w: 'white', b: 'black' }

export const chipsOf = (input: DutchInput, { index }: DutchPlayer): Chip[] =>
  (input.histories[index] ?? '').split('').map((letter, at) => ({ round: at + 1, colour: COLOURS[letter] ?? null }))

const played = (chips: readonly Chip[]): Chip[] => chips.filter(({ colour }) => colour !== null)

/** The history as the rule reads it, unplayed rounds first; null when that is how it went. */
export function countsAs(chips: readonly Chip[]): Chip[] | null {
  const read = [...chips.filter(({ colour }) => colour === null), ...played(chips)]
  return read.some((chip, at) => chip !== chips[at]) ? read : null
}

/** The unplayed rounds that must be stepped over to see the last `games` games. */
function skippedWithin(chips: readonly Chip[], games: number): number[] {
  const since = played(chips).at(-games)?.round ?? Infinity
  return chips.filter(({ round, colour }) => colour === null && round > since).map(({ round }) => round)
}

export type DueBecause = 'alternation' | 'one-more' | 'two-running' | 'two-more'

function dueBecause({ preference, colourDifference }: DutchPlayer): DueBecause {
  if (preference?.strength !== 'absolute') return preference?.strength === 'strong' ? 'one-more' : 'alternation'
  return Math.abs(colourDifference) > 1 ? 'two-more' : 'two-running'
}

/** The skipped rounds on which the colour due depends. A balance of colours depends on none. */
export function skippedRoundsBehindDue(input: DutchInput, player: DutchPlayer): number[] {
  const because = dueBecause(player)
  if (because === 'one-more' || because === 'two-more') return []
  return skippedWithin(chipsOf(input, player), because === 'alternation' ? 1 : 2)
}

function dueOf({ text, name }: Voice, player: DutchPlayer): Reason {
  const { id, preference } = player
  const sentence = preference ? text.due[dueBecause(player)](name(id), preference.colour) : text.noGameYet(name(id))
  return { text: sentence, rule: 'preference' }
}

export function skippedReasons({ input }: Study, { text, name }: Voice, players: readonly DutchPlayer[]): Reason[] {
  return players.flatMap((player) => {
    const rounds = skippedRoundsBehindDue(input, player)
    return rounds.length > 0 ? { text: text.skipped(name(player.id), rounds), rule: 'unplayed' as const } : []
  })
}

/** 5.2.3: the rounds of the latest two games, counted back together, in which the colours differed. */
function lastDifference(input: DutchInput, one: DutchPlayer, other: DutchPlayer): [number, number] {
  const [own, others] = [played(chipsOf(input, one)).reverse(), played(chipsOf(input, other)).reverse()]
  const back = own.findIndex(({ colour }, at) => colour !== others[at]?.colour)
  return [own[back]?.round ?? 0, others[back]?.round ?? 0]
}

/** The rule of Article 5 that gave a pair its colours. */
export function allocationReasons(
  study: Study,
  { text, name }: Voice,
  higher: DutchPlayer,
  lower: DutchPlayer,
): Reason[] {
  const { colour, rule } = allocateColours(higher, lower, study.input.initialColour)
  const wanted = higher.preference?.colour ?? colour
  const [winner, loser] = colour === wanted ? [higher, lower] : [lower, higher]
  const clash = { winner: name(winner.id), loser: name(loser.id), colour: wanted }
  const sentences = {
    '5.2.1': () => {
      if (higher.preference && lower.preference) return text.bothGetDue
      return higher.preference
        ? text.onlyOneDue(name(higher.id), colour)
        : text.onlyOneDue(name(lower.id), opposite(colour))
    },
    '5.2.2': () => text.strongerClaim(clash),
    '5.2.3': () => text.lastDifference(clash, ...lastDifference(study.input, winner, loser)),
    '5.2.4': () => text.higherRanked(clash),
    '5.2.5': () => text.byLot(name(higher.id), higher.place, study.input.initialColour, colour),
  }
  const isFollowed = study.colourOf(higher) === colour
  return [...(isFollowed ? [] : [{ text: text.coloursNotByRule }]), { text: sentences[rule](), rule }]
}

/** What each of the two was due, and which rule then decided. */
export function colourReasons(study: Study, voice: Voice, player: DutchPlayer, opponent: DutchPlayer): Reason[] {
  const [higher, lower] = player.rank < opponent.rank ? [player, opponent] : [opponent, player]
  const both = player.preference || opponent.preference ? [player, opponent] : []
  return [
    ...allocationReasons(study, voice, higher, lower),
    ...both.flatMap((each) => [dueOf(voice, each), ...skippedReasons(study, voice, [each])]),
  ]
}
