import { languageText } from '#locales/language'
import type { Language } from '../../locales/languages'

/** "a, b and c", with the joints that `Intl.ListFormat` gave when the language was compiled. */
export function listOf(language: Language, items: readonly (string | number)[]): string {
  const { pair, middle, last } = languageText[language].list
  return items.length < 3 ? items.join(pair) : `${items.slice(0, -1).join(middle)}${last}${items.at(-1)}`
}

const MOST_NAMED = 12

/** Names are often "Surname, Given", so semicolons part them. A long list is cut short. */
export function nameList(names: readonly string[], count = names.length, most = MOST_NAMED): string {
  const shown = names.slice(0, most)
  return shown.join('; ') + (count > shown.length ? `; … (+${count - shown.length})` : '')
}

export const numberList = (language: Language, numbers: readonly number[]): string =>
  numbers.length > MOST_NAMED
    ? `${numbers.slice(0, MOST_NAMED).join(', ')}, … (+${numbers.length - MOST_NAMED})`
    : listOf(language, numbers)
