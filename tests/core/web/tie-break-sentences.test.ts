import { expect, test } from 'vitest'
import { definitionOf, parseTieBreak, TIE_BREAK_NAMES } from '../../../core/standings/tie-breaks/codes'
import { LANGUAGES } from '../../../locales/languages'
import { describeTieBreak } from '../../../web/public/standings/describe-tie-break'

const SPELLINGS = { C: ['C1', 'C2'], M: ['M1', 'M2'], L: ['L+1', 'L-1', 'L+2'], K: ['K2', 'K4'] }

const described = (code: string, language = 'en') => describeTieBreak(parseTieBreak(code).value, language)

test.each(LANGUAGES)('every modifier of every tie-break changes its description (%s)', (language) => {
  const codes = TIE_BREAK_NAMES.flatMap((name) => {
    const { variants, eitherScore } = definitionOf(name)
    const modified = variants.flatMap((letter) => SPELLINGS[letter] ?? letter).map((each) => `${name}/${each}`)
    return [name, ...modified, ...(eitherScore ? [`${name}:MP`, `${name}:GP`] : [])]
  })
  expect(new Set(codes.map((code) => described(code, language))).size).toBe(codes.length)
})

test('a description says what the modifier does to that tie-break', () => {
  expect(described('BH/C1')).toMatch(/ The weakest opponent is left out\.$/)
  expect(described('PS/C2')).toMatch(/ The scores after the first 2 rounds are left out\.$/)
  expect(described('RTNG/R')).toBe('The lower rating goes first.')
  expect(described('KS/L-1')).toBe('The points made against those who scored at least half, less ½.')
})
