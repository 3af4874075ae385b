import { termsText } from '#locales/terms'
import type { Language } from '../../locales/languages'
import type { DroppedTieBreak } from '../standings/tie-breaks/columns'

export const describeTieBreakProblem = ({ problem, tieBreak }: DroppedTieBreak, language: Language): string =>
  termsText[language].tieBreakProblems[problem]({ code: tieBreak })
