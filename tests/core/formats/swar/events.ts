/** Invented events, for `swarFile`. Games and scores go by entry number. */

const LOPER = [901, 'De Loper']
const TOUR = [902, 'La Tour d’Ébène']

/** In round 3 of 5, with one result in. Absences earn half a point once, up to round 4. */
export const OPEN = {
  dates: ['02/10/2026', '9/10/2026', '16/10/2026', '23/10/2026', '06/11/2026'],
  tieBreaks: [4, 1, 6, 8, 11],
  paid: [1, 1, 4],
  fideRated: 1,
  categories: [4, ['+1800', '1800'], ['+14', '14']],
  players: [
    { name: 'Claeys, Daan', ranking: 4, fide: 1790, national: 1802, club: LOPER, category: 201, born: '19880000' },
    {
      name: 'Lefèvre, Zoé',
      ranking: 1,
      fide: 2210,
      national: 2245,
      fideId: 551000123,
      nationalId: 90417,
      title: 4,
      sex: 2,
      federation: 'FRA',
      born: '19990412',
      club: TOUR,
      category: 101,
    },
    { name: 'Šimek, Otto', ranking: 2, fide: 2050, national: 2010, club: LOPER, category: 101, title: 7 },
    { name: 'Maes, Lotte', ranking: 7, sex: 2, category: 202, born: '20140630', status: 2, absent: '1,2,5' },
    { name: 'Peeters, Wout', ranking: 3, fide: 1900, national: 1950, club: TOUR, category: 101, fixedTable: 12 },
    { name: 'Dubois, Noé', ranking: 6, fide: 1500, club: TOUR, category: 202, status: 1 },
    { name: 'Van Acker, Mil', ranking: 5, fide: 1640, national: 1600, club: LOPER, category: 201 },
    { name: 'Goossens, Rik', ranking: 8, category: 201 },
  ],
  rounds: [
    ['2-1 1-0', '7-3 =', '5-6 +/-', '8 bye', '4 absent'],
    ['5-2 0-1', '3-8 1-0', '1-7 1-0', '4 absent', '6 gone'],
    ['2-3 *', '8-1 0-1', '4-5 *', '7 bye', '6 gone'],
  ],
  scores: [2, 2, 1.5, 0.5, 1, 0, 1.5, 1],
}

export const named = (...names) => names.map((name) => ({ name }))

/** Five players after two rounds. Neither rating nor entry gives the ranking. SWAR pays the free round. */
export const ROUND_ROBIN = {
  kind: 4,
  tieBreaks: [8, 6],
  players: [
    { name: 'Aerts, Bo', ranking: 3, fide: 2000 },
    { name: 'Bogaert, Cas', ranking: 5, fide: 1900 },
    { name: 'Coppens, Dot', ranking: 1, fide: 1800 },
    { name: 'Declercq, Els', ranking: 2, fide: 1700 },
    { name: 'Evrard, Fay', ranking: 4, fide: 1600 },
  ],
  rounds: [
    ['4-2 1-0', '1-5 =', '3 bye'],
    ['2-1 0-1', '3-4 1-0', '5 bye'],
    ['1-3 *', '5-2 *', '4 bye'],
    ['3-5 *', '4-1 *', '2 bye'],
    ['5-4 *', '2-3 *', '1 bye'],
  ],
  scores: [1.5, 0, 2, 1, 1.5],
}

/** A win is 2 and a draw 1, and turning up earns 1 more. The stored scores leave that point out. */
export const THREE_TWO_ONE = {
  kind: 3,
  values: [2, 1, 0, 2, 1],
  byePresence: 1,
  byeValue: 2,
  players: named('Aerts', 'Bogaert', 'Coppens', 'Declercq', 'Evrard'),
  rounds: [
    ['1-3 1-0', '4-2 =', '5 zero-bye'],
    ['5-1 -/+', '2-3 0-1', '4 absent'],
  ],
  scores: [4, 1, 2, 1, 2],
}
