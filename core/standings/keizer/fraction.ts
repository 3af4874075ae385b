import type { Fraction } from '../../tournament/model'

const greatestDivisor = (one: number, other: number): number =>
  other === 0 ? one : greatestDivisor(other, one % other)

export const leastMultiple = (one: number, other: number): number => (one / greatestDivisor(one, other)) * other

export function fraction(numerator: number, denominator: number): Fraction {
  const divisor = greatestDivisor(numerator, denominator)
  return [numerator / divisor, denominator / divisor]
}

const GLYPHS: Record<string, string> = {
  '1/2': '½',
  '1/3': '⅓',
  '2/3': '⅔',
  '1/4': '¼',
  '3/4': '¾',
  '1/6': '⅙',
  '5/6': '⅚',
}

/** `12`, `12½` or `⅔`, and two decimals where no familiar fraction fits. */
export function formatFraction(value: Fraction): string {
  const [numerator, denominator] = fraction(...value)
  const glyph = GLYPHS[`${numerator % denominator}/${denominator}`]
  if (glyph) return `${Math.floor(numerator / denominator) || ''}${glyph}`
  return String(Math.round((100 * numerator) / denominator) / 100)
}
