import { foldName } from '../search'

/**
 * How the names of each month start in the European languages, folded. `lip`, `lis` and `srp` are left out, since each
 * is short for one month in Croatian and for another in Polish or Czech.
 */
const MONTHS = [
  'i$ jan ene gen led sty sij tammi ian oca yan янв січ јан ιαν',
  'ii$ feb fev uno lut velj helmi sub фев лют феб φεβ',
  'iii$ mar(?!ras) maa mrt mrz bre ozu мар бер μαρ',
  'iv$ apr avr abr dub kwi tra huhti nis апр кві απρ',
  'v$ ma[gijy] mei kve svi touko ма[ијя] тра μαι',
  'vi$ jun juin giu cze cerven$ cervna cvn lipanj lipnja kesa iun haz iyun июн чер јун ιουν',
  'vii$ jul juil lug lipiec lipca cervene?c cvc srpanj srpnja heina iul tem iyul июл лип јул ιουλ',
  'viii$ aug aou ago sie srpen srpna kol elo agu avg avq авг сер αυγ',
  'ix$ sep set szep wrz zar ruj syys eyl sen сен вер сеп σεπ',
  'x$ oct okt ott out paz rij loka eki окт жов οκτ',
  'xi$ nov noi noy listopad marras kas ноя нов лис νοε',
  'xii$ dec dez dic des dek gru pro joulu ara дек дец гру δεκ',
].map((starts) => new RegExp(`^(${starts.replaceAll(' ', '|')})`))

/** The month, from 1, that a date names in words or in Roman numerals. A weekday comes first: `mardi 4 mai`. */
export function monthNamedIn(text: string): number | undefined {
  // In Croatian this is October. Polish has the same word for November, but no full stop after the day.
  if (/\d\. ?listopada/i.test(text)) return 10
  const words = foldName(text).match(/\p{L}+/gu) ?? []
  return words.map((word) => MONTHS.findIndex((month) => month.test(word)) + 1).findLast((month) => month > 0)
}
