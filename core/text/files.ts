import { type FormatsText, formatsText } from '#locales/formats'
import { type SavedFilesText, savedFilesText } from '#locales/saved-files'
import { type SwarText, swarText } from '#locales/swar'
import { termsText } from '#locales/terms'
import type { Language } from '../../locales/languages'
import type { FileRefusal, FileWarning } from '../facts/files'
import type { SavedFileRefusal } from '../facts/saved-files'
import type { SwarWarning } from '../facts/swar'
import { formatResult } from '../model'
import { formatPoints } from '../model/points'
import { type ForEach, sentenceFor } from './sentences'

const MOST_SHOWN = 20

function firstFew(items: readonly (string | number)[], separator = ', ', count = items.length): string {
  return items.slice(0, MOST_SHOWN).join(separator) + (count > MOST_SHOWN ? `${separator}…` : '')
}

function describeSavedFileRefusal(refusal: SavedFileRefusal, language: Language): string {
  const text = savedFilesText[language]
  const faults: ForEach<SavedFileRefusal['code'], SavedFilesText['faults']> = text.faults
  return `${sentenceFor(refusal, 'code', faults)} ${text.useTrf(refusal)}`
}

export function describeFileRefusal(refusal: FileRefusal, language: Language): string {
  if ('program' in refusal) return describeSavedFileRefusal(refusal, language)
  const text: ForEach<typeof refusal.code, FormatsText['refusals']> = formatsText[language].refusals
  if (refusal.code === 'system-does-not-fit') {
    const { names = [], round = 0 } = refusal.reason === 'rematch' ? refusal : {}
    const system = termsText[language].systems[refusal.system]
    return text[refusal.code]({ system, reason: refusal.reason, names: names.join(' – '), round })
  }
  if (refusal.code === 'file-too-large') return text[refusal.code]({ megabytes: String(refusal.max / 1_000_000) })
  return sentenceFor(refusal, 'code', text)
}

const isAboutSwar = (warning: FileWarning): warning is SwarWarning => warning.code.startsWith('swar-')

function describeSwarWarning(warning: SwarWarning, language: Language): string {
  const text: ForEach<SwarWarning['code'], SwarText> = swarText[language]
  if (warning.code !== 'swar-points-differ') return sentenceFor(warning, 'code', text)
  const [stated, computed] = [formatPoints(warning.stated), formatPoints(warning.computed)]
  return text[warning.code]({ ...warning, stated, computed })
}

export function describeFileWarning(warning: FileWarning, language: Language): string {
  if (isAboutSwar(warning)) return describeSwarWarning(warning, language)
  const text: ForEach<typeof warning.code, FormatsText['warnings']> = formatsText[language].warnings
  switch (warning.code) {
    case 'lines-joined':
      return text[warning.code]({ count: warning.lines.length, lines: firstFew(warning.lines) })
    case 'opponent-struck-out':
      return text[warning.code]({ ...warning, lines: firstFew(warning.lines, ', ', warning.count) })
    case 'lines-skipped':
    case 'comments-skipped':
      return text[warning.code]({ ...warning, lines: firstFew(warning.lines, ', ', warning.count) })
    case 'result-assumed':
      return text[warning.code]({ ...warning, result: formatResult(warning.result) })
    case 'points-differ': {
      const [stated, computed] = [formatPoints(warning.stated), formatPoints(warning.computed)]
      return text[warning.code]({ ...warning, stated, computed })
    }
    case 'team-points-differ':
      return text[warning.code]({
        ...warning,
        statedMatchPoints: formatPoints(warning.stated.matchPoints),
        statedGamePoints: formatPoints(warning.stated.gamePoints),
        computedMatchPoints: formatPoints(warning.computed.matchPoints),
        computedGamePoints: formatPoints(warning.computed.gamePoints),
      })
    case 'tie-breaks-assumed':
    case 'tie-breaks-not-read':
      return text[warning.code]({ tieBreaks: warning.tieBreaks.join(', ') })
    case 'groups-hidden':
      return text[warning.code]({ groups: firstFew(warning.groups) })
    case 'titles-left-out':
      return text[warning.code]({ titles: firstFew(warning.titles) })
    case 'tie-breaks-unknown':
      return text[warning.code]({ tieBreaks: firstFew(warning.tieBreaks) })
    case 'dates-assumed':
      return text[warning.code]({ count: warning.rounds.length, rounds: firstFew(warning.rounds) })
    case 'team-byes-assumed':
      return text[warning.code]({
        byes: firstFew(warning.names.map((name, index) => `${name} (${warning.rounds[index]})`)),
        matchPoints: formatPoints(warning.matchPoints),
        gamePoints: formatPoints(warning.gamePoints),
      })
    case 'numbers-fitted':
      return text[warning.code]({ numbers: firstFew(warning.numbers) })
    case 'may-have-left':
      // Names have commas of their own.
      return text[warning.code]({ ...warning, names: firstFew(warning.names, '; ') })
    default:
      return sentenceFor(warning, 'code', text)
  }
}
