import type { Catalogue, Language } from '../../../locales/languages'
import { counted } from '../../text/catalogue'
import type { RankingRow, Standings } from '../types'

const en = {
  remark: 'Note',
  withdrawn: 'Withdrawn',
  expelled: 'Expelled',
  unranked: 'Left before half-way: not counted',
  halfWay: (names: string): string =>
    `Left before half-way: ${names}. Nothing scored by or against them counts, and they have no place (C.05 6.6).`,
  bracketed: 'Results in square brackets are not counted.',
  gamesEarly: (games: number): string =>
    `Played early, and not counted until their round is reached: ${counted(games, 'game', 'games')}.`,
  matchesEarly: (matches: number): string =>
    `Begun early, and not counted until their round is reached: ${counted(matches, 'match', 'matches')}.`,
  averaged: 'Some players keep changing places as the table is worked out, so each has the mean of those values.',
  hiddenPlace: 'A missing place belongs to an expelled player, whose value still counts for their opponents.',
  ladderCells: 'Order and totals are the Keizer ladder’s. A figure alone is what a round without a game earns.',
}

const nl: typeof en = {
  remark: 'Opmerking',
  withdrawn: 'Teruggetrokken',
  expelled: 'Uitgesloten',
  unranked: 'Voor de helft gestopt: telt niet mee',
  halfWay: (names) =>
    `Voor de helft gestopt: ${names}. Wat door of tegen hen is gescoord telt niet mee, en zij krijgen geen plaats (C.05 6.6).`,
  bracketed: 'Uitslagen tussen vierkante haken tellen niet mee.',
  gamesEarly: (games) =>
    `Vooruit gespeeld, en telt pas mee in de eigen ronde: ${counted(games, 'partij', 'partijen')}.`,
  matchesEarly: (matches) =>
    `Vooruit begonnen, en telt pas mee in de eigen ronde: ${counted(matches, 'wedstrijd', 'wedstrijden')}.`,
  averaged:
    'Enkele spelers blijven bij het doorrekenen van plaats wisselen; zij krijgen het gemiddelde van die waarden.',
  hiddenPlace:
    'Een ontbrekende plaats is van een uitgesloten speler, wiens waarde voor de tegenstanders blijft tellen.',
  ladderCells:
    'Volgorde en totalen zijn die van de Keizerstand. Een los getal is wat een ronde zonder partij oplevert.',
}

const az: typeof en = {
  remark: 'Qeyd',
  withdrawn: 'Turnirdən çıxıb',
  expelled: 'Kənarlaşdırılıb',
  unranked: 'Yarıdan əvvəl çıxıb: sayılmır',
  halfWay: (names) =>
    `Yarıdan əvvəl çıxıb: ${names}. Onların və onlara qarşı qazanılan xallar sayılmır, onlara yer verilmir (C.05 6.6).`,
  bracketed: 'Kvadrat mötərizədəki nəticələr sayılmır.',
  gamesEarly: (games) => `Vaxtından əvvəl oynanıb və yalnız öz turu çatanda sayılacaq: ${games} partiya.`,
  matchesEarly: (matches) => `Vaxtından əvvəl başlayıb və yalnız öz turu çatanda sayılacaq: ${matches} matç.`,
  averaged: 'Hesablama zamanı bəzi oyunçular daim yer dəyişir, ona görə onlara həmin dəyərlərin ortası verilir.',
  hiddenPlace: 'Buraxılmış yer xaric edilmiş oyunçunundur; onun dəyəri rəqibləri üçün yenə sayılır.',
  ladderCells: 'Sıra və cəmlər Keizer cədvəlinindir. Tək rəqəm partiyasız turun gətirdiyi xaldır.',
}

/** What a table says besides its figures, in the same words on a screen, on paper and in a file. */
export const notesText: Catalogue<typeof en> = { en, nl, az }

/** A name as plain text, with the screen's `*` if a game of theirs is still open. */
export const starredName = ({ name, open }: Pick<RankingRow, 'name' | 'open'>): string => (open ? `${name}*` : name)

export function remarkOn(row: RankingRow, language: Language): string | undefined {
  const text = notesText[language]
  if (row.status === 'expelled') return text.expelled
  if (row.rank === null) return text.unranked
  return row.status === 'withdrawn' ? text.withdrawn : undefined
}

/** Why the table's figures are not simply the sum of all results so far. */
export function notesOn({ earlyLeavers, playedEarly, teams, ladder }: Standings, language: Language): string[] {
  const text = notesText[language]
  const notes = [
    // A name may have a comma in it.
    earlyLeavers.length > 0 && text.halfWay(earlyLeavers.map(({ name }) => name).join('; ')),
    playedEarly > 0 && (teams ? text.matchesEarly : text.gamesEarly)(playedEarly),
    ladder?.averaged && text.averaged,
    ladder && ladder.expelled.length > 0 && text.hiddenPlace,
  ]
  return notes.filter((note) => typeof note === 'string')
}
