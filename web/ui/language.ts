import { type Accessor, createSignal } from 'solid-js'
import { type Catalogue, LANGUAGES, type Language } from '../../core/text/catalogue'

const YEAR_IN_SECONDS = 365 * 24 * 60 * 60

export const LANGUAGE_NAMES: Catalogue<string> = { en: 'English', nl: 'Nederlands', az: 'Azərbaycanca' }

function preferredLanguage(): Language {
  const chosen = /(?:^|; )lang=(\w+)/.exec(document.cookie)?.[1]
  const wanted = [chosen, ...navigator.languages.map((tag) => tag.split('-')[0])]
  return wanted.find((code): code is Language => LANGUAGES.includes(code as Language)) ?? 'en'
}

const [language, setCurrent] = createSignal(preferredLanguage())

addEventListener('languagechange', () => setCurrent(preferredLanguage()))

/** The choice lives in a cookie, so that the public pages follow it too. */
export function setLanguage(choice: Language): void {
  document.cookie = `lang=${choice}; path=/; max-age=${YEAR_IN_SECONDS}; samesite=lax`
  setCurrent(choice)
}

/** Needs no provider, so it also serves outside a component. */
export const useLanguage = (): Accessor<Language> => language

/** `const t = useText(text)`, then `t().title`: it follows a change of language. */
export function useText<Messages>(catalogue: Catalogue<Messages>): Accessor<Messages> {
  return () => catalogue[language()]
}
