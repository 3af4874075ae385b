import { formatPoints, ONE_POINT } from '../../../../core/model/points'
import type { TieBreak } from '../../../../core/standings/tie-breaks/codes'
import type { Catalogue, Language } from '../../../../locales/languages'
import { tieBreakSentences } from './tie-breaks'

const en = {
  cut: (count: number): string =>
    count === 1 ? 'The weakest opponent is left out.' : `The ${count} weakest opponents are left out.`,
  median: (count: number): string =>
    count === 1
      ? 'The weakest and the strongest opponent are left out.'
      : `The ${count} weakest and the ${count} strongest opponents are left out.`,
  cutRounds: (count: number): string =>
    count === 1 ? 'The score after round 1 is left out.' : `The scores after the first ${count} rounds are left out.`,
  forfeitsAsPlayed: 'A forfeit counts as a game against the scheduled opponent.',
  fore: 'Buchholz is taken as if every game of the last round were drawn.',
  MP: 'It is counted on match points.',
  GP: 'It is counted on game points.',
  limitAbove: (points: string): string => `The points made against those who scored at least half, plus ${points}.`,
  limitBelow: (points: string): string => `The points made against those who scored at least half, less ${points}.`,
  divisor: (divisor: number): string => `The share is that Buchholz divided by ${divisor}.`,
  higherNumber: 'The higher pairing number goes first, which always breaks the tie.',
  lowerRating: 'The lower rating goes first.',
}

const nl: typeof en = {
  cut: (count) =>
    count === 1 ? 'De zwakste tegenstander telt niet mee.' : `De ${count} zwakste tegenstanders tellen niet mee.`,
  median: (count) =>
    count === 1
      ? 'De zwakste en de sterkste tegenstander tellen niet mee.'
      : `De ${count} zwakste en de ${count} sterkste tegenstanders tellen niet mee.`,
  cutRounds: (count) =>
    count === 1 ? 'De score na ronde 1 telt niet mee.' : `De scores na de eerste ${count} ronden tellen niet mee.`,
  forfeitsAsPlayed: 'Een reglementaire uitslag telt als een partij tegen de ingedeelde tegenstander.',
  fore: 'Buchholz wordt berekend alsof alle partijen van de laatste ronde remise werden.',
  MP: 'Er wordt op matchpunten geteld.',
  GP: 'Er wordt op bordpunten geteld.',
  limitAbove: (points) => `De punten tegen wie minstens de helft plus ${points} scoorde.`,
  limitBelow: (points) => `De punten tegen wie minstens de helft min ${points} scoorde.`,
  divisor: (divisor) => `Dat deel is de Buchholz gedeeld door ${divisor}.`,
  higherNumber: 'Het hoogste startnummer gaat voor, en dat beslist altijd.',
  lowerRating: 'De laagste rating gaat voor.',
}

const az: typeof en = {
  cut: (count) => (count === 1 ? 'Ən zəif rəqib sayılmır.' : `Ən zəif ${count} rəqib sayılmır.`),
  median: (count) =>
    count === 1 ? 'Ən zəif və ən güclü rəqib sayılmır.' : `Ən zəif ${count} və ən güclü ${count} rəqib sayılmır.`,
  cutRounds: (count) =>
    count === 1 ? 'Birinci turdan sonrakı xal sayılmır.' : `İlk ${count} turdan sonrakı xallar sayılmır.`,
  forfeitsAsPlayed: 'Texniki nəticə təyin olunmuş rəqiblə oynanmış partiya sayılır.',
  fore: 'Buxhols son turun bütün partiyaları heç-heçə sayılmaqla hesablanır.',
  MP: 'Matç xalları üzrə hesablanır.',
  GP: 'Partiya xalları üzrə hesablanır.',
  limitAbove: (points) => `Xalların ən azı yarısı üstəgəl ${points} toplayanlara qarşı qazanılan xallar.`,
  limitBelow: (points) => `Xalların ən azı yarısı çıx ${points} toplayanlara qarşı qazanılan xallar.`,
  divisor: (divisor) => `Həmin hissə Buxholsun ${divisor} ədədinə bölünməsidir.`,
  higherNumber: 'Start nömrəsi böyük olan öndədir; bu, bərabərliyi həmişə pozur.',
  lowerRating: 'Reytinqi aşağı olan öndədir.',
}

const modifiers: Catalogue<typeof en> = { en, nl, az }

/** A reversed order or a moved limit would make the usual sentence untrue, so each has its own. */
function firstSentence({ name, reversed, limit }: TieBreak, language: Language): string {
  const text = modifiers[language]
  if (reversed) return name === 'TPN' ? text.higherNumber : text.lowerRating
  if (limit === 0) return tieBreakSentences[language][name]
  return (limit > 0 ? text.limitAbove : text.limitBelow)(formatPoints((Math.abs(limit) * ONE_POINT) / 2))
}

/** What a tie-break counts, and what each of its modifiers changes. */
export function describeTieBreak(tieBreak: TieBreak, language: Language): string {
  const text = modifiers[language]
  const { name, cut, median, score, divisor } = tieBreak
  const cutOpponents = median ? text.median : text.cut
  const sentences = [
    firstSentence(tieBreak, language),
    divisor !== null && text.divisor(divisor),
    cut > 0 && (name === 'PS' ? text.cutRounds : cutOpponents)(cut),
    score && text[score],
    tieBreak.forfeitsAsPlayed && text.forfeitsAsPlayed,
    tieBreak.fore && text.fore,
  ]
  return sentences.filter(Boolean).join(' ')
}
