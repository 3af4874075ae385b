import { type Colour, opposite } from '../../../model'
import type { TeamSwissInput, TeamToPair } from './input'

export interface Preference {
  readonly colour: Colour
  /** Only Type B knows strong preferences. */
  readonly strong: boolean
}

export interface Entrant extends TeamToPair {
  /** The position in pairing-number order, from 0. */
  readonly order: number
  readonly preference: Preference | null
}

const differenceOf = (colours: readonly Colour[]): number =>
  colours.reduce((sum, colour) => sum + (colour === 'white' ? 1 : -1), 0)

/** C.04.6 (2026) 1.7. Unlike for players, two Blacks in a row give no wish for White while the difference is +1. */
export function preferenceOf(colours: readonly Colour[], input: TeamSwissInput): Preference | null {
  const last = colours.at(-1)
  if (!last || input.colourPreferences === 'none') return null
  const difference = differenceOf(colours)
  const strong = input.colourPreferences === 'type-b'
  const twice = colours.at(-2) === last ? last : null
  if (difference <= -2 || (twice === 'black' && difference <= 0)) return { colour: 'white', strong }
  if (difference >= 2 || (twice === 'white' && difference >= 0)) return { colour: 'black', strong }
  if (input.colourPreferences === 'type-a') return null
  if (difference !== 0) return { colour: difference < 0 ? 'white' : 'black', strong: false }
  return input.round === input.roundCount ? null : { colour: opposite(last), strong: false }
}

/** Each rule of 4.3 gives the first-team's colour, or nothing to pass on to the next. */
type Rule = (first: Entrant, other: Entrant, initialColour: Colour) => Colour | null | undefined

const oppositeOf = (colour: Colour | undefined): Colour | undefined => colour && opposite(colour)

const RULES = {
  '4.3.1': (first, other, initial) => {
    if (first.colours.length + other.colours.length > 0) return null
    return first.place % 2 === 1 ? initial : opposite(initial)
  },
  '4.3.2': ({ preference: own }, { preference: theirs }) =>
    own && theirs ? null : (own?.colour ?? oppositeOf(theirs?.colour)),
  '4.3.3': ({ preference: own }, { preference: theirs }) => (own?.colour === theirs?.colour ? null : own?.colour),
  '4.3.4': ({ preference: own }, { preference: theirs }) => {
    if (own?.strong === theirs?.strong) return null
    return own?.strong ? own.colour : oppositeOf(theirs?.colour)
  },
  '4.3.5': (first, other) => {
    const lead = differenceOf(first.colours) - differenceOf(other.colours)
    if (lead === 0) return null
    return lead < 0 ? 'white' : 'black'
  },
  '4.3.6': (first, other) => {
    const theirs = other.colours.toReversed()
    return oppositeOf(first.colours.toReversed().find((colour, back) => theirs[back] === opposite(colour)))
  },
  '4.3.7': (first) => first.preference?.colour,
  '4.3.8': (first) => oppositeOf(first.colours.at(-1)),
  '4.3.9': (_, other) => other.colours.at(-1),
} satisfies Record<string, Rule>

type ColourRule = keyof typeof RULES

export interface ColouredMatch {
  readonly white: Entrant
  readonly black: Entrant
  readonly colourRule: ColourRule
}

/** C.04.6 Article 4: the first rule that decides gives the colours of board 1. */
export function giveColours(one: Entrant, two: Entrant, initialColour: Colour): ColouredMatch {
  const lead = one.score - two.score || one.secondaryScore - two.secondaryScore || two.order - one.order
  const [first, other] = lead > 0 ? [one, two] : [two, one]
  for (const [colourRule, rule] of Object.entries(RULES) as [ColourRule, Rule][]) {
    const colour = rule(first, other, initialColour)
    if (colour === 'white') return { white: first, black: other, colourRule }
    if (colour === 'black') return { white: other, black: first, colourRule }
  }
  throw new Error('4.3.1, 4.3.8 and 4.3.9 between them cover every pair')
}
