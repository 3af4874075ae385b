import { AssertionError } from 'node:assert'
import { expect, test } from 'vitest'
import { absenteesOf, basisOf } from '../../../core/explain/basis'
import { keizerStories } from '../../../core/explain/keizer/stories'
import { keizerTopics } from '../../../core/explain/keizer/wording'
import { publicBasisOf, publicKeizerStories, publicSwissStories } from '../../../core/explain/public'
import { swissStories } from '../../../core/explain/swiss/seat'
import { swissTopics } from '../../../core/explain/swiss/seat-wording'
import { Study } from '../../../core/explain/swiss/study'
import { describeAlternative } from '../../../core/explain/swiss/wording'
import { voiceOf } from '../../../core/explain/voice'
import { LANGUAGES } from '../../../core/text/catalogue'
import { ask, questionsOf } from './support'
import { crosstableBefore, withoutOwnRules } from './truth/crosstable'
import { randomEvent } from './truth/events'
import { checkKeizerPage, KEIZER_FACTS, ladderBefore } from './truth/keizer'
import { checkAlternative, checkSwissPage, SWISS_FACTS } from './truth/swiss'

/** Set ROUNDCALL_DEPTH to run that many times as many events. */
const depth = Number(process.env.ROUNDCALL_DEPTH ?? 1)

const PRIVATE = /kept-apart|never-bye|wish|bye-preference/

function* roundsOf(system, events) {
  for (let seed = 1; seed <= events; seed++) {
    const tournament = randomEvent(seed, system)
    for (const round of tournament.rounds) {
      const [field] = basisOf(tournament, round).fields
      const [shown] = publicBasisOf(tournament, round.number).fields
      const voice = voiceOf(tournament, LANGUAGES[round.number % 3], system === 'swiss' ? field.input : undefined)
      yield {
        tournament,
        round,
        field,
        shown,
        voice,
        table: crosstableBefore(tournament, round.number),
        label: `seed ${seed}, round ${round.number}`,
      }
    }
  }
}

/** Counts what was checked, and says which page failed. */
function audit() {
  const seen = new Set()
  const tally = { pages: 0, seen }
  tally.check = (label, facts, words, check) => {
    const json = JSON.stringify(facts)
    try {
      check()
      if (/undefined|null|NaN|\[object/.test(JSON.stringify(words))) throw new Error('A sentence is not whole')
      if (label.endsWith('public') && PRIVATE.test(json)) throw new Error('A rule of the organiser shows')
    } catch (cause) {
      throw new Error(`${label}: ${json}`, { cause })
    }
    for (const [, name] of json.matchAll(/"(?:fact|option|objection|harm|rule)":"([^"]+)"/g)) seen.add(name)
    tally.pages++
  }
  return tally
}

test('every fact on a Swiss page is true of the crosstable, at the desk and in public', {
  timeout: 60_000 * depth,
}, () => {
  const [seats, candidates] = [audit(), audit()]
  for (const { tournament, round, field, shown, voice, table, label } of roundsOf('swiss', 60 * depth)) {
    const [study, absent] = [new Study(field), absenteesOf(tournament, round, field)]
    for (const id of table.input.ids) {
      const pages = { desk: swissStories(study, id, { absent }), public: publicSwissStories(shown, id, []) }
      for (const [side, stories] of Object.entries(pages)) {
        seats.check(
          `${label}, ${id}, ${side}`,
          stories,
          swissTopics(study, voice, id, stories).map(({ reasons, details }) => [reasons, details ?? []]),
          () => checkSwissPage(side === 'public' ? withoutOwnRules(table) : table, id, stories),
        )
      }
    }
    const asker = study.players[round.number % study.players.length]
    const strangers = study.players.filter((each) => each !== asker && each !== study.opponentOf(asker))
    const meetings = strangers.map(({ id }) => ({ kind: 'pair', player: asker.id, other: id }))
    for (const question of [...questionsOf(study), ...meetings]) {
      for (const each of ask(study, question)) {
        const words = describeAlternative(study, voice, each)
        candidates.check(`${label}, ${JSON.stringify(question)}`, each, words, () =>
          checkAlternative(table, question, each),
        )
      }
    }
  }
  expect(seats.pages).toBeGreaterThan(5000)
  const options = ['halves', 'left-over', 'in-line', 'move-down', 'bye', 'together', 'stop']
  expect([...seats.seen]).toEqual(
    expect.arrayContaining([...SWISS_FACTS, ...options, 'plain-order-fails', 'taken', 'stranded']),
  )
})

test('every fact on a Keizer page is true of the crosstable, at the desk and in public', {
  timeout: 60_000 * depth,
}, () => {
  const seats = audit()
  for (const { tournament, field, shown, voice, table, label } of roundsOf('keizer', 30 * depth)) {
    const ladder = ladderBefore(tournament, table)
    for (const id of table.input.ids) {
      const pages = { desk: keizerStories(field, id), public: publicKeizerStories(shown, id) }
      for (const [side, stories] of Object.entries(pages)) {
        seats.check(`${label}, ${id}, ${side}`, stories, keizerTopics(voice, stories), () =>
          checkKeizerPage(ladder, id, stories),
        )
      }
    }
  }
  expect(seats.pages).toBeGreaterThan(2000)
  expect([...seats.seen].sort()).toEqual(KEIZER_FACTS.toSorted())
})

test('the check refuses a page with one wrong fact, or without one that it needs', () => {
  const pages = [...roundsOf('swiss', 3)].flatMap(({ shown, table }) =>
    table.input.ids.map((id) => ({ id, table: withoutOwnRules(table), stories: publicSwissStories(shown, id, []) })),
  )
  const plants = {
    'in-line': (fact) => ({ ...fact, isTop: !fact.isTop }),
    alone: (fact) => ({ ...fact, absent: [fact.player] }),
    due: (fact) => ({ ...fact, colour: fact.colour === 'white' ? 'black' : 'white' }),
    'why-not': (fact) => ({ ...fact, other: fact.player, objection: 'later' }),
    'paired-before': () => [],
  }
  for (const [name, plant] of Object.entries(plants)) {
    const isIt = ({ fact, pairs, top }) => fact === name && (!top || pairs.flat().includes(top))
    const { id, table, stories } = pages.find((page) => page.stories.some(({ facts }) => facts.some(isIt)))
    const wrong = stories.map(({ kind, facts }) => ({
      kind,
      facts: facts.flatMap((each) => (isIt(each) ? plant(each) : each)),
    }))
    expect(() => checkSwissPage(table, id, wrong), name).toThrow(AssertionError)
  }
})
