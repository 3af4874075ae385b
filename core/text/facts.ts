import type { Language } from '../../locales/languages'
import type { FieldChange } from '../facts/details'
import { listOf } from './catalogue'

/** ` (1850 → 1910)` for values that read well as they are, and nothing for the others. */
export function fromTo({ from, to }: FieldChange<string>): string {
  const show = (value: unknown): string | undefined => {
    if (value === null || value === '') return '–'
    return typeof value === 'string' || typeof value === 'number' ? String(value) : undefined
  }
  const [old, now] = [show(from), show(to)]
  return old && now ? ` (${old} → ${now})` : ''
}

const MOST_NAMED = 12

/** Names are often "Surname, Given", so semicolons part them. A long list is cut short. */
export function nameList(names: readonly string[], count = names.length): string {
  const shown = names.slice(0, MOST_NAMED)
  return shown.join('; ') + (count > shown.length ? `; … (+${count - shown.length})` : '')
}

export const numberList = (language: Language, numbers: readonly number[]): string =>
  numbers.length > MOST_NAMED
    ? `${numbers.slice(0, MOST_NAMED).join(', ')}, … (+${numbers.length - MOST_NAMED})`
    : listOf(language, numbers)
