import { type PlayerDetails, TITLES, type Title } from '../model'

/** The letters that FIDE's lists and TRF06 used before titles were written out. */
const OLD_TITLES = new Map<string, Title>([
  ['G', 'GM'],
  ['M', 'IM'],
  ['F', 'FM'],
  ['C', 'CM'],
  ['WG', 'WGM'],
  ['WM', 'WIM'],
  ['WF', 'WFM'],
  ['WC', 'WCM'],
])

export function readTitle(text: string): Title | null {
  const letters = text.trim().toUpperCase()
  return TITLES.find((title) => title === letters) ?? OLD_TITLES.get(letters) ?? null
}

export function readSex(text: string): PlayerDetails['sex'] {
  const word = text.trim().toLowerCase()
  if (/^(m|male|man|boy|jongen|h|heer|kişi)$/.test(word)) return 'm'
  return /^(w|f|v|female|woman|girl|vrouw|meisje|d|dame|q|qadın)$/.test(word) ? 'w' : null
}

/** Text for one line of a file or one field of the model: no line breaks or other control characters. */
export const oneLine = (text: string): string => text.replace(/[\s\p{Cc}]+/gu, ' ').trim()
