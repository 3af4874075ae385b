import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { RESULT_CODES } from '../../../core/model'
import { STANDARD_SCORING } from '../../../core/model/defaults'
import { definitionOf, TIE_BREAK_NAMES, tieBreakFor } from '../../../core/standings/tie-breaks/codes'
import { traitsOf } from '../../../core/systems/traits'
import { crosstable } from '../../../core/views/crosstable'
import { played, playedByTeams, rankedBy } from './support'

const VARIANTS = { C: ['C1', 'C2'], M: ['M1'], P: ['P'], F: ['F'], R: ['R'], L: ['L+1', 'L-1'], K: ['K3'] }
const CODES = TIE_BREAK_NAMES.flatMap((name) => [
  name,
  `${name}:GP`,
  ...definitionOf(name).variants.flatMap((letter) => VARIANTS[letter].map((variant) => `${name}/${variant}`)),
])
const codesFor = (system) => CODES.filter((code) => tieBreakFor(code, traitsOf({ system })).ok)

/** Rounds in which anyone may meet anyone again, have a bye, or be missing. */
function anyRounds(result) {
  const bye = fc.constantFrom('pairing-allocated', 'full', 'half', 'zero')
  const round = fc
    .tuple(fc.shuffledSubarray([...'ABCDEFG'], { minLength: 5 }), result, result, result, bye)
    .map(([names, ...outcomes]) => {
      const lines = [0, 2, 4]
        .filter((at) => names[at + 1])
        .map((at) => `${names[at]} ${outcomes[at / 2]} ${names[at + 1]}`)
      return names.length % 2 ? [...lines, `${names.at(-1)} ${outcomes[3]}`] : lines
    })
  return fc.array(round, { minLength: 1, maxLength: 7 })
}

const scoring = fc.constantFrom(
  STANDARD_SCORING,
  { ...STANDARD_SCORING, win: 300, draw: 100, pairingAllocatedBye: 100 },
  { win: 110, draw: 35, loss: 10, pairingAllocatedBye: 70, zeroPointBye: 5, forfeitLoss: 0 },
)
const individualEvents = fc
  .tuple(
    anyRounds(fc.constantFrom(...RESULT_CODES, '-', 'postponed')),
    fc.constantFrom('swiss', 'round-robin'),
    scoring,
  )
  .map(([rounds, system, scoring]) => played(rounds, { system, scoring }))
const teamEvents = fc
  .tuple(anyRounds(fc.stringMatching(/^[10=+]{3}[10=+?]$/)), fc.constantFrom('team-swiss', 'team-round-robin'))
  .map(([rounds, system]) => playedByTeams(rounds, { system }))
const events = fc.oneof(individualEvents, teamEvents)

const sum = (parts) => parts.reduce((total, part) => total + part.value, 0)

/** What a player with a pencil gets from the parts, and how far rounding may move it. */
function addedUp({ parts, method }) {
  const kept = parts.filter((part) => !part.cut)
  if (method.kind === 'mean') return [sum(kept) / kept.length, 0.5 / 10 ** method.decimals]
  if (method.kind === 'performance') return [sum(kept) / kept.length + method.difference, 0.5]
  if (method.kind === 'schedule') return [method.secondary + sum(kept) / method.divisor, 0.005]
  return [sum(method.kind === 'boards' ? kept.slice(0, method.counted) : kept), 0]
}

test('the parts add up to each value', () => {
  const methods = new Set()
  const property = fc.property(events, (event) => {
    const wrong = []
    for (const code of codesFor(event.settings.system)) {
      const table = rankedBy(event, [code])
      for (const {
        id,
        values: [value],
      } of table.rows) {
        const working = table.working(id, 0)
        const products = working.parts.filter((part) => part.factors)
        if (products.some(({ factors: [a, b], value }) => Math.abs(a * b - value) > 1e-9)) wrong.push([code, id])
        if (working.value !== value) wrong.push([code, id])
        // A rating or a pairing number has no parts, and a perfect performance is searched for.
        if (value === null || ['given', 'perfect-performance'].includes(working.method.kind)) continue
        const [total, rounding] = addedUp(working)
        if (!(Math.abs(total - value) <= rounding + 1e-8)) wrong.push([code, id])
        methods.add(working.method.kind)
      }
    }
    expect(wrong).toEqual([])
  })
  fc.assert(property, { seed: 7, numRuns: 60 })
  expect([...methods].sort()).toEqual(['boards', 'encounter', 'koya', 'mean', 'performance', 'schedule', 'sum'])
})

test('a value does not depend on the other tie-breaks in the list', () => {
  const property = fc.property(events, (event) => {
    const codes = codesFor(event.settings.system).filter((code) => !/^E?DE/.test(code))
    const byId = ({ rows }) => rows.toSorted((a, b) => a.id.localeCompare(b.id))
    const forwards = byId(rankedBy(event, codes)).map((row) => row.values)
    expect(byId(rankedBy(event, codes.toReversed())).map((row) => row.values.toReversed())).toEqual(forwards)
  })
  fc.assert(property, { seed: 8, numRuns: 40 })
})

test('the tie-break said to decide is the first on which two neighbours differ', () => {
  const property = fc.property(individualEvents, (event) => {
    const { rows } = rankedBy(event, ['WIN', 'SB', 'PS'])
    rows.slice(1).forEach((row, index) => {
      const figures = [rows[index], row].map((each) => [each.points, ...each.values])
      const step = figures[0].findIndex((figure, at) => figure !== figures[1][at])
      expect(row.behindOn).toBe(['level', 'points', 0, 1, 2][step + 1])
      expect(row.rank).toBe(step === -1 ? rows[index].rank : index + 2)
      if (step !== -1) expect(figures[0][step]).toBeGreaterThan(figures[1][step])
    })
  })
  fc.assert(property, { seed: 9, numRuns: 100 })
})

test('every crosstable cell leads to a row whose cell leads back', () => {
  const property = fc.property(events, (event) => {
    const rows = crosstable(rankedBy(event, ['SB'])).rows
    for (const row of rows) {
      for (const { round, opponentNumber } of row.cells.filter((cell) => cell.opponent)) {
        expect(rows[opponentNumber - 1].cells[round - 1].opponentNumber).toBe(row.number)
      }
    }
  })
  fc.assert(property, { seed: 10, numRuns: 100 })
})
