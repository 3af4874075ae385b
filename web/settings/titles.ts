import type { Catalogue } from '../../locales/languages'

/** By anchor. Apart from the other text, because they load with the app and the rest only with the page. */
export const SECTION_TITLES = {
  event: { en: 'Event', nl: 'Toernooi', az: 'Turnir' },
  rounds: { en: 'Rounds and dates', nl: 'Rondes en data', az: 'Turlar və tarixlər' },
  'tie-breaks': { en: 'Tie-breaks', nl: 'Tiebreaks', az: 'Əlavə göstəricilər' },
  scoring: { en: 'Scoring', nl: 'Puntentelling', az: 'Xal sistemi' },
  rating: { en: 'Rating and order', nl: 'Rating en volgorde', az: 'Reytinq və sıra' },
  'initial-colour': { en: 'Initial colour', nl: 'Beginkleur', az: 'Başlanğıc rəng' },
  'late-entries': { en: 'Late entries', nl: 'Late inschrijvingen', az: 'Gec qoşulanlar' },
  'postponed-games': { en: 'Postponed games', nl: 'Uitgestelde partijen', az: 'Təxirə salınan partiyalar' },
  categories: { en: 'Categories', nl: 'Categorieën', az: 'Kateqoriyalar' },
  rules: { en: 'Keeping players apart', nl: 'Spelers uit elkaar houden', az: 'Oyunçuları ayrı saxlamaq' },
  'bye-preferences': { en: 'Bye preferences', nl: 'Byevoorkeuren', az: 'Bay istəkləri' },
  baku: { en: 'Baku acceleration', nl: 'Bakoe-versnelling', az: 'Bakı sürətləndirməsi' },
  'extra-points': { en: 'Extra points', nl: 'Extra punten', az: 'Əlavə xallar' },
  'match-format': { en: 'Two-game matches', nl: 'Matches van twee partijen', az: 'İki partiyalı matçlar' },
  chess960: { en: 'Chess960', nl: 'Chess960', az: 'Chess960' },
  'fide-mode': { en: 'FIDE mode', nl: 'FIDE-modus', az: 'FIDE rejimi' },
} satisfies Record<string, Catalogue<string>>
