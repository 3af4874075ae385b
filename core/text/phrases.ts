/** Facts that several sentences mention, as text to fill in. */

import { termsText } from '#locales/terms'
import type { Language } from '../../locales/languages'
import type { ErasedGame, GamePoints, NamedPairs, OutOfPlace } from '../facts/details'
import { formatResult, type Result } from '../model'
import { formatPoints } from '../model/points'
import type { SettingName } from '../model/settings-fields'
import { bothSides } from './direction'
import { listOf, nameList } from './lists'

export const playersOf = ({ white, black }: { white: string; black: string }): string =>
  bothSides(white || '–', black || '–')

export const resultOrBlank = (result: Result | null): string => (result ? formatResult(result) : '')

export const scoreLine = (score: GamePoints): string => `${formatPoints(score.white)}–${formatPoints(score.black)}`

export const numberChanges = (moved: readonly OutOfPlace[]): string =>
  nameList(moved.map(({ name, number, rightfulNumber }) => `${name} ${number} → ${rightfulNumber}`))

export function settingList(settings: readonly SettingName[], language: Language): string {
  const names = settings.map((name) => termsText[language].settings[name])
  return listOf(language, names)
}

/** Null stands for a round that has no legal pairing. */
export function pairList(all: NamedPairs | null, language: Language): string {
  const words = termsText[language].excerpt
  if (!all) return words.noPairing
  const parts = [...all.pairs.map((pair) => pair.join(' – ')), ...all.byes.map((name) => words.bye({ name }))]
  return parts.join('; ') || words.nothing
}

export const erasedList = (games: readonly ErasedGame[]): string =>
  nameList(games.map((game) => `${playersOf(game)} ${resultOrBlank(game.result)}`.trim()))
