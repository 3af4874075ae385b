import { expect, test } from 'vitest'
import { byName } from '../../../core/alphabet'
import { nameMatcher } from '../../../core/search'

test.each([
  ['anna visser', 'Visser, Anna'],
  ['VISS', 'Visser, Anna'],
  ['memmedov', 'Məmmədov, İlqar'],
  ['mammadov ilqar', 'Məmmədov, İlqar'],
  ['Məmmədov', 'Mammadov, Ilgar'],
  ['ILQAR', 'Məmmədov, İlqar'],
  ['shahriyar', 'Əliyev, Şəhriyar'],
  ['qasimli', 'Qasımlı, Vüsal'],
  ['vusal', 'Qasımlı, Vüsal'],
  ['ijsbrand', 'Ĳsbrand, Zoë'],
  ['zoe', 'Ĳsbrand, Zoë'],
  ['jablonecki', 'Jabłonecki, Piotr'],
  ['ohalloran', 'O’Halloran, Finn'],
  ['mbeki lowe', 'Mbeki-Lowe, Thabo'],
  ['иван', 'Петров, Иван'],
])('"%s" finds %s', (query, name) => {
  expect(nameMatcher(query)(name)).toBe(true)
})

test.each([
  ['anna bakker', 'Visser, Anna'],
  ['khan', 'Xan, Li'],
])('"%s" does not find %s', (query, name) => {
  expect(nameMatcher(query)(name)).toBe(false)
})

test("names are sorted in the reader's alphabet", () => {
  const players = ['Zeynalov', 'Xəlilov', 'Əliyev', 'İsmayılov', 'Fərəcov', 'Həsənov'].map((name) => ({ name }))
  const sorted = (language) =>
    byName(players, language)
      .map(({ name }) => name[0])
      .join('')
  expect(sorted('az')).toBe('ƏFHXİZ')
  expect(sorted('en')).toBe('ƏFHİXZ')
})

test("the Azerbaijani order is that of Node's full collation data, letter by letter", () => {
  const letters = [...'abcçdeəfgğhxıijkqlmnoöprsştuüvyz']
  const names = letters.flatMap((first) => letters.map((second) => first.toLocaleUpperCase('az') + second)).sort()
  const players = names.map((name) => ({ name }))
  expect(byName(players, 'az').map(({ name }) => name)).toEqual(names.toSorted(new Intl.Collator('az').compare))
})

test('a Dutch reader finds a surname under its main word, and an English one under its first letter', () => {
  const names = [
    'van der Berg, Jan',
    'De, Anil',
    'Dekker, Els',
    'ĲSSEL, Wim',
    'Van Foreest, Lot',
    '’t Hart, Eva',
    'de Vries, An',
  ]
  const players = names.map((name) => ({ name }))
  const sorted = (language) => byName(players, language).map(({ name }) => name.split(' ').at(-1))
  expect(sorted('nl')).toEqual(['Jan', 'Anil', 'Els', 'Lot', 'Eva', 'Wim', 'An'])
  expect(sorted('en').slice(-2)).toEqual(['Jan', 'Lot'])
})

test('an Azerbaijani letter keeps its place when its accent is typed apart', () => {
  const players = ['Şirinov'.normalize('NFD'), 'Sultanov'].map((name) => ({ name }))
  expect(byName(players, 'az')).toEqual(players.toReversed())
})
