import type { Catalogue, Language } from '../locales/languages'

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

/** Dutch lists put "van der Berg" under B. A surname that is only such a word, as in "De, Anil", stays whole. */
const DUTCH_PREFIXES = /^((?:(?:van|v\.?d\.?|de[nr]?|het|['’]t|te[nr]?|in|op|aan|uit)\s+)+)([^\s,].*)/iu

/** A name from the word that it is listed under. */
export const filedAs = (name: string, language: Language): string =>
  language === 'nl' ? name.replace(DUTCH_PREFIXES, '$2 $1') : name

const KEYS: Catalogue<(name: string) => string> = {
  en: (name) => name,
  nl: (name) => filedAs(name, 'nl'),
  // workerd's `Intl` knows no Azerbaijani.
  az: (name) =>
    Array.from(name.normalize(), (letter) => AZERBAIJANI[letter] ?? AZERBAIJANI[letter.toLowerCase()] ?? letter).join(
      '',
    ),
}

const { compare } = new Intl.Collator('en')

/** In the order in which the reader looks for a name. */
export function byName<Named extends { readonly name: string }>(all: readonly Named[], language: Language): Named[] {
  return all
    .map((named) => ({ named, key: KEYS[language](named.name) }))
    .sort((a, b) => compare(a.key, b.key))
    .map(({ named }) => named)
}
