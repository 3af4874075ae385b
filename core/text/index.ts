import type { Language } from '../../locales/languages'
import type { LogEntry } from '../facts/log'
import type { Refusal } from '../facts/refusals'
import type { Warning } from '../facts/warnings'
import { type Sentences, sentenceFor } from './catalogue'
import { clubText } from './clubs'
import { generalText } from './general'
import { handEditText } from './hand-edits'
import { keizerText } from './keizer'
import { pairingText } from './pairing'
import { phoneText } from './phone'
import { playerText } from './players'
import { previewText } from './preview'
import { reportingText } from './reporting'
import { restorePointText } from './restore-points'
import { resultText } from './results'
import { roundRobinText } from './round-robin'
import { settingsText } from './settings'
import { teamText } from './teams'

/** Each concern words its own refusals, warnings and log entries; their types follow from the English. */
export const CONCERNS = [
  generalText,
  settingsText,
  playerText,
  pairingText,
  resultText,
  handEditText,
  roundRobinText,
  keizerText,
  teamText,
  reportingText,
  previewText,
  phoneText,
  clubText,
  restorePointText,
] as const

type Part = 'refusals' | 'warnings' | 'log'

function say(language: Language, part: Part, name: string, facts: object): string {
  const messages = CONCERNS.map((concern): Sentences => concern[language][part]).find((all) => name in all)
  if (!messages) throw new Error(`No sentence for ${name}`)
  return sentenceFor(messages, name, facts)
}

export const describeWarning = (warning: Warning, language: Language): string =>
  say(language, 'warnings', warning.code, warning)

export const describeLogEntry = (entry: LogEntry, language: Language): string => say(language, 'log', entry.kind, entry)

export function describeRefusal(refusal: Refusal, language: Language): string {
  if (refusal.code !== 'needs-confirmation') return say(language, 'refusals', refusal.code, refusal)
  return refusal.warnings.map((warning) => describeWarning(warning, language)).join(' ')
}
