import { expect, test } from 'vitest'
import { pairDutch } from '../../../core/systems/dutch/engine/pair'
import { alternativeWith, answerInParts } from '../../../core/systems/dutch/explain/alternatives'
import { candidatesFor, questionsIn } from '../../../core/systems/dutch/explain/questions'
import { Study } from '../../../core/systems/dutch/explain/study'
import { lots } from '../../../core/tournament/lots'
import { finish } from '../../../core/work'
import { clubbyField, exchangeField, randomField } from '../dutch/random-fields'
import { ask, questionsOf, studied } from './support'

/** Set ROUNDCALL_DEPTH to run that many times as many fields. */
const depth = Number(process.env.ROUNDCALL_DEPTH ?? 1)

const askPlainly = (study, question) =>
  candidatesFor(study, question).map((other) => finish(alternativeWith(study, question, other)))

const fewMeetings = (field) => ({
  ...field,
  opponents: field.opponents.map((met, own) => met.filter((other) => (own + other) % 4 === 0)),
})

/** Boards that were made without a look at the history, as by hand. */
function studiedAfterwards(input) {
  const answer = finish(pairDutch({ ...input, opponents: input.ids.map(() => []), apart: [], byeWishes: {} }))
  return answer && new Study({ category: null, input, answer })
}

test('sharing work between candidates changes no answer', { timeout: 60_000 * depth }, () => {
  let compared = 0
  for (let seed = 0; seed < 30 * depth; seed++) {
    const size = 11 + (seed % 26)
    const studies = [
      studied(randomField(seed, size)),
      studied(fewMeetings(randomField(seed + 1000, size))),
      studied(seed % 2 ? clubbyField(seed, size) : exchangeField(seed, 11 + (seed % 10))),
      studiedAfterwards(fewMeetings(randomField(seed + 2000, size))),
    ]
    for (const study of studies.filter(Boolean)) {
      for (const question of questionsOf(study)) {
        const answer = ask(study, question)
        expect(answer, `seed ${seed}, ${JSON.stringify(question)}`).toEqual(askPlainly(study, question))
        compared += answer.length
      }
    }
  }
  expect(compared).toBeGreaterThan(1500)
})

/** Three scoregroups or more, and one club that has most of the lower ones or several that each have a stretch. */
function crowded(field, seed) {
  const draw = lots(seed)
  const [groups, clubs] = [3 + draw(3), seed % 2 ? 1 : 4]
  const scores = field.ids.map(() => 50 * draw(groups))
  const clubOf = scores.map((score) => {
    const height = (score / 50 + draw(100) / 100) / groups
    return clubs === 1 ? Number(draw(100) < 20 + 75 * height) : Math.floor(clubs * height)
  })
  const membersOf = (_, club) => ({ players: field.ids.filter((_, at) => clubOf[at] === club), strength: 'rule' })
  const wishes = field.apart.filter(({ strength }) => strength !== 'rule')
  return { ...field, scores, apart: [...wishes, ...Array.from({ length: clubs }, membersOf)] }
}

/** One question for each bracket that sends many players down. */
const crowdedQuestions = (study) =>
  study.brackets.filter(({ downfloaters }) => downfloaters.length > 3).map((bracket) => questionsIn(study, bracket)[2])

test('sharing changes no answer where many float through several brackets', { timeout: 60_000 * depth }, () => {
  let compared = 0
  for (let seed = 0; seed < 30 * depth; seed++) {
    const input = crowded(fewMeetings(randomField(seed, 50 + (seed % 31))), seed)
    const study = studied(input)
    for (const question of study ? crowdedQuestions(study) : []) {
      const answer = ask(study, question)
      expect(answer, `seed ${seed}, ${JSON.stringify(question)}`).toEqual(askPlainly(study, question))
      compared += answer.length
    }
  }
  expect(compared).toBeGreaterThan(500)
})

test('sharing changes no answer about the bye where many moved down to its bracket', {
  timeout: 60_000 * depth,
}, () => {
  let compared = 0
  for (let seed = 0; seed < 40 * depth; seed++) {
    const study = studied(crowded(fewMeetings(randomField(seed, 61 + 2 * (seed % 20))), seed))
    if (!study?.bye || study.bracketOn(study.bye.score).mdps.length < 4) continue
    const question = { kind: 'bye', player: study.bye.id }
    const answer = ask(study, question)
    expect(answer, `seed ${seed}`).toEqual(askPlainly(study, question))
    compared += answer.length
  }
  expect(compared).toBeGreaterThan(100)
})

