/** Each has a folder here. The first is the one that the others are translated from, and the default. */
export const LANGUAGES = ['en', 'nl', 'az'] as const

export type Language = (typeof LANGUAGES)[number]

export const DEFAULT_LANGUAGE = LANGUAGES[0]

/** The same messages in every language. A browser holds them only in the languages that its page has been shown in. */
export type Catalogue<Messages> = Readonly<Record<Language, Messages>>
