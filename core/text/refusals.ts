import { type RefusalsText, refusalsText } from '#locales/refusals'
import { termsText } from '#locales/terms'
import type { Language } from '../../locales/languages'
import type { Refusal } from '../facts/refusals'
import { formatPoints } from '../model/points'
import { listOf, nameList, numberList } from './lists'
import { numberChanges, playersOf, resultOrBlank, scoreLine, settingList } from './phrases'
import { type ForEach, sentenceFor } from './sentences'
import { describeTieBreakProblem } from './tie-break-problems'
import { describeWarning } from './warnings'

type Worded = Exclude<Refusal['code'], 'needs-confirmation' | 'unusable-tie-break'>

/** A refusal has a case here only if its facts need preparing for its message. */
export function describeRefusal(facts: Refusal, language: Language): string {
  const text: ForEach<Worded, RefusalsText> = refusalsText[language]
  const terms = termsText[language]
  switch (facts.code) {
    case 'needs-confirmation':
      return facts.warnings.map((warning) => describeWarning(warning, language)).join(' ')
    case 'unusable-tie-break':
      return describeTieBreakProblem(facts, language)
    case 'settings-are-fixed':
    case 'locked-in-fide-mode':
      return text[facts.code]({ settings: settingList(facts.settings, language) })
    case 'ratings-differ':
      return text[facts.code]({ names: nameList(facts.names) })
    case 'numbers-out-of-place':
      return text[facts.code]({ outOfPlace: numberChanges(facts.outOfPlace) })
    case 'set-up-incomplete': {
      const missing = facts.missing.map((setting) => terms.missingSettings[setting])
      return text[facts.code]({ missing: listOf(language, missing) })
    }
    case 'results-missing':
      return text[facts.code]({ ...facts, count: facts.boards.length, boards: numberList(language, facts.boards) })
    case 'no-legal-pairing':
      return text[facts.code]({ ...facts, hasCategory: !!facts.category, category: facts.category ?? '' })
    case 'bye-preferences-block':
    case 'paired-cannot-move':
      return text[facts.code]({ ...facts, names: nameList(facts.names) })
    case 'already-in-section':
      return text[facts.code]({ ...facts, names: nameList(facts.names) })
    case 'board-changed': {
      const { board, result } = facts
      return text[facts.code]({ board, players: playersOf(facts), hasResult: !!result, result: resultOrBlank(result) })
    }
    case 'seats-are-vacant':
      return text[facts.code]({ boards: listOf(language, facts.boards) })
    case 'too-late-to-discard': {
      const inMatches = facts.matches.length > 0
      const places = inMatches ? facts.matches : facts.boards
      return text[facts.code]({ ...facts, inMatches, count: places.length, places: numberList(language, places) })
    }
    case 'table-repeats-a-meeting':
      return text[facts.code]({ ...facts, names: listOf(language, facts.names) })
    case 'match-score-is-too-high':
      return text[facts.code]({ most: formatPoints(facts.most) })
    case 'nobody-scored':
      return text[facts.code]({ score: scoreLine(facts.score) })
    case 'match-score-is-impossible': {
      const { boards, score, win, draw } = facts
      return text[facts.code]({ boards, score: scoreLine(score), win: formatPoints(win), draw: formatPoints(draw) })
    }
    case 'round-cannot-be-sent':
      return text[facts.code]({ ...facts, hindrance: terms.hindrances[facts.hindrance] })
    case 'pass-ended':
      return text[facts.code]({ cause: facts.cause ?? 'unknown' })
    default:
      return sentenceFor(facts, 'code', text)
  }
}
