import type { Catalogue, Language } from '../../locales/languages'

/** Messages that each turn the facts of one refusal, log entry or warning into a sentence. */
export type Sentences = Record<string, (facts: never) => string>

type FactsOf<Sentence> = Sentence extends (facts: infer Facts) => string ? Facts : never

/** The union of `{ [tag]: name, ...facts }` over a set of sentences, so a code and its wording are declared once. */
export type Tagged<Tag extends string, Messages extends Sentences> = {
  [Name in keyof Messages]: Record<Tag, Name> & FactsOf<Messages[Name]>
}[keyof Messages]

/** Looks up the sentence for a tagged value and fills it in. */
export function sentenceFor<Messages extends Sentences>(
  messages: Messages,
  name: keyof Messages,
  facts: object,
): string {
  const sentence = messages[name] as (facts: object) => string
  return sentence(facts)
}

const AND: Catalogue<string> = { en: 'and', nl: 'en', az: 'və' }

/** "a, b and c" in the given language. Chromium's `Intl.ListFormat` answers in English when asked for Azerbaijani. */
export const listOf = (language: Language, items: readonly (string | number)[]): string =>
  items.length < 2 ? items.join('') : `${items.slice(0, -1).join(', ')} ${AND[language]} ${items.at(-1)}`

/** For English and Dutch: `counted(2, 'board', 'boards')` is "2 boards". */
export const counted = (count: number, one: string, many: string): string => `${count} ${count === 1 ? one : many}`
