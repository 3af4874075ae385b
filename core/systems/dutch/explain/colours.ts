import { opposite } from '../../../model'
import { type PastColour, played } from '../../explaining/past-colours'
import { allocateColours } from '../engine/colours'
import type { DutchInput } from '../engine/input'
import type { DutchPlayer } from '../engine/players'
import type { ColourFact, DueBecause } from './facts'
import { pastColoursOf } from './past-colours'
import type { Study } from './study'

/** The unplayed rounds that must be stepped over to see the last `games` games. */
function skippedWithin(colours: readonly PastColour[], games: number): number[] {
  const since = played(colours).at(-games)?.round ?? Infinity
  return colours.filter(({ round, colour }) => colour === null && round > since).map(({ round }) => round)
}

function dueBecause({ preference, colourDifference }: DutchPlayer): DueBecause {
  if (preference?.strength !== 'absolute') return preference?.strength === 'strong' ? 'one-more' : 'alternation'
  return Math.abs(colourDifference) > 1 ? 'two-more' : 'two-running'
}

/** The unplayed rounds that were skipped to find the colour due. None if it follows from the colour difference. */
export function skippedRoundsBehindDue(input: DutchInput, player: DutchPlayer): number[] {
  const because = dueBecause(player)
  if (because === 'one-more' || because === 'two-more') return []
  return skippedWithin(pastColoursOf(input, player), because === 'alternation' ? 1 : 2)
}

function dueOf(player: DutchPlayer): ColourFact {
  const { id, preference } = player
  if (!preference) return { fact: 'no-game-yet', player: id }
  return { fact: 'due', player: id, colour: preference.colour, because: dueBecause(player) }
}

export function skippedFacts({ input }: Study, players: readonly DutchPlayer[]): ColourFact[] {
  return players.flatMap((player): ColourFact[] => {
    const rounds = skippedRoundsBehindDue(input, player)
    return rounds.length > 0 ? [{ fact: 'skipped', player: player.id, rounds }] : []
  })
}

/** 5.2.3: the rounds of the latest two games, counted back together, in which the colours differed. */
function lastDifference(input: DutchInput, one: DutchPlayer, other: DutchPlayer): [number, number] {
  const [own, others] = [played(pastColoursOf(input, one)).reverse(), played(pastColoursOf(input, other)).reverse()]
  const back = own.findIndex(({ colour }, at) => colour !== others[at]?.colour)
  return [own[back]?.round ?? 0, others[back]?.round ?? 0]
}

function allocationFact(input: DutchInput, higher: DutchPlayer, lower: DutchPlayer): ColourFact {
  const { colour, rule } = allocateColours(higher, lower, input.initialColour)
  const wanted = higher.preference?.colour ?? colour
  const [winner, loser] = colour === wanted ? [higher, lower] : [lower, higher]
  const clash = { winner: winner.id, loser: loser.id, colour: wanted }
  switch (rule) {
    case '5.2.1': {
      const [white, black] = colour === 'white' ? [higher, lower] : [lower, higher]
      if (higher.preference && lower.preference) return { fact: 'both-get-due', white: white.id, black: black.id }
      return higher.preference
        ? { fact: 'only-one-due', player: higher.id, colour }
        : { fact: 'only-one-due', player: lower.id, colour: opposite(colour) }
    }
    case '5.2.2':
      return { fact: 'stronger-claim', ...clash }
    case '5.2.3':
      return { fact: 'last-difference', ...clash, rounds: lastDifference(input, winner, loser) }
    case '5.2.4':
      return { fact: 'higher-ranked', ...clash }
    case '5.2.5':
      return { fact: 'by-lot', player: higher.id, place: higher.place, initial: input.initialColour, colour }
  }
}

/** The rule of Article 5 that gave a pair its colours. */
export function allocationFacts(study: Study, higher: DutchPlayer, lower: DutchPlayer): ColourFact[] {
  const isFollowed = study.colourOf(higher) === allocateColours(higher, lower, study.input.initialColour).colour
  const byRule = allocationFact(study.input, higher, lower)
  return isFollowed ? [byRule] : [{ fact: 'colours-not-by-rule' }, byRule]
}

/** Which rule decided, and what each of the two was due. */
export function colourFacts(study: Study, player: DutchPlayer, opponent: DutchPlayer): ColourFact[] {
  const [higher, lower] = player.rank < opponent.rank ? [player, opponent] : [opponent, player]
  const both = player.preference || opponent.preference ? [player, opponent] : []
  return [
    ...allocationFacts(study, higher, lower),
    ...both.flatMap((each) => [dueOf(each), ...skippedFacts(study, [each])]),
  ]
}
