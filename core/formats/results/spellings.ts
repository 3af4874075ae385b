import { type Colour, RESULT_CODES, type Result } from '../../model'

export interface Report {
  /** Null for a postponed game. */
  readonly result: Result | null
  readonly postponedBy?: Colour
}

const SHORT_FORMS = new Map<string, Report>([
  ['=', { result: '1/2-1/2' }],
  ['=-=', { result: '1/2-1/2' }],
  ['=U', { result: '1/2-1/2 U' }],
  ['X', { result: '0-0' }],
  ['+/-', { result: '1-0 FF' }],
  ['-/+', { result: '0-1 FF' }],
  ['-/-', { result: '0-0 FF' }],
  ['*W', { result: null, postponedBy: 'white' }],
  ['*B', { result: null, postponedBy: 'black' }],
  ...RESULT_CODES.map((result): [string, Report] => [result.replace(' ', ''), { result }]),
])

const compact = (text: string): string =>
  text
    .replaceAll('½', '1/2')
    .normalize('NFKC')
    .toUpperCase()
    .replace(/^['’]|\s/g, '')
    .replace(/[\p{Pd}−]/gu, '-')
    .replace(/^([+-])[:-]?([+-])$/, '$1/$2')
    .replace(':', '-')
    .replace(/(?<=^|-)0?[.,]50*/g, '1/2')
    .replace(/(?<=(?:^|-)[01])[.,]0+/g, '')
    .replace(/^([01])F?-([01])(FF?|R)$/, '$1-$2FF')

/** A text that is a result wherever it stands. */
export const readResult = (text: string): Report | undefined => SHORT_FORMS.get(compact(text))

const [JANUARY, FEBRUARY] = ['(jan|yan|gen|ene)\\p{L}*\\.?', '(feb|f[eé]v)\\p{L}*\\.?']
const YEAR = '(20)?(0[1-9]|[1-9]\\d)'

const anyOf = (...forms: string[]): RegExp =>
  new RegExp(`^(${forms.join('|').replaceAll('_', '[-./ ]')})( 0?0:00(:00)?)?$`, 'iu')

/**
 * What a spreadsheet makes of a result, as a workbook holds it and as a CSV shows it. It takes `1-0` for January 2000,
 * `1/2` for a day of this year, and `1:0` for a time. The same two days of 2000 are left out: `1/2-0` and `0-1/2` give
 * either.
 */
const CONVERTED: readonly (readonly [RegExp, Result])[] = [
  [anyOf('2000_01_01', '0?1_0?1_(20)?00', `(0?1_)?${JANUARY}_?(20)?00`, '36526'), '1-0'],
  [
    anyOf(
      `(?=\\d{4})${YEAR}_(01_02|02_01)`,
      `(0?1_0?2|0?2_0?1)_${YEAR}`,
      `(0?2\\.?_?${JANUARY}|0?1\\.?_?${FEBRUARY})(_${YEAR})?`,
    ),
    '1/2-1/2',
  ],
  [/^0?1:00(:00)?( am)?$/i, '1-0'],
  [/^0?0:01(:00)?$|^12:01(:00)? am$/i, '0-1'],
]

/**
 * The cell that is known to hold the result. A half by itself is a draw there. A lone 1 or 0 is not read, since it does
 * not say whose it is.
 */
export function readResultCell(text: string): Report | undefined {
  const result = compact(text) === '1/2' ? '1/2-1/2' : CONVERTED.find(([form]) => form.test(text))?.[1]
  return result ? { result } : readResult(text)
}

const DATES_AND_TIMES = [
  /^\d{1,4}[-./]\d\d?[-./]\d{2,4}$/,
  /^\d\d?[-. ]+\p{L}{3}/u,
  /^\p{L}{3,5}[-. ]+\d\d$/u,
  /^\d\d?:\d\d/,
  /^\d{5}$/,
]

/** A date, a time or a number of days. */
export const looksConverted = (text: string): boolean => DATES_AND_TIMES.some((form) => form.test(text))

export const isLoneScore = (text: string): boolean => /^-?[0-3]$/.test(compact(text))
