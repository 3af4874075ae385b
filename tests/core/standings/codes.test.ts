import { expect, test } from 'vitest'
import { PAIRING_SYSTEMS } from '../../../core/model'
import { checkTieBreaks, parseTieBreak } from '../../../core/standings/tie-breaks/codes'
import { traitsOf } from '../../../core/systems/traits'
import { tieBreakName } from '../../../core/text/tie-breaks'

test.each([
  ['bh-c1', 'BH/C1'],
  [' BH / p / M2 ', 'BH/M2/P'],
  ['bh:gp/c1/V2026', 'BH:GP/C1'],
  ['KS/L1', 'KS/L+1'],
  ['ks/l-2', 'KS/L-2'],
  ['MPVGP', 'MPvGP'],
  ['SSSC/F/K4', 'SSSC/K4/F'],
])('%s is read as %s', (written, code) => {
  expect(checkTieBreaks([written], traitsOf({ system: 'team-swiss' })).value).toEqual([code])
})

test.each([
  ['Buchholz', 'swiss', 'unknown'],
  ['', 'swiss', 'unknown'],
  ['SB/M1', 'swiss', 'variant'],
  ['BH/C1/M1', 'swiss', 'variant'],
  ['BH/C0', 'swiss', 'variant'],
  ['TPN:MP', 'team-swiss', 'variant'],
  ['BH:GP', 'swiss', 'teams-only'],
  ['EMMSB', 'round-robin', 'teams-only'],
  ['ARO', 'team-swiss', 'players-only'],
  ['FB', 'round-robin', 'swiss-only'],
  ['SSSC', 'team-round-robin', 'swiss-only'],
  ['WIN', 'keizer', 'keizer'],
])('"%s" is refused in a %s event: %s', (tieBreak, system, problem) => {
  expect(checkTieBreaks([tieBreak], traitsOf({ system })).error).toEqual({ problem, tieBreak })
})

test('only direct encounter may be listed twice (C.07 4.3)', () => {
  expect(checkTieBreaks(['DE', 'WIN', 'DE'], traitsOf({ system: 'swiss' })).ok).toBe(true)
  expect(checkTieBreaks(['BH/C1', 'bh-c1'], traitsOf({ system: 'swiss' })).error.problem).toBe('repeated')
})

test('every preset is valid for its system, in the standard spelling', () => {
  for (const system of PAIRING_SYSTEMS) {
    const presets = traitsOf({ system }).tieBreaks
    for (const { codes } of presets) expect(checkTieBreaks(codes, traitsOf({ system })).value).toEqual(codes)
  }
})

test('a name spells out the modifiers', () => {
  const { value } = parseTieBreak('BH:GP/C1/P')
  expect(tieBreakName(value, 'en')).toBe('Buchholz Cut 1 (on game points, forfeits as played)')
})
