/** Letters that Unicode does not split into a plain letter and an accent. */
const PLAIN: Record<string, string> = { ə: 'e', ı: 'i', ł: 'l', ø: 'o', đ: 'd', ß: 'ss', æ: 'ae', œ: 'oe' }

/** How Azerbaijani names are spelt in passports and on FIDE's list: Şəhriyar is Shahriyar. */
export const PASSPORT: Record<string, string> = { ə: 'a', ş: 'sh', ç: 'ch', x: 'kh', q: 'g', c: 'j' }

const respell = (text: string, letters: Record<string, string>): string =>
  Array.from(text.normalize().toLowerCase(), (letter) => letters[letter] ?? letter).join('')

/** Lower case, without accents or punctuation: `Məmmədov, İlqar` is `memmedov ilqar`. */
export const foldName = (text: string): string =>
  respell(text, PLAIN)
    .normalize('NFKD')
    .replace(/[\p{M}'’]/gu, '')
    .replace(/[^\p{L}\p{N}]+/gu, ' ')
    .trim()

/** Equal for `Jan de Vries` and `De Vries, Jan`. */
export const nameKey = (name: string): string => foldName(name).split(' ').sort().join(' ') || name

/** Equal for two names that differ only in case, whichever language typed the i: `Bakı`, `BAKI`, `İnter`, `inter`. */
export const caseless = (name: string): string => name.normalize().toUpperCase().replaceAll('İ', 'I')

function spellings(word: string): string[] {
  const azerbaijani = /[əƏıİşŞçÇğĞ]/.test(word.normalize())
  const others = azerbaijani ? [respell(word, { ə: 'a' }), respell(word, PASSPORT)] : []
  return [...new Set([word, ...others].map(foldName))]
}

/** What a text is found by: each of its words in every plain spelling. */
export const searchKey = (text: string): string => text.split(/\s+/).flatMap(spellings).join(' ')

/** For each word typed, the spellings of which one must be found. */
export const searchTerms = (query: string): string[][] =>
  query
    .split(/[\s,-]+/)
    .map((word) => spellings(word).filter(Boolean))
    .filter((term) => term.length > 0)

export const hasTerms = (key: string, terms: readonly (readonly string[])[]): boolean =>
  terms.every((term) => term.some((spelling) => key.includes(spelling)))

/** Tests for every word of the query, in any order, so "Anna Visser" finds "Visser, Anna". */
export function nameMatcher(query: string): (name: string) => boolean {
  const terms = searchTerms(query)
  return (name) => hasTerms(searchKey(name), terms)
}
