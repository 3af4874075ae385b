/** What a log entry says was changed, as text to fill in. */

import { termsText } from '#locales/terms'
import type { Language } from '../../locales/languages'
import type { FieldChange, MatchExcerpt, NamedExcerpt } from '../facts/details'
import { formatResult } from '../model'
import type { PlayerField } from '../model/player-fields'
import { formatPoints } from '../model/points'
import type { SettingName } from '../model/settings-fields'
import { bothSides, isolated } from './direction'
import { listOf, nameList } from './lists'

/** ` (1850 → 1910)` for values that read well as they are, and nothing for the others. */
function fromTo(from: unknown, to: unknown): string {
  const show = (value: unknown): string | undefined => {
    if (value === null || value === '') return '–'
    return typeof value === 'string' || typeof value === 'number' ? String(value) : undefined
  }
  const [old, now] = [show(from), show(to)]
  return old && now ? ` (${old} → ${now})` : ''
}

export function playerChanges(changes: readonly FieldChange<PlayerField>[], language: Language): string {
  const terms = termsText[language]
  function values({ field, from, to }: FieldChange<PlayerField>): string {
    if (field === 'hidden') return ` (${to ? terms.on : terms.off})`
    return field === 'extraPoints' ? fromTo(formatPoints(Number(from)), formatPoints(Number(to))) : fromTo(from, to)
  }
  const parts = changes.map((change) => terms.playerFields[change.field] + values(change))
  return listOf(language, parts)
}

/** The names of choices are left out, because they are codes. */
export function settingChanges(changes: readonly FieldChange<SettingName>[], language: Language): string {
  const terms = termsText[language]
  function values({ field, from, to }: FieldChange<SettingName>): string {
    if (typeof to === 'boolean') return ` (${to ? terms.on : terms.off})`
    if (field === 'tieBreaks') return fromTo(String(from), String(to))
    return ['name', 'roundCount', 'timeZone', 'firstBoard'].includes(field) ? fromTo(from, to) : ''
  }
  const parts = changes.map((change) => terms.settings[change.field] + values(change))
  return listOf(language, parts)
}

export function boardsAndByes({ boards, byes }: NamedExcerpt, language: Language): string {
  const { excerpt: words, byes: kinds } = termsText[language]
  const parts = [
    ...boards.map(({ number, white, black, result }) => {
      const seats = words.board({
        number,
        white: isolated(white || words.vacant),
        black: isolated(black || words.vacant),
      })
      return result ? `${seats} (${formatResult(result)})` : seats
    }),
    ...byes.map(({ name, kind }) => `${name}, ${kinds[kind]}`),
  ]
  return parts.join('; ') || words.nothing
}

export const matchesAndByes = ({ matches, byes }: MatchExcerpt, language: Language): string =>
  nameList([
    ...matches.map(({ white, black }) => bothSides(white, black)),
    ...byes.map(({ team }) => termsText[language].excerpt.notPlaying({ team })),
  ])
