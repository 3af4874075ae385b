import type { Catalogue, Language } from '../../locales/languages'
import { type MessageGroup, messagesOf } from '../../locales/messages'

export class TextsNotFetched extends Error {}

interface FetchedCatalogue {
  readonly urls: Catalogue<string>
  readonly messages: Partial<Record<Language, MessageGroup>>
  readonly requests: Map<Language, Promise<void>>
}

/** Those that the code loaded so far has imported. */
const catalogues: FetchedCatalogue[] = []

/** What `#locales/FEATURE` is in the app. A language is in it once `fetchTexts` has brought it. */
export function fetchedCatalogue(urls: Catalogue<string>): FetchedCatalogue['messages'] {
  const messages = {}
  catalogues.push({ urls, messages, requests: new Map() })
  return messages
}

async function download({ urls, messages, requests }: FetchedCatalogue, language: Language): Promise<void> {
  try {
    // After a deploy an old address gives the app's page, which fails here as it is no JSON.
    const response = await fetch(urls[language])
    if (!response.ok) throw new Error(`Status ${response.status}`)
    messages[language] = messagesOf(await response.json())
  } catch (cause) {
    throw new TextsNotFetched(urls[language], { cause })
  } finally {
    requests.delete(language)
  }
}

export const hasTexts = (language: Language): boolean => catalogues.every(({ messages }) => messages[language])

/** Fetches, side by side, what the loaded code still lacks in this language. What failed before is tried again. */
export async function fetchTexts(language: Language): Promise<void> {
  const lacking = catalogues.filter(({ messages }) => !messages[language])
  for (const catalogue of lacking) {
    if (!catalogue.requests.has(language)) catalogue.requests.set(language, download(catalogue, language))
  }
  await Promise.all(lacking.map(({ requests }) => requests.get(language)))
}
