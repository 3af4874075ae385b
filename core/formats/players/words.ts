import { foldName } from '../../search'
import { type Meaning, VOCABULARY } from './vocabulary'

const fold = (text: string): string => foldName(text).toLowerCase()

const WHOLE_WORDS = new Map<string, Meaning[]>()
const STEMS = new Map<string, Meaning[]>()
for (const [meaning, words] of Object.entries(VOCABULARY) as [Meaning, string][]) {
  for (const word of words.split(/\s+/)) {
    const known = word.endsWith('*') ? STEMS : WHOLE_WORDS
    known.set(fold(word), [...(known.get(fold(word)) ?? []), meaning])
  }
}

const LONGEST_WORD = 30
const LONGEST_TEXT = 200

const startsOf = (word: string): string[] => Array.from(word, (_, index) => word.slice(0, index + 1))

/** `Geburtsdatum` and `FIDEID` are compounds. Two short parts would be found in too many names. */
function compound(word: string): Meaning[] | undefined {
  for (const start of startsOf(word).slice(1, -2).reverse()) {
    const head = WHOLE_WORDS.get(start) ?? STEMS.get(start)
    if (!head || head.includes('filler')) continue
    const rest = word.slice(start.length)
    const tail = WHOLE_WORDS.get(rest) ?? WHOLE_WORDS.get(rest.replace(/^s/, '')) ?? STEMS.get(rest) ?? compound(rest)
    if (tail && !tail.includes('filler') && word.length > 4) return [...head, ...tail]
  }
  return undefined
}

function meaningsOf(word: string): Meaning[] | undefined {
  if (word.length > LONGEST_WORD) return undefined
  const stem = (): string | undefined => startsOf(word).findLast((start) => STEMS.has(start))
  return WHOLE_WORDS.get(word) ?? compound(word) ?? STEMS.get(stem() ?? '')
}

export interface Wording {
  readonly meanings: ReadonlySet<Meaning>
  /** The words that the vocabulary lacks, folded. */
  readonly unknown: readonly string[]
}

export function wordingOf(text: string): Wording {
  const words = fold(text.slice(0, LONGEST_TEXT).replace(/(?<=\p{Ll})(?=\p{Lu}|\d)/gu, ' '))
    // Swiss-Manager's RtgN is the national rating, though N° is a number.
    .replace(/\b(elo|rtg|rating) n\b|\bn (elo|rtg|rating)\b/, 'nrtg')
    .replace(/^b day$/, 'bday')
    // D.O.B. and M/F are one word each.
    .replace(/(?<=(?:^| )\p{L}) (?=\p{L}(?: |$))/gu, '')
    .split(' ')
    .filter(Boolean)
  const found = words.map(meaningsOf)
  return {
    meanings: new Set(found.flatMap((meanings) => meanings ?? []).filter((meaning) => meaning !== 'filler')),
    unknown: words.filter((_, index) => !found[index]),
  }
}

/** Whether a text has any of these meanings. */
export type Has = (...wanted: Meaning[]) => boolean

export const hasAnyIn =
  (meanings: ReadonlySet<Meaning>): Has =>
  (...wanted) =>
    wanted.some((each) => meanings.has(each))
