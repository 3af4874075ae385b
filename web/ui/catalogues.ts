import { type Catalogue, LANGUAGES, type Language } from '../../locales/languages'
import { type CompiledFile, type MessageGroup, messagesOf } from '../../locales/messages'
import { withDeadline } from '../network/retry'

const DEADLINE_MS = 15_000

export class TextsNotFetched extends Error {}

/** The server answers, but has no such file: a deploy has replaced the build that this page belongs to. */
export class TextsGone extends TextsNotFetched {}

/** The catalogues that are fetched as one file for each language. */
export interface Pack {
  readonly urls: Catalogue<string>
  /** By language, and then by feature. */
  readonly messages: Map<Language, ReadonlyMap<string, MessageGroup>>
  readonly requests: Map<Language, Promise<void>>
}

/** Those that the code loaded so far has imported. */
export const loadedPacks: Pack[] = []

export function fetchedPack(urls: Catalogue<string>): Pack {
  const pack: Pack = { urls, messages: new Map(), requests: new Map() }
  loadedPacks.push(pack)
  return pack
}

/** What `#locales/FEATURE` is in the app. A language is in it once `fetchTexts` has brought it. */
export function catalogueIn({ messages }: Pack, feature: string): Partial<Catalogue<MessageGroup>> {
  const getters = LANGUAGES.map((language) => [language, { get: () => messages.get(language)?.get(feature) }])
  return Object.defineProperties({}, Object.fromEntries(getters))
}

async function download({ urls, messages, requests }: Pack, language: Language): Promise<void> {
  const url = urls[language]
  try {
    const response = await fetch(url, { signal: withDeadline(DEADLINE_MS) })
    // The site answers an address that it does not know with the app's page.
    const isPage = response.ok && response.headers.get('Content-Type')?.startsWith('text/html')
    if (isPage || response.status === 404) throw new TextsGone(url)
    if (!response.ok) throw new Error(`Status ${response.status}`)
    const files: Record<string, CompiledFile> = await response.json()
    messages.set(language, new Map(Object.entries(files).map(([feature, file]) => [feature, messagesOf(file)])))
  } catch (cause) {
    throw cause instanceof TextsGone ? cause : new TextsNotFetched(url, { cause })
  } finally {
    requests.delete(language)
  }
}

export const hasTexts = (packs: Iterable<Pack>, language: Language): boolean =>
  [...packs].every(({ messages }) => messages.has(language))

/** Fetches, side by side, what these still lack in this language. What failed before is tried again. */
export async function fetchTexts(packs: Iterable<Pack>, language: Language): Promise<void> {
  const lacking = [...packs].filter(({ messages }) => !messages.has(language))
  for (const pack of lacking) {
    if (!pack.requests.has(language)) pack.requests.set(language, download(pack, language))
  }
  await Promise.all(lacking.map(({ requests }) => requests.get(language)))
}
