import { movesText } from '#locales/moves'
import type { Language } from '../../locales/languages'
import type { LeftBehind } from '../model'

export function describeLeftBehind(facts: LeftBehind, language: Language): string {
  return movesText[language].leftBehind({ category: '', round: 0, isAbsent: false, ...facts })
}
