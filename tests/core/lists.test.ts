import { expect, test } from 'vitest'
import { listOf } from '../../core/text/lists'
import { LANGUAGES } from '../../locales/languages'

test.each(LANGUAGES)("a list in %s reads as Node's full locale data has it", (language) => {
  const reference = new Intl.ListFormat(language === 'en' ? 'en-GB' : language)
  for (const items of [[], [1], [1, 2], [1, 2, 3, 4]]) {
    expect(listOf(language, items)).toBe(reference.format(items.map(String)))
  }
})
