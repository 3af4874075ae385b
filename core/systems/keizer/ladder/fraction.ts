import type { Fraction } from '../../../model'

const greatestDivisor = (one: number, other: number): number =>
  other === 0 ? one : greatestDivisor(other, one % other)

export const leastMultiple = (one: number, other: number): number => (one / greatestDivisor(one, other)) * other

export function fraction(numerator: number, denominator: number): Fraction {
  const divisor = greatestDivisor(numerator, denominator)
  return [numerator / divisor, denominator / divisor]
}

export const sumOfFractions = (parts: readonly Fraction[]): Fraction =>
  parts.reduce((sum, part) => fraction(sum[0] * part[1] + part[0] * sum[1], sum[1] * part[1]), [0, 1])

const GLYPHS: Record<string, string> = {
  '1/2': '½',
  '1/3': '⅓',
  '2/3': '⅔',
  '1/4': '¼',
  '3/4': '¾',
  '1/6': '⅙',
  '5/6': '⅚',
}

/** A table keeps to one of these, so that 58.33 never stands beside 32½. */
export type Notation = 'fractions' | 'decimals'

/** Fractions if all figures are sixths, or all are quarters, since any sum of them then has a familiar fraction too. */
export function notationFor(figures: readonly Fraction[]): Notation {
  const allIn = (parts: number): boolean =>
    figures.every(([numerator, denominator]) => (numerator * parts) % denominator === 0)
  return allIn(6) || allIn(4) ? 'fractions' : 'decimals'
}

/** To two decimals. */
export const decimalOf = ([numerator, denominator]: Fraction): number =>
  Math.round((100 * numerator) / denominator) / 100

/** `12`, `12½` or `⅔`; in decimals if asked, or where no familiar fraction fits. */
export function formatFraction(value: Fraction, notation: Notation = 'fractions'): string {
  const [numerator, denominator] = fraction(...value)
  const glyph = notation === 'fractions' && GLYPHS[`${numerator % denominator}/${denominator}`]
  return glyph ? `${Math.floor(numerator / denominator) || ''}${glyph}` : String(decimalOf(value))
}
