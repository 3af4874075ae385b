import type { Language } from '../../../../../locales/languages'
import type { Colour } from '../../../../model'
import { listOf } from '../../../../text/catalogue'
import type { CriterionId } from '../../engine/criteria'

/** Two players who were due the same colour, and who got it. */
export interface Clash {
  readonly winner: string
  readonly loser: string
  readonly colour: Colour
}

/** For each criterion: what it measures, and what it means to do worse on it. */
export type CriteriaText = Record<CriterionId | 'C5', readonly [measure: string, consequence: string]>

/** A sentence as it reads in the middle of another. */
export const continued = (language: Language, sentence: string, opensWithName: boolean): string =>
  opensWithName ? sentence : sentence.charAt(0).toLocaleLowerCase(language) + sentence.slice(1)

/** Who stood above and below someone, of whom either may be missing. */
export const bothSides = (language: Language, above?: string, below?: string): string =>
  listOf(
    language,
    [above, below].filter((side) => side !== undefined),
  )
