import { type Colour, opposite } from '../../../model'

/** The colours of a player's played games, oldest first, such as `wbw` (C.04.2 3.4). */
export type ColourHistory = string

interface ColourPreference {
  readonly colour: Colour
  readonly strength: 'mild' | 'strong' | 'absolute'
}

export interface ColourRecord {
  readonly colours: ColourHistory
  /** Whites minus Blacks (C.04.3 1.6). */
  readonly colourDifference: number
  /** Null before the first game. */
  readonly preference: ColourPreference | null
}

export type ColourRule = '5.2.1' | '5.2.2' | '5.2.3' | '5.2.4' | '5.2.5'

/** The colour of a pair's higher-ranked player, and the rule that gave it. */
export interface Allocation {
  readonly colour: Colour
  readonly rule: ColourRule
}

const STRENGTH = { mild: 1, strong: 2, absolute: 3 }

const colourAt = (colours: ColourHistory, back: number): Colour =>
  colours[colours.length - back] === 'w' ? 'white' : 'black'

export const endsWithTwo = (colours: ColourHistory, colour: Colour): boolean =>
  colours.length >= 2 && colourAt(colours, 1) === colour && colourAt(colours, 2) === colour

/** C.04.3 1.7. In a history made by hand, a difference beyond ±1 outranks the last two games. */
function preferenceOf(colours: ColourHistory, difference: number): ColourPreference | null {
  if (colours === '') return null
  const levelling = difference > 0 ? 'black' : 'white'
  const last = colourAt(colours, 1)
  if (Math.abs(difference) > 1) return { colour: levelling, strength: 'absolute' }
  if (endsWithTwo(colours, last)) return { colour: opposite(last), strength: 'absolute' }
  if (difference !== 0) return { colour: levelling, strength: 'strong' }
  return { colour: opposite(last), strength: 'mild' }
}

export function colourRecord(colours: ColourHistory): ColourRecord {
  let colourDifference = 0
  for (let game = 0; game < colours.length; game++) colourDifference += colours[game] === 'w' ? 1 : -1
  return { colours, colourDifference, preference: preferenceOf(colours, colourDifference) }
}

/** C.04.3 5.2.1 to 5.2.4. Null when neither has played, which leaves 5.2.5. */
export function allocateByPreference(higher: ColourRecord, lower: ColourRecord): Allocation | null {
  const own = higher.preference
  const other = lower.preference
  if (!own) return other && { colour: opposite(other.colour), rule: '5.2.1' }
  if (!other || own.colour !== other.colour) return { colour: own.colour, rule: '5.2.1' }

  const lead =
    own.strength === 'absolute' && other.strength === 'absolute'
      ? Math.abs(higher.colourDifference) - Math.abs(lower.colourDifference)
      : STRENGTH[own.strength] - STRENGTH[other.strength]
  if (lead !== 0) return { colour: lead > 0 ? own.colour : opposite(own.colour), rule: '5.2.2' }

  for (let back = 1; back <= Math.min(higher.colours.length, lower.colours.length); back++) {
    const colour = colourAt(lower.colours, back)
    if (colourAt(higher.colours, back) !== colour) return { colour, rule: '5.2.3' }
  }
  return { colour: own.colour, rule: '5.2.4' }
}

/** C.04.3 5.2. `place` is the higher-ranked player's pairing number, counted among those who have arrived. */
export const allocateColours = (
  higher: ColourRecord & { readonly place: number },
  lower: ColourRecord,
  initialColour: Colour,
): Allocation =>
  allocateByPreference(higher, lower) ?? {
    colour: higher.place % 2 === 1 ? initialColour : opposite(initialColour),
    rule: '5.2.5',
  }
