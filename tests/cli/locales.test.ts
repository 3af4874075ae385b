import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { describe, expect, onTestFinished, test } from 'vitest'
import { compileLocales } from '../../cli/locales/compile'
import { messagesOf } from '../../locales/messages'

const GAMES = '{count, plural, one {# game} other {# games}}'
const PARTIE = '{count, plural, one {# partia} few {# partie} many {# partii} other {# partii}}'

/** Compiles an English and a Polish `desk.json`. A string is written as it is. */
function compile(en, pl, otherFiles = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'locales-'))
  onTestFinished(() => rmSync(folder, { recursive: true }))
  const files = {
    'en/language.json': { name: 'English', tag: 'en-GB' },
    'pl/language.json': { name: 'Polski', tag: 'pl' },
    'en/desk.json': en,
    'pl/desk.json': pl,
    ...otherFiles,
  }
  for (const [path, content] of Object.entries(files)) {
    if (content === undefined) continue
    mkdirSync(dirname(join(folder, path)), { recursive: true })
    writeFileSync(join(folder, path), typeof content === 'string' ? content : JSON.stringify(content))
  }
  const { catalogues, faults } = compileLocales(folder, ['en', 'pl'])
  const named = (name) => catalogues.find(({ feature }) => feature === name)
  const text = (language, feature = 'desk') => messagesOf(named(feature).files[language])
  return { faults, type: named('desk')?.type, text }
}

describe('a fault is reported with its file and key', () => {
  test.each([
    ['a missing message', { a: { b: 'B' } }, { a: {} }, 'a.b: missing'],
    ['a surplus message', {}, { a: 'A' }, 'a: English has no such message'],
    ['a group for a message', { a: 'A' }, { a: { b: 'B' } }, 'a: must be a string'],
    ['a message for a group', { a: { b: 'B' } }, { a: 'A' }, 'a: must be a group of messages'],
    ['bad syntax', { a: '{name}' }, { a: '{name' }, 'a: bad ICU syntax'],
    ['an argument that English lacks', { a: '{name}' }, { a: '{imie}' }, 'a: English has no {imie}'],
    [
      'a plural on text',
      { a: '{count}' },
      { a: PARTIE },
      'a: {count} is used as a number, but in English it is a text',
    ],
    [
      'a code that is printed',
      { a: '{on, select, true {On} other {Off}}' },
      { a: '{on}' },
      'a: {on} is used as a text',
    ],
    [
      'a missing case',
      { a: '{colour, select, white {W} black {B} other {}}' },
      { a: '{colour, select, white {W} other {}}' },
      'a: {colour} must have the cases black, white',
    ],
    ['a missing plural form', { a: GAMES }, { a: PARTIE.replace('few {# partie}', '') }, 'lacks the plural form "few"'],
    ['a form of another language', { a: GAMES }, { a: PARTIE.replace('other', 'two {#} other') }, 'form "two", which'],
    ['an apostrophe that hides an argument', { a: '{name}' }, { a: "z'{name}'" }, 'a: a brace is printed'],
    ['a date by Intl', { a: '{day}' }, { a: '{day, date}' }, 'a: {day} has a format'],
    ['a text that is left out', { a: '{name} won' }, { a: 'Wygrana' }, 'a: {name} is left out'],
    ['an empty message', { a: 'A' }, { a: '' }, 'a: is empty'],
    ['broken JSON', {}, '{', 'JSON'],
    ['a missing file', {}, undefined, 'no such file'],
  ])('%s', (_, en, pl, fault) => {
    const { faults } = compile(en, pl)
    expect(faults).toEqual([expect.stringContaining(fault)])
    expect(faults[0]).toMatch(/^pl\/desk\.json: /)
  })

  test('but not a count that is left out, nor a message that is empty in English too', () => {
    expect(compile({ a: GAMES, b: '' }, { a: 'Partie', b: '' }).faults).toEqual([])
  })

  test('a surplus file', () => {
    expect(compile({}, {}, { 'pl/hall.json': {} }).faults).toEqual(['pl/hall.json: English has no such file'])
  })

  test('English is checked too', () => {
    const { faults } = compile({ a: '{count, plural, other {# games}}' }, { a: PARTIE })
    expect(faults).toEqual(['en/desk.json: a: {count} lacks the plural form "one"'])
  })
})

test('the English message fixes what a caller must pass', () => {
  const en = {
    plain: 'Pairings',
    mixed: '{name} at board {board, number}{late, select, true {, late} other {}}',
    kind: '{kind, select, club_duty {Club duty} zero {Absent} other {}}',
  }
  const { type } = compile(en, en)
  expect(type).toContain('"plain": string')
  expect(type).toContain('"mixed": (values: { name: string; board: number; late: boolean }) => string')
  expect(type).toContain('"kind": (values: { kind: "club-duty" | "zero" }) => string')
})

describe('a compiled message', () => {
  test('has as many plural forms as its language, even where English has none', () => {
    const { faults, text } = compile({ a: 'Games: {count, number}' }, { a: PARTIE })
    expect(faults).toEqual([])
    const said = [1, 2, 5, 22].map((count) => text('pl').a({ count }))
    expect(said).toEqual(['1 partia', '2 partie', '5 partii', '22 partie'])
  })

  test('writes numbers without a thousands separator', () => {
    const { text } = compile({ a: `{rating, number}, ${GAMES}` }, { a: PARTIE })
    expect(text('en').a({ rating: 2850, count: 10_000 })).toBe('2850, 10000 games')
  })

  test.each(['\\u0041', '{name}', "O'Neil '{' ''", '  Ana ', '# <b>x</b> $&', ''])('leaves “%s” as typed', (name) => {
    const { text } = compile({ a: '{count, plural, one {[{name}]} other {[{name}] #}}' }, { a: '{name}' })
    expect(text('en').a({ name, count: 2 })).toBe(`[${name}] 2`)
  })

  test('keeps apostrophes and angle brackets', () => {
    const { text } = compile({ a: "pagina's <b> 't", b: "{name}'s ''{name}''" }, { a: 'A', b: 'B' })
    expect([text('en').a, text('en').b({ name: 'Ana' })]).toEqual(["pagina's <b> 't", "Ana's 'Ana'"])
  })

  test('is a function wherever the English one is', () => {
    expect(compile({ a: GAMES }, { a: 'Partie' }).text('pl').a({ count: 2 })).toBe('Partie')
  })

  test('does without a fact that an old log entry lacks', () => {
    const a = 'Numbered {byRating, select, true {by rating} other {by hand}}'
    expect(compile({ a }, { a }).text('en').a({})).toBe('Numbered by hand')
  })
})

test('a language gets its lists and decimal sign from Intl', () => {
  const { text } = compile({}, {})
  expect(text('pl', 'language')).toMatchObject({ decimalSign: ',', list: { pair: ' i ', middle: ', ', last: ' i ' } })
})