/** A field before round 1, or with three odd scoregroups after it. Everyone is in one of the clubs. */
function open(size, round, clubs, strength) {
  const draw = lots(size + clubs)
  const each = (make) => Array.from({ length: size }, (_, index) => make(index))
  const ids = each((index) => `p${index + 1}`)
  const clubOf = each(() => draw(clubs || 1))
  const membersOf = (_, club) => ({ players: ids.filter((_, index) => clubOf[index] === club), strength })
  return {
    ...randomField(1, 0),
    round,
    topscorersAbove: null,
    ids,
    pairingNumbers: each((index) => index + 1),
    places: each((index) => index + 1),
    scores: each((index) => (round === 1 ? 0 : 50 * (index % 3))),
    histories: each(() => (round === 1 ? '' : 'wb'[draw(2)])),
    floats: each(() => '--'),
    opponents: each(() => []),
    apart: Array.from({ length: clubs }, membersOf),
  }
}

test('a part of an answer is the same whichever parts were done before it', () => {
  const study = studied(open(63, 2, 3, 'rule'))
  for (const question of questionsOf(study)) {
    const whole = ask(study, question)
    expect(answerInParts(study, question).slice(7).map(finish)).toEqual(whole.slice(7))
    expect(answerInParts(study, question).reverse().map(finish)).toEqual(whole.toReversed())
  }
})

test('wishes for many small clubs give the same pairing with and without the shortcuts', () => {
  for (let size = 140; size < 146; size++) {
    const input = open(size, 1 + (size % 2), 50, size % 3 ? 'strong-wish' : 'weak-wish')
    const most = { players: input.ids.slice(0, size % 4 ? 0 : 100), strength: input.apart[0].strength }
    const field = { ...input, scores: input.ids.map(() => 0), apart: [...input.apart, most] }
    const general = { horizons: [], byKind: false, manyMovers: Infinity }
    expect(finish(pairDutch(field))).toEqual(finish(pairDutch(field, {}, general)))
  }
})

/** The steps of each pause, for each question of the round. */
function pausesIn(input) {
  const study = studied(input)
  return questionsOf(study).map((question) => answerInParts(study, question).flatMap((part) => [...part]))
}

const sum = (steps) => steps.reduce((total, each) => total + each, 0)

test.each([
  [1, 3, 'rule'],
  [1, 100, 'rule'],
  [1, 100, 'strong-wish'],
  [2, 3, 'rule'],
  [2, 2, 'strong-wish'],
  [2, 100, 'weak-wish'],
])('in round %i, %i clubs kept apart by a %s at most triple the steps of a question', (round, clubs, strength) => {
  const size = 405
  const plain = Math.max(...pausesIn(open(size, round, 0)).map(sum))
  for (const pauses of pausesIn(open(size, round, clubs, strength))) {
    expect(sum(pauses)).toBeLessThan(3 * plain)
    // Pairing again for each candidate takes a multiple of the field's size squared for each.
    expect(sum(pauses)).toBeLessThan(50 * size ** 2)
    expect(Math.max(...pauses)).toBeLessThan(1_000_000)
  }
})

test.each([
  ['a home club', 1],
  ['four clubs by rating', 2],
])('with %s kept apart, a float question takes a fraction of the steps of the plain way', (_, seed) => {
  const study = studied(crowded(open(605, 2, 0), seed))
  const size = (question) => candidatesFor(study, question).length
  const question = crowdedQuestions(study).reduce((a, b) => (size(b) > size(a) ? b : a))
  const pauses = answerInParts(study, question).flatMap((part) => [...part])
  const sample = candidatesFor(study, question).filter((_, at) => at % 20 === 0)
  const plain = 20 * sum(sample.flatMap((other) => [...alternativeWith(study, question, other)]))
  expect(sum(pauses)).toBeLessThan(plain / 20)
  expect(Math.max(...pauses)).toBeLessThan(1_000_000)
})
