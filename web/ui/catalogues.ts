import type { Catalogue, Language } from '../../locales/languages'
import { type MessageGroup, messagesOf } from '../../locales/messages'
import { withDeadline } from '../network/retry'

const DEADLINE_MS = 15_000

export class TextsNotFetched extends Error {}

/** The server answers, but has no such file: a deploy has replaced the build that this page belongs to. */
export class TextsGone extends TextsNotFetched {}

export interface FetchedCatalogue {
  readonly feature: string
  readonly urls: Catalogue<string>
  readonly messages: Partial<Record<Language, MessageGroup>>
  readonly requests: Map<Language, Promise<void>>
}

/** Those that the code loaded so far has imported. */
const loaded: FetchedCatalogue[] = []

/** What `#locales/FEATURE` is in the app. A language is in it once `fetchTexts` has brought it. */
export function fetchedCatalogue(feature: string, urls: Catalogue<string>): FetchedCatalogue['messages'] {
  const messages = {}
  loaded.push({ feature, urls, messages, requests: new Map() })
  return messages
}

/** The catalogues of these features, or else all that are loaded. */
export const cataloguesOf = (features?: readonly string[]): FetchedCatalogue[] =>
  loaded.filter(({ feature }) => features?.includes(feature) ?? true)

async function download({ urls, messages, requests }: FetchedCatalogue, language: Language): Promise<void> {
  const url = urls[language]
  try {
    const response = await fetch(url, { signal: withDeadline(DEADLINE_MS) })
    // The site answers an address that it does not know with the app's page.
    const isPage = response.ok && response.headers.get('Content-Type')?.startsWith('text/html')
    if (isPage || response.status === 404) throw new TextsGone(url)
    if (!response.ok) throw new Error(`Status ${response.status}`)
    messages[language] = messagesOf(await response.json())
  } catch (cause) {
    throw cause instanceof TextsGone ? cause : new TextsNotFetched(url, { cause })
  } finally {
    requests.delete(language)
  }
}

export const hasTexts = (catalogues: Iterable<FetchedCatalogue>, language: Language): boolean =>
  [...catalogues].every(({ messages }) => messages[language])

/** Fetches, side by side, what these still lack in this language. What failed before is tried again. */
export async function fetchTexts(catalogues: Iterable<FetchedCatalogue>, language: Language): Promise<void> {
  const lacking = [...catalogues].filter(({ messages }) => !messages[language])
  for (const catalogue of lacking) {
    if (!catalogue.requests.has(language)) catalogue.requests.set(language, download(catalogue, language))
  }
  await Promise.all(lacking.map(({ requests }) => requests.get(language)))
}
