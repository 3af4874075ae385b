import { counted } from '../catalogue'
import type { en } from './en'

const hindrances: typeof en.hindrances = {
  sent: 'ze is al verzonden',
  'being-edited': 'er staat een handmatige wijziging open',
  'results-missing': 'er ontbreken uitslagen',
  'game-postponed': 'een uitgestelde partij staat nog open',
}

export const nl: typeof en = {
  hindrances,
  refusals: {
    'round-cannot-be-sent': (f) => `Ronde ${f.round} kan niet worden verzonden: ${hindrances[f.hindrance]}.`,
    'no-games-to-send': () => 'Er zijn geen partijen om te verzenden.',
    'not-the-reporting-one': () => 'Dit is een kopie of import. Geef eerst aan dat dit toernooi rapporteert.',
  },
  warnings: {
    'report-has-gaps': (f) =>
      `De controle van het rapport vond ${counted(f.count, 'punt', 'punten')} waar de ratingverwerker naar kan vragen.`,
    'no-other-copy-reports': () => 'Deze partijen zijn en worden niet vanuit een andere kopie of programma verzonden.',
  },
  log: {
    'report-sent': (f) =>
      `${counted(f.games, 'partij', 'partijen')} van ${f.rounds.length === 1 ? 'ronde' : 'ronden'} ` +
      `${f.rounds.join(', ')} verzonden voor de rating (bewijs ${f.receipt}).`,
    'declared-reporting': () => 'Dit toernooi aangewezen als het toernooi dat voor de rating rapporteert.',
    'file-imported': (f) =>
      `${counted(f.playerCount, 'speler', 'spelers')} en ${counted(f.rounds, 'ronde', 'ronden')} ` +
      `geïmporteerd uit een ${f.format === 'trf' ? 'TRF-bestand' : 'back-up'}.`,
  },
}
