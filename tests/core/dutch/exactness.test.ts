import { expect, test } from 'vitest'
import { accountOf } from '../../../core/systems/dutch/engine/account'
import { pairDutch } from '../../../core/systems/dutch/engine/pair'
import { finish } from '../../../core/work'
import { pairLiterally } from './literal'
import { POSITIONS, spell } from './positions'
import { clubbyField, exchangeField, randomConstraints, randomField } from './random-fields'

/** Set ROUNDCALL_DEPTH to run that many times as many fields. */
const depth = Number(process.env.ROUNDCALL_DEPTH ?? 1)
const options = { timeout: 60_000 * depth }
const seeds = (count) => Array.from({ length: count * depth }, (_, seed) => seed)
const asSet = (answer) => spell(answer)?.split(' ').sort() ?? null

function expectAgreement(input, constraints, label) {
  const expected = pairLiterally(input, constraints)
  const answer = finish(pairDutch(input, constraints))
  expect(asSet(answer), label).toEqual(asSet(expected))
  const values = (brackets) => JSON.stringify(brackets.map((bracket) => bracket.values))
  if (answer) expect(values(accountOf(input, answer).brackets), label).toBe(values(expected.brackets))
  return answer !== null
}

test('the literal reading of the rules gives the known answers', () => {
  for (const [name, input] of Object.entries(POSITIONS)) expect(expectAgreement(input, {}, name)).toBe(true)
})

test('the engine and its account agree with the literal reading on random small fields', options, () => {
  const paired = seeds(900).filter((seed) => expectAgreement(randomField(seed, 2 + (seed % 9)), {}, `seed ${seed}`))
  expect(paired.length).toBeGreaterThan(450 * depth)
})

test('they agree under a constraint too', options, () => {
  const paired = seeds(600).filter((seed) => {
    const input = randomField(seed, 4 + (seed % 7))
    return expectAgreement(input, randomConstraints(seed, input), `seed ${seed}`)
  })
  expect(paired.length).toBeGreaterThan(200 * depth)
})

test('they agree where several players must be exchanged', options, () => {
  // Only about one field in 500 is decided by the last test of 4.3.2. These three are.
  const all = [...seeds(80), 545, 698, 3003]
  const paired = all.filter((seed) => expectAgreement(exchangeField(seed, 10 + (seed % 3)), {}, `seed ${seed}`))
  expect(paired.length).toBeGreaterThan(50 * depth)
})

test('they agree where whole clubs must float', options, () => {
  const paired = seeds(200).filter((seed) => expectAgreement(clubbyField(seed, 7 + (seed % 5)), {}, `seed ${seed}`))
  expect(paired.length).toBeGreaterThan(100 * depth)
})

const KINDS = [randomField, clubbyField, exchangeField]

test.each(KINDS)('no shortcut changes the answer (fields of kind %#)', options, (fieldOf) => {
  const general = { horizons: [], byKind: false, manyMovers: Infinity }
  const shortcuts = [
    undefined,
    { ...general, horizons: ['bracket'] },
    { ...general, horizons: ['next'] },
    { ...general, byKind: true },
    { ...general, manyMovers: 0 },
  ]
  for (const seed of seeds(67)) {
    const input = fieldOf(seed, 8 + (seed % 67))
    const constraints = seed % 3 === 0 ? randomConstraints(seed, input) : {}
    const answerWith = (some) => spell(finish(pairDutch(input, constraints, some)))
    const expected = answerWith(general)
    for (const some of shortcuts) expect(answerWith(some), `seed ${seed}`).toBe(expected)
  }
})
