import { type Accessor, createSignal } from 'solid-js'
import { type Catalogue, DEFAULT_LANGUAGE, LANGUAGES, type Language } from '../../locales/languages'
import { fetchTexts, hasTexts, loadedPacks, type Pack } from './catalogues'

const YEAR_IN_SECONDS = 365 * 24 * 60 * 60

function preferredLanguage(): Language {
  const chosen = /(?:^|; )lang=(\w+)/.exec(document.cookie)?.[1]
  const wanted = [chosen, ...navigator.languages.map((tag) => tag.split('-')[0])]
  return wanted.flatMap((code) => LANGUAGES.filter((known) => known === code))[0] ?? DEFAULT_LANGUAGE
}

const [language, setCurrent] = createSignal(preferredLanguage())

let lastWanted = language()

/** Those of the parts that can be shown. A part that still lacks its texts must not hold up a change of language. */
const inUse = new Set<Pack>()

/** The page stays as it is until all its texts are there. A later wish overtakes one that is still loading. */
async function switchTo(wanted: Language): Promise<void> {
  lastWanted = wanted
  while (!hasTexts(inUse, wanted)) await fetchTexts(inUse, wanted)
  if (wanted === lastWanted) setCurrent(wanted)
}

addEventListener('languagechange', () => switchTo(preferredLanguage()))

/** The choice lives in a cookie, so that the public pages follow it too. It rejects if the texts cannot be fetched. */
export async function setLanguage(choice: Language): Promise<void> {
  await switchTo(choice)
  if (choice === language()) document.cookie = `lang=${choice}; path=/; max-age=${YEAR_IN_SECONDS}; samesite=lax`
}

/** Code that has just been loaded must wait for this before it reads a text. */
export async function textsFetched(): Promise<void> {
  const needed = [...loadedPacks]
  while (!hasTexts(needed, language())) await fetchTexts(needed, language())
  for (const pack of needed) inUse.add(pack)
}

/** Needs no provider, so it also serves outside a component. */
export const useLanguage = (): Accessor<Language> => language

/** `const t = useText(text)`, then `t().title`: it follows a change of language. */
export function useText<Messages>(catalogue: Catalogue<Messages>): Accessor<Messages> {
  return () => catalogue[language()]
}
