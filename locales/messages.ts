import type { MessageFormatElement } from '@formatjs/icu-messageformat-parser'
import { type Formats, type Formatters, formatToParts, type PrimitiveType } from 'intl-messageformat'

/** A message without arguments is its text, and any other is parsed ahead, so that no page needs the parser. */
export interface CompiledGroup {
  readonly [key: string]: string | MessageFormatElement[] | CompiledGroup
}

/** One file of one language. */
export interface CompiledFile {
  /** Chooses the plural rules. */
  readonly tag: string
  readonly messages: CompiledGroup
}

export interface MessageGroup {
  readonly [key: string]: string | ((values: Record<string, PrimitiveType>) => string) | MessageGroup
}

const NO_STYLES: Formats = { number: {}, date: {}, time: {} }

/** A stored log entry may lack a fact that was added later, and FormatJS would throw on that. */
const NONE_MISSING: ProxyHandler<Record<string, PrimitiveType>> = { has: () => true }

function formattersFor(tag: string): Formatters {
  let numbers: Intl.NumberFormat | undefined
  const plurals: Partial<Record<Intl.PluralRuleType, Intl.PluralRules>> = {}
  return {
    // Ratings, years and board numbers are written without a thousands separator.
    getNumberFormat: () => (numbers ??= new Intl.NumberFormat(tag, { useGrouping: false })),
    getPluralRules: (_, { type = 'cardinal' } = {}) => (plurals[type] ??= new Intl.PluralRules(tag, { type })),
    getDateTimeFormat: (_, options) => new Intl.DateTimeFormat(tag, options),
  }
}

/** Makes each message that has arguments a function of them. */
export function messagesOf({ tag, messages }: CompiledFile): MessageGroup {
  const formatters = formattersFor(tag)
  function usable(compiled: CompiledGroup[string]): MessageGroup[string] {
    if (typeof compiled === 'string') return compiled
    if (!Array.isArray(compiled)) return usableGroup(compiled)
    return (values) =>
      formatToParts<never>(compiled, tag, formatters, NO_STYLES, new Proxy(values, NONE_MISSING))
        .map((part) => part.value)
        .join('')
  }
  const usableGroup = (group: CompiledGroup): MessageGroup =>
    Object.fromEntries(Object.entries(group).map(([key, compiled]) => [key, usable(compiled)]))
  return usableGroup(messages)
}
