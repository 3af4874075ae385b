import { isLiteralElement } from '@formatjs/icu-messageformat-parser'
import type { CompiledGroup } from '../../locales/messages.ts'
import { faultsOfTranslation, type Message, readMessage, typeOfMessage } from './message.ts'

/** A file's JSON, in which anything may be wrong. */
export type Source = Readonly<Record<string, unknown>>

/** An English file, which fixes the keys and arguments of its translations. */
export type Original = ReadonlyMap<string, Message | Original>

export const isGroup = (value: unknown): value is Source =>
  typeof value === 'object' && value !== null && !Array.isArray(value)

export const originalOf = (source: Source, tag: string): Original =>
  new Map(
    Object.entries(source).map(([key, value]) => [
      key,
      isGroup(value) ? originalOf(value, tag) : readMessage(String(value), tag),
    ]),
  )

/** The catalogue's type in TypeScript. */
export function typeOfCatalogue(original: Original): string {
  const members = [...original].map(
    ([key, each]) => `readonly ${JSON.stringify(key)}: ${'uses' in each ? typeOfMessage(each) : typeOfCatalogue(each)}`,
  )
  return `{\n${members.join('\n').replace(/^/gm, '  ')}\n}`
}

type Report = (path: string, fault: string) => void

/** Compiles one language's file, and reports every way in which it fails to match the original. */
export function compileCatalogue(source: Source, original: Original, tag: string, report: Report): CompiledGroup {
  for (const key of Object.keys(source)) if (!original.has(key)) report(key, 'English has no such message')
  const compiled: Record<string, CompiledGroup[string]> = {}
  for (const [key, model] of original) {
    const value = source[key]
    if (value === undefined) report(key, 'missing')
    else if (!('uses' in model)) {
      if (isGroup(value)) compiled[key] = compileCatalogue(value, model, tag, (at, why) => report(`${key}.${at}`, why))
      else report(key, 'must be a group of messages')
    } else if (typeof value === 'string') {
      const message = readMessage(value, tag)
      for (const fault of new Set(faultsOfTranslation(message, model))) report(key, fault)
      compiled[key] = model.uses.size > 0 ? message.elements : (message.elements.find(isLiteralElement)?.value ?? '')
    } else report(key, 'must be a string')
  }
  return compiled
}
