import { type LogText, logText } from '#locales/log'
import { termsText } from '#locales/terms'
import type { Language } from '../../locales/languages'
import type { LogEntry } from '../facts/log'
import { formatResult } from '../model'
import { boardsAndByes, matchesAndByes, playerChanges, settingChanges } from './changes'
import { describeLeftBehind } from './left-behind'
import { listOf, nameList, numberList } from './lists'
import { erasedList, numberChanges, pairList, playersOf, resultOrBlank, scoreLine } from './phrases'
import { type ForEach, sentenceFor } from './sentences'

const utcTime = (instant: string): string => `${instant.slice(0, 10)} ${instant.slice(11, 16)} UTC`

/** A kind of entry has a case here only if its facts need preparing for its message. */
export function describeLogEntry(facts: LogEntry, language: Language): string {
  const text: ForEach<LogEntry['kind'], LogText> = logText[language]
  const terms = termsText[language]
  const hasReason = 'reason' in facts && !!facts.reason
  switch (facts.kind) {
    case 'restore-point-taken':
    case 'restore-point-deleted':
      return text[facts.kind]({ ...facts, hasName: !!facts.name })
    case 'restored':
      return text[facts.kind]({ takenAt: utcTime(facts.takenAt) })
    case 'fide-mode-left':
      return text[facts.kind]({ ...facts, cause: terms.fideModeExits[facts.cause] })
    case 'settings-changed':
      return text[facts.kind]({ changes: settingChanges(facts.changes, language) })
    case 'restriction-changed': {
      const { names, rounds } = facts
      const when = { from: 0, to: 0, count: 0, ...rounds, when: rounds.kind }
      return text[facts.kind]({ ...facts, ...when, hasNames: names.length > 0, names: nameList(names) })
    }
    case 'players-added':
      return text[facts.kind]({ ...facts, isLate: facts.firstRound > 1, names: nameList(facts.names, facts.count) })
    case 'moved-away':
    case 'move-refused':
      return text[facts.kind]({ isBack: false, ...facts, names: nameList(facts.names) })
    case 'stranded-settled':
      return text[facts.kind]({ ...facts, names: nameList(facts.names) })
    case 'moved-in': {
      const lost = nameList(facts.leftBehind.map((each) => describeLeftBehind(each, language)))
      return text[facts.kind]({
        ...facts,
        isLate: facts.firstRound > 1,
        names: nameList(facts.names),
        hasLost: !!lost,
        lost,
      })
    }
    case 'player-edited':
      return text[facts.kind]({ ...facts, changes: playerChanges(facts.changes, language) })
    case 'players-updated': {
      const { count, names, changes } = facts
      const each = names.map((name, at) => `${name}: ${playerChanges(changes[at] ?? [], language)}`)
      const fields = facts.fields.map((field) => terms.playerFields[field])
      return text[facts.kind]({
        count,
        fields: listOf(language, fields),
        hasChanges: each.length > 0,
        changes: nameList(each, count, each.length),
      })
    }
    case 'absence-set':
      return text[facts.kind]({ ...facts, hasAbsence: !!facts.absence, absence: facts.absence ?? 'zero' })
    case 'renumbered':
      return text[facts.kind]({ moved: numberChanges(facts.moved) })
    case 'numbers-exchanged':
      return text[facts.kind]({ names: nameList(facts.names) })
    case 'numbers-kept':
      return text[facts.kind]({ ...facts, names: nameList(facts.names) })
    case 'round-paired':
      return text[facts.kind]({ ...facts, system: terms.pairingMethods[facts.system] })
    case 'round-unpaired':
      return text[facts.kind]({ ...facts, hasResults: facts.results > 0 })
    case 'result-set':
    case 'corrected-for-rating': {
      const [from, to] = [resultOrBlank(facts.from), resultOrBlank(facts.to)]
      return text[facts.kind]({ ...facts, players: playersOf(facts), hasFrom: !!from, from, hasTo: !!to, to })
    }
    case 'game-postponed':
      return text[facts.kind]({
        ...facts,
        players: playersOf(facts),
        hasBy: !!facts.by,
        by: facts.by ? facts[facts.by] : '',
        hasAgreedDate: !!facts.agreedDate,
        agreedDate: facts.agreedDate ?? '',
        countsAs: formatResult(facts.countsAs),
      })
    case 'postponement-cancelled':
    case 'game-written-off':
      return text[facts.kind]({ ...facts, players: playersOf(facts) })
    case 'blanks-postponed':
      return text[facts.kind]({ ...facts, boards: numberList(language, facts.boards) })
    case 'round-edited': {
      const [before, after] = [boardsAndByes(facts.before, language), boardsAndByes(facts.after, language)]
      return text[facts.kind]({ ...facts, before, after, hasReason })
    }
    case 'alteration-recorded': {
      const [expected, actual] = [pairList(facts.expected, language), pairList(facts.actual, language)]
      return text[facts.kind]({ ...facts, expected, actual, hasReason })
    }
    case 'hand-edit-finished':
      return text[facts.kind]({ ...facts, hasReason })
    case 'boards-kept':
      return text[facts.kind]({ ...facts, hasErased: facts.erased.length > 0, erased: erasedList(facts.erased) })
    case 'round-opened-by-hand':
    case 'round-robin-round-opened':
      return text[facts.kind]({ ...facts, hasReason })
    case 'starting-numbers-set': {
      const names = facts.names.map((name, index) => `${index + 1} ${name}`).join('; ')
      return text[facts.kind]({ ...facts, hasSeed: facts.seed !== null, seed: facts.seed ?? 0, names })
    }
    case 'schedule-paired':
      return text[facts.kind]({
        ...facts,
        isOneRound: facts.from === facts.to,
        beyondTables: facts.beyondTables ?? false,
      })
    case 'rounds-swapped':
      return text[facts.kind]({ ...facts, otherRound: facts.other, hasReason })
    case 'games-forfeited':
      return text[facts.kind]({ ...facts, roundCount: facts.rounds.length, rounds: listOf(language, facts.rounds) })
    case 'presence-set':
      return text[facts.kind]({ ...facts, hasName: facts.name !== null, name: facts.name ?? '' })
    case 'teams-added':
      return text[facts.kind]({ count: facts.names.length, names: nameList(facts.names) })
    case 'teams-numbered':
      return text[facts.kind]({ ...facts, names: nameList(facts.names) })
    case 'roster-set': {
      const names = nameList(facts.names)
      return text[facts.kind]({ ...facts, hasNames: !!names, names })
    }
    case 'line-up-set': {
      const names = nameList(facts.names)
      return text[facts.kind]({ ...facts, hasNames: !!names, names })
    }
    case 'match-forfeited': {
      const by = facts.by === 'white' || facts.by === 'black' ? facts[facts.by] : ''
      return text[facts.kind]({ ...facts, hasBy: !!facts.by, byBoth: facts.by === 'both', by })
    }
    case 'match-score-set':
      return text[facts.kind]({ ...facts, hasScore: !!facts.score, score: facts.score ? scoreLine(facts.score) : '' })
    case 'matches-edited': {
      const [before, after] = [matchesAndByes(facts.before, language), matchesAndByes(facts.after, language)]
      return text[facts.kind]({ ...facts, before: before || '–', after, hasReason })
    }
    case 'round-dates-confirmed':
      return text[facts.kind]({ count: facts.rounds.length, rounds: listOf(language, facts.rounds) })
    case 'report-sent':
      return text[facts.kind]({ ...facts, roundCount: facts.rounds.length, rounds: facts.rounds.join(', ') })
    case 'boards-announced':
      return text[facts.kind]({
        ...facts,
        hasAdded: facts.added.length > 0,
        addedCount: facts.added.length,
        added: numberList(language, facts.added),
        hasDropped: facts.dropped.length > 0,
        droppedCount: facts.dropped.length,
        dropped: numberList(language, facts.dropped),
      })
    case 'announcement-checked': {
      const [uncertainCount, uncertain] = [facts.uncertain.length, numberList(language, facts.uncertain)]
      return text[facts.kind]({ ...facts, hasUncertain: uncertainCount > 0, uncertainCount, uncertain })
    }
    case 'announcement-compared': {
      const [brokenCount, broken] = [facts.broken.length, numberList(language, facts.broken)]
      return text[facts.kind]({ ...facts, hasBroken: brokenCount > 0, brokenCount, broken })
    }
    default:
      return sentenceFor(facts, 'kind', text)
  }
}

/** For a heading, such as a restore point's: without the changes of each player of a list. */
export const describeBriefly = (facts: LogEntry, language: Language): string =>
  describeLogEntry(facts.kind === 'players-updated' ? { ...facts, names: [] } : facts, language)
