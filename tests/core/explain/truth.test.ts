import { AssertionError } from 'node:assert'
import { expect, test } from 'vitest'
import { publicBasisOf, publicTopics } from '../../../core/public/explanations'
import { projection } from '../../../core/public/projection'
import { publicDutchStories } from '../../../core/systems/dutch/explain/explainer'
import { dutchHindsight, dutchNotes } from '../../../core/systems/dutch/explain/hindsight'
import { dutchStories } from '../../../core/systems/dutch/explain/stories'
import { Study } from '../../../core/systems/dutch/explain/study'
import { describeAlternative } from '../../../core/systems/dutch/explain/verdict-wording'
import { dutchVoice } from '../../../core/systems/dutch/explain/voice'
import { dutchTopics } from '../../../core/systems/dutch/explain/wording'
import { voiceOf } from '../../../core/systems/explaining/voice'
import { publicKeizerStories } from '../../../core/systems/keizer/explain/explainer'
import { keizerHindsight, keizerNotes } from '../../../core/systems/keizer/explain/hindsight'
import { keizerStories } from '../../../core/systems/keizer/explain/stories'
import { keizerTopics } from '../../../core/systems/keizer/explain/wording'
import { LANGUAGES } from '../../../locales/languages'
import { ask, basisOf, questionsOf } from './support'
import { thenAndToday, withoutOwnRules } from './truth/crosstable'
import { randomEvent, TWISTS } from './truth/events'
import { checkKeizerPage, KEIZER_FACTS, ladderBefore, orderBefore } from './truth/keizer'
import { checkDutchNotes, checkKeizerNotes, checkNoReplacedBoard } from './truth/notes'
import { checkAlternative, checkDutchPage, DUTCH_FACTS } from './truth/swiss'

/** Set ROUNDCALL_DEPTH to run that many times as many events. */
const depth = Number(process.env.ROUNDCALL_DEPTH ?? 1)

const PRIVATE = /kept-apart|never-bye|wish|bye-preference/

/** Of every seven events one has no twist, five have one each, and one has them all. */
const twistsOf = (seed) => [[], ...TWISTS.map((twist) => [twist]), TWISTS][(seed + 2) % 7]

function* roundsOf(system, events) {
  for (let seed = 1; seed <= events; seed++) {
    const { tournament, asPaired } = randomEvent(seed, system, twistsOf(seed))
    for (const round of tournament.rounds) {
      const [atPairing, basis] = [asPaired[round.number - 1], publicBasisOf(tournament, round.number)]
      const voice = voiceOf(tournament, LANGUAGES[round.number % LANGUAGES.length])
      for (const [at, field] of basisOf(tournament, round).fields.entries()) {
        yield {
          tournament,
          atPairing,
          round,
          field,
          basis,
          shown: basis.fields[at],
          byHand: basis.reseated,
          voice: system === 'swiss' ? dutchVoice(voice, field.input) : voice,
          table: thenAndToday(atPairing, tournament, round.number, field.category),
          label: `seed ${seed}, round ${round.number}`,
        }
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
  for (const { tournament, round, field, shown, byHand, voice, table, label } of roundsOf('swiss', 60 * depth)) {
    const [study, hindsight] = [new Study(field), dutchHindsight(tournament, round, field)]
    for (const id of table.input.ids) {
      const pages = {
        desk: dutchStories(study, id, { absent: hindsight.absent }),
        public: publicDutchStories(shown, id, []),
      }
      for (const [side, stories] of Object.entries(pages)) {
        const notes = dutchNotes(study, side === 'public' ? shown.hindsight : hindsight, id, stories)
        const topics = dutchTopics(study, voice, id, stories, notes)
        const words = topics.map(({ reasons, details }) => [reasons, details ?? []])
        seats.check(`${label}, ${id}, ${side}`, [stories, notes], words, () => {
          checkDutchPage(side === 'public' ? withoutOwnRules(table) : table, id, stories)
          checkDutchNotes(table, id, stories, notes)
          if (side === 'public' && byHand.length > 0 && !byHand.includes(id)) {
            checkNoReplacedBoard(table, publicDutchStories(shown, id, byHand))
          }
        })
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
  const options = ['halves', 'left-over', 'in-line', 'first-pick', 'move-down', 'bye', 'together', 'stop']
  expect([...seats.seen]).toEqual(
    expect.arrayContaining([
      ...DUTCH_FACTS,
      ...options,
      'plain-order-fails',
      'taken',
      'stranded',
      'postponed',
      'results-of-then',
    ]),
  )
})

test('every fact on a Keizer page is true of the crosstable, at the desk and in public', {
  timeout: 60_000 * depth,
}, () => {
  const seats = audit()
  for (const { tournament, atPairing, round, field, shown, voice, table, label } of roundsOf('keizer', 60 * depth)) {
    const [ladder, order] = [ladderBefore(atPairing, table), orderBefore(tournament, round.number)]
    const hindsight = keizerHindsight(tournament, field)
    for (const id of table.input.ids) {
      const pages = { desk: keizerStories(field, id, hindsight), public: publicKeizerStories(shown, id, []) }
      for (const [side, stories] of Object.entries(pages)) {
        const notes = keizerNotes(field, side === 'public' ? shown.hindsight : hindsight, id, stories)
        const words = keizerTopics(voice, stories, notes)
        seats.check(`${label}, ${id}, ${side}`, [stories, notes], words, () => {
          checkKeizerPage(ladder, id, stories)
          checkKeizerNotes(table, ladder, order, id, stories, notes)
        })
      }
    }
  }
  expect(seats.pages).toBeGreaterThan(2000)
  expect([...seats.seen].sort()).toEqual([...KEIZER_FACTS, 'places-of-then', 'postponed', 'results-of-then'].sort())
})

test.each(['swiss', 'keizer'])(
  'a public %s page says if it is of one category, or of a round edited by hand',
  (system) => {
    const said = new Set()
    let substitutes = 0
    for (const { tournament, basis, round, field, table, label } of roundsOf(system, 12)) {
      const event = projection(tournament)
      const seatOf = ({ answer }, id) =>
        String(answer.pairs.find((pair) => pair.includes(id)) ?? answer.byes.includes(id))
      const isReseated = (id) => seatOf(table, id) !== seatOf(table.today, id)
      for (const id of table.today.input.ids) {
        const page = JSON.stringify(publicTopics(basis, event, event.rounds[round.number - 1], id, 'en'))
        if (!table.input.ids.includes(id)) substitutes++
        const wanted = {
          'changed this by hand': isReseated(id),
          'Other boards were changed by hand': !isReseated(id) && table.input.ids.some(isReseated),
          [field.category ? 'players of “Masters”' : 'players without one']:
            !isReseated(id) && tournament.settings.pairByCategory,
        }
        for (const [words, isWanted] of Object.entries(wanted)) {
          expect(page.includes(words), `${label}, ${id}: ${words}`).toBe(isWanted)
          if (isWanted) said.add(words)
        }
      }
    }
    expect(substitutes).toBeGreaterThan(0)
    expect(said.size).toBe(system === 'swiss' ? 4 : 2)
  },
)

test('the check refuses a page with one wrong fact, or without one that it needs', () => {
  const pages = [...roundsOf('swiss', 3)].flatMap(({ shown, table }) =>
    table.input.ids.map((id) => ({ id, table: withoutOwnRules(table), stories: publicDutchStories(shown, id, []) })),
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
    expect(() => checkDutchPage(table, id, wrong), name).toThrow(AssertionError)
  }
})
