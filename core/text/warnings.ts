import { termsText } from '#locales/terms'
import { type WarningsText, warningsText } from '#locales/warnings'
import type { Language } from '../../locales/languages'
import type { Warning } from '../facts/warnings'
import { formatResult } from '../model'
import { listOf, nameList, numberList } from './lists'
import { erasedList, pairList, playersOf, resultOrBlank, scoreLine, settingList } from './phrases'
import { type ForEach, sentenceFor } from './sentences'

/** A warning has a case here only if its facts need preparing for its message. */
export function describeWarning(facts: Warning, language: Language): string {
  const text: ForEach<Warning['code'], WarningsText> = warningsText[language]
  switch (facts.code) {
    case 'leaves-fide-mode':
      return text[facts.code]({ cause: termsText[language].fideModeExits[facts.cause] })
    case 'announced-settings-change':
      return text[facts.code]({ settings: settingList(facts.settings, language) })
    case 'sent-games-are-dropped':
      return text[facts.code]({ ...facts, rounds: numberList(language, facts.rounds) })
    case 'published-boards-are-renumbered':
      return text[facts.code]({ ...facts, count: facts.rounds.length, rounds: numberList(language, facts.rounds) })
    case 'players-sit-out':
    case 'no-opponent-left':
      return text[facts.code]({ ...facts, names: nameList(facts.names) })
    case 'move-withdraws-paired':
    case 'move-shows-full-name':
    case 'move-shows-surname':
    case 'move-shows-club':
      return text[facts.code]({ ...facts, names: nameList(facts.names) })
    case 'restore-withdraws-moved':
    case 'restore-strands-moved':
    case 'provisional-scores':
    case 'bye-preferences-ignored':
      return text[facts.code]({ names: nameList(facts.names) })
    case 'postponed-game-decided':
      return text[facts.code]({ ...facts, players: playersOf(facts), result: formatResult(facts.result) })
    case 'blanks-become-postponed':
      return text[facts.code]({ ...facts, boards: numberList(language, facts.boards) })
    case 'erases-result':
      return text[facts.code]({ ...facts, hasResult: !!facts.result, result: resultOrBlank(facts.result) })
    case 'second-allocated-bye':
    case 'leavers-get-games':
      return text[facts.code]({ names: listOf(language, facts.names) })
    case 'records-alteration': {
      const { round, expected, actual } = facts
      return text[facts.code]({ round, expected: pairList(expected, language), actual: pairList(actual, language) })
    }
    case 'keeping-erases-results':
      return text[facts.code]({ count: facts.games.length, games: erasedList(facts.games) })
    case 'round-count-follows-schedule':
      return text[facts.code]({ ...facts, grows: facts.to > facts.from })
    case 'second-meeting-in-cycle':
      return text[facts.code]({ ...facts, names: listOf(language, facts.names) })
    case 'colour-three-times-running':
      return text[facts.code]({ ...facts, roundCount: facts.rounds.length, rounds: listOf(language, facts.rounds) })
    case 'teams-are-short':
      return text[facts.code]({ ...facts, names: nameList(facts.names) })
    case 'match-score-falls-short':
      return text[facts.code]({ ...facts, score: scoreLine(facts.score) })
    case 'report-has-gaps': {
      // A repeated request can get an answer that an earlier release stored, with only the count.
      const { count, assumedDates = [], losses = [] } = facts
      const rounds = numberList(language, assumedDates)
      return text[facts.code]({ count, roundCount: assumedDates.length, rounds, hasLosses: losses.length > 0 })
    }
    case 'announced-boards-go':
      return text[facts.code]({ count: facts.boards.length, boards: numberList(language, facts.boards) })
    default:
      return sentenceFor(facts, 'code', text)
  }
}
