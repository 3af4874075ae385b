import { expect, test } from 'vitest'
import { languageText } from '#locales/language'
import { listOf } from '../../core/text/lists'
import { LANGUAGES } from '../../locales/languages'

test.each(LANGUAGES)("a list in %s reads as Node's full locale data has it", (language) => {
  const reference = new Intl.ListFormat(languageText[language].tag)
  for (const items of [[], [1], [1, 2], [1, 2, 3, 4]]) {
    expect(listOf(language, items)).toBe(reference.format(items.map(String)))
  }
})

test('an English list has no comma before its last item', () => {
  expect(listOf('en', [1, 2, 3])).toBe('1, 2 and 3')
})
