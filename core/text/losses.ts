import { type LossesText, lossesText } from '#locales/losses'
import type { Language } from '../../locales/languages'
import type { Loss } from '../facts/losses'
import { STANDARD_SCORING } from '../model/defaults'
import { formatPoints } from '../model/points'
import { nameList, numberList } from './lists'
import { settingList } from './phrases'
import { type ForEach, sentenceFor } from './sentences'

/** The names that are cut or respelled are left to the caller, which has room for all of them. */
export function describeLoss(facts: Loss, language: Language): string {
  const text: ForEach<Loss['code'], LossesText> = lossesText[language]
  switch (facts.code) {
    case 'open-games':
      return text[facts.code]({ ...facts, roundCount: facts.rounds.length, rounds: numberList(language, facts.rounds) })
    case 'scoring': {
      const games = ['win', 'draw', 'loss'] as const
      const forGames = games.some((result) => facts.scoring[result] !== STANDARD_SCORING[result])
      return text[facts.code]({
        forGames,
        points: games.map((result) => formatPoints(facts.scoring[result])).join('-'),
      })
    }
    case 'names-cut':
    case 'names-respelled':
      return text[facts.code]({ count: facts.names.length })
    case 'leavers':
    case 'late-entries':
      return text[facts.code]({ names: nameList(facts.names) })
    case 'rules':
    case 'options':
      return text[facts.code]({ settings: settingList(facts.settings, language) })
    default:
      return sentenceFor(facts, 'code', text)
  }
}
