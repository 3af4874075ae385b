/** Letters that have no accent to take off, as someone without them on the keyboard types them. */
const PLAIN_LETTERS: Record<string, string> = { ə: 'e', ı: 'i', ø: 'o', ł: 'l', đ: 'd', ß: 'ss', æ: 'ae', œ: 'oe' }

/** Lower case, without accents or punctuation: `Məmmədov, İlqar` is `memmedov ilqar`. */
export const foldName = (name: string): string =>
  name
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\p{M}'’]/gu, '')
    .replace(/[əıøłđßæœ]/g, (letter) => PLAIN_LETTERS[letter] ?? letter)
    .replace(/[^\p{L}\p{N}]+/gu, ' ')
    .trim()

/** Tests for every word of the query, in any order. `ə` is also found as `a`, which is how passports spell it. */
export function nameMatcher(query: string): (name: string) => boolean {
  const spellings = (text: string): string[] => [...new Set([text, text.replace(/ə/gi, 'a')])].map(foldName)
  const queries = spellings(query).map((spelling) => spelling.split(' '))
  return (name) => {
    const folded = spellings(name).join(' ')
    return queries.some((words) => words.every((word) => folded.includes(word)))
  }
}
