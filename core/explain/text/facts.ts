import type { CriterionId } from '../../pairing/dutch/criteria'
import type { Language } from '../../text/catalogue'
import type { Colour } from '../../tournament/model'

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
