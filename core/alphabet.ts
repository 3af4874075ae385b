import type { Language } from './text/catalogue'

/** Sorts after every letter, in any collation. */
const LAST = '\uffff'

/** Each letter that Azerbaijani places otherwise than English does, as the letter it follows. */
const AZERBAIJANI: Record<string, string> = {
  ç: `c${LAST}`,
  ə: `e${LAST}`,
  ğ: `g${LAST}`,
  x: `h${LAST}a`,
  ı: `h${LAST}b`,
  I: `h${LAST}b`,
  q: `k${LAST}`,
  ö: `o${LAST}`,
  ş: `s${LAST}`,
  ü: `u${LAST}`,
}

const { compare } = new Intl.Collator('en')

const azerbaijaniKey = (name: string): string =>
  Array.from(name, (letter) => AZERBAIJANI[letter] ?? AZERBAIJANI[letter.toLowerCase()] ?? letter).join('')

/** In the reader's alphabet. Dutch sorts as English does; workerd's `Intl` knows no Azerbaijani, so that is here. */
export function byName<Named extends { readonly name: string }>(all: readonly Named[], language: Language): Named[] {
  return all
    .map((named) => ({ named, key: language === 'az' ? azerbaijaniKey(named.name) : named.name }))
    .sort((a, b) => compare(a.key, b.key))
    .map(({ named }) => named)
}
