import type { EarningKind } from '../../../../core/systems/keizer/ladder/earnings'

const en = {
  caption: 'Keizer table',
  place: 'Place',
  player: 'Player',
  rating: 'Rating',
  record: 'Won, drawn, lost',
  recordShort: '+ = −',
  value: 'Value',
  total: 'Total',
  withdrawn: 'withdrawn',
  round: (round: number) => `Round ${round}`,
  ownValue: 'Own value',
  nothingYet: 'No rounds yet.',
  totalOf: (name: string) => `the total of ${name}, round by round`,
  kinds: {
    win: 'Win',
    draw: 'Draw',
    loss: 'Loss',
    unfinished: 'No result yet',
    'forfeit-win': 'Win by forfeit',
    'forfeit-loss': 'Loss by forfeit',
    bye: 'Bye',
    'full-point-bye': 'Full-point bye',
    'half-point-bye': 'Half-point bye',
    excused: 'Absent with notice',
    'excused-unpaid': 'Absent, over the limit',
    'club-duty': 'Club duty',
    absent: 'Absent without notice',
    out: 'Not taking part',
  } satisfies Record<EarningKind, string>,
  how:
    'A win earns the value that the opponent has today, and a draw half of it. ' +
    'Open a total to see what each round is worth.',
  unfinished: (games: number) =>
    `Not final: ${games === 1 ? 'one game has' : `${games} games have`} no result yet, and so no score.`,
}

const nl: typeof en = {
  caption: 'Keizerstand',
  place: 'Plaats',
  player: 'Speler',
  rating: 'Rating',
  record: 'Winst, remise, verlies',
  recordShort: '+ = −',
  value: 'Waarde',
  total: 'Totaal',
  withdrawn: 'teruggetrokken',
  round: (round) => `Ronde ${round}`,
  ownValue: 'Eigen waarde',
  nothingYet: 'Nog geen rondes.',
  totalOf: (name) => `het totaal van ${name}, per ronde`,
  kinds: {
    win: 'Winst',
    draw: 'Remise',
    loss: 'Verlies',
    unfinished: 'Nog geen uitslag',
    'forfeit-win': 'Reglementaire winst',
    'forfeit-loss': 'Reglementair verlies',
    bye: 'Bye',
    'full-point-bye': 'Bye met een heel punt',
    'half-point-bye': 'Bye met een half punt',
    excused: 'Afwezig met bericht',
    'excused-unpaid': 'Afwezig, boven het maximum',
    'club-duty': 'Clubverplichting',
    absent: 'Afwezig zonder bericht',
    out: 'Deed niet mee',
  },
  how:
    'Winst levert de huidige waarde van de tegenstander op, remise de helft. ' +
    'Open een totaal om te zien wat elke ronde waard is.',
  unfinished: (games) =>
    `Voorlopig: ${games === 1 ? 'één partij heeft' : `${games} partijen hebben`} nog geen uitslag en dus geen score.`,
}

const az: typeof en = {
  caption: 'Keizer cədvəli',
  place: 'Yer',
  player: 'Oyunçu',
  rating: 'Reytinq',
  record: 'Qələbə, heç-heçə, məğlubiyyət',
  recordShort: '+ = −',
  value: 'Dəyər',
  total: 'Cəmi',
  withdrawn: 'yarışdan çıxıb',
  round: (round) => `Tur ${round}`,
  ownValue: 'Öz dəyəri',
  nothingYet: 'Hələ tur yoxdur.',
  totalOf: (name) => `${name}: turlar üzrə xallar`,
  kinds: {
    win: 'Qələbə',
    draw: 'Heç-heçə',
    loss: 'Məğlubiyyət',
    unfinished: 'Hələ nəticə yoxdur',
    'forfeit-win': 'Texniki qələbə',
    'forfeit-loss': 'Texniki məğlubiyyət',
    bye: 'Bay',
    'full-point-bye': 'Tam xallı bay',
    'half-point-bye': 'Yarım xallı bay',
    excused: 'Xəbər edib gəlməyib',
    'excused-unpaid': 'Gəlməyib, hədd keçilib',
    'club-duty': 'Klub tapşırığı',
    absent: 'Xəbərsiz gəlməyib',
    out: 'İştirak etməyib',
  },
  how:
    'Qələbə rəqibin bugünkü dəyərini, heç-heçə isə onun yarısını qazandırır. ' +
    'Hər turun nə verdiyini görmək üçün cəmi açın.',
  unfinished: (games) => `Yekun deyil: ${games} partiyanın hələ nəticəsi yoxdur və onlar xal gətirmir.`,
}

export const keizerTableText = { en, nl, az }
