import type { Fraction } from '../../../model'
import { fraction } from './fraction'

const MAX_DENOMINATOR = 100

function readFraction(text: string): Fraction | null {
  const ratio = /^(\d{1,3})[/⁄](\d{1,3})$/.exec(text)
  if (ratio) return [Number(ratio[1]), Number(ratio[2])]
  const decimal = /^(?=[.,]?\d)(\d{0,3})(?:[.,](\d{1,4}))?(%?)$/.exec(text)
  if (!decimal) return null
  const [, whole, decimals = '', percent] = decimal
  return [Number(whole + decimals), 10 ** decimals.length * (percent ? 100 : 1)]
}

/** A share from 0 to 1 as a club's rules write it: `2/3`, `⅔`, `0.7`, `0,7` or `35%`. Null for anything else. */
export function parseShare(text: string): Fraction | null {
  const read = readFraction(text.normalize('NFKC').replace(/\s/g, ''))
  if (!read || read[1] === 0 || read[0] > read[1]) return null
  const share = fraction(...read)
  return share[1] <= MAX_DENOMINATOR ? share : null
}

export const formatShare = ([numerator, denominator]: Fraction): string =>
  denominator === 1 ? String(numerator) : `${numerator}/${denominator}`
