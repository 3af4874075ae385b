import { languageText } from '#locales/language'
import type { Language } from '../locales/languages'

/** Sorts after every letter, in any collation. */
const LAST = '\uffff'

const wordsOf = (text: string): string[] => text.split(' ').filter(Boolean)

/**
 * A sort key for each letter that the language places otherwise than English does, since `Intl.Collator` knows too few
 * languages in Chromium and workerd. The rule `h<x<ı=I` puts x after h, and ı or I after that.
 */
function letterKeys(language: Language): Map<string, string> {
  const keys = new Map<string, string>()
  for (const rule of wordsOf(languageText[language].alphabet)) {
    const [base, ...followers] = rule.split('<')
    for (const [place, letters] of followers.entries()) {
      for (const letter of letters.split('=')) keys.set(letter, `${base}${LAST}${place}`)
    }
  }
  return keys
}

/** A surname that is only such a word, as in "De, Anil", stays whole. */
function prefixMover(language: Language): (name: string) => string {
  const prefixes = wordsOf(languageText[language].surnamePrefixes).map((word) => word.replaceAll('.', '\\.'))
  if (prefixes.length === 0) return (name) => name
  const pattern = new RegExp(`^((?:(?:${prefixes.join('|')})\\s+)+)([^\\s,].*)`, 'iu')
  return (name) => name.replace(pattern, '$2 $1')
}

/** A name from the word that it is listed under: Dutch lists put "van der Berg" under B. */
const filedAs = (name: string, language: Language): string => prefixMover(language)(name)

const { compare } = new Intl.Collator('en')

/** In the order in which the reader looks for a name. */
export function byName<Named extends { readonly name: string }>(all: readonly Named[], language: Language): Named[] {
  const [keys, filed] = [letterKeys(language), prefixMover(language)]
  const keyOf = (letter: string): string => keys.get(letter) ?? keys.get(letter.toLowerCase()) ?? letter
  return all
    .map((named) => ({ named, key: Array.from(filed(named.name).normalize(), keyOf).join('') }))
    .sort((a, b) => compare(a.key, b.key))
    .map(({ named }) => named)
}

/** What a name is looked up by, as at the head of a page in a dictionary. */
export function firstLetters(fullName: string, language: Language): string {
  const [first = '', ...others] = /[\p{L}\p{N}]{1,3}/u.exec(filedAs(fullName, language).normalize())?.[0] ?? ''
  return first.toUpperCase() + others.join('')
}
