import { problemsText } from '#locales/problems'
import { termsText } from '#locales/terms'
import type { Language } from '../../locales/languages'
import type { Fault } from './faults'

/** The fields of forms have a name in each language. Only programs send any other, and get it back as they wrote it. */
function fieldOf({ path, kind }: Fault, language: Language): string {
  const { whole, fields } = problemsText[language].faults
  const key = path.findLast((step) => typeof step === 'string')
  if (key === undefined) return whole
  const { settings, playerFields } = termsText[language]
  const label = new Map(Object.entries({ ...settings, ...playerFields, ...fields })).get(key)
  return (kind !== 'unknown-field' && label) || key
}

/** "FIDE rating (Keller, Mia) can be at most 9999". */
function describeFault(fault: Fault, language: Language): string {
  const { place, kinds, sentence } = problemsText[language].faults
  const item = typeof fault.item === 'number' ? place({ place: fault.item }) : (fault.item ?? '')
  const kind = kinds[fault.kind]
  const wrong = typeof kind === 'string' ? kind : kind({ allowed: fault.allowed ?? '' })
  return sentence({ field: fieldOf(fault, language), hasItem: item !== '', item, fault: wrong })
}

export const describeFaults = (faults: readonly Fault[], language: Language): string =>
  `${faults.map((fault) => describeFault(fault, language)).join('; ')}.`
