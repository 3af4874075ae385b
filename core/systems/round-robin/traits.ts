import type { Traits } from '../../model'

/** All play all, by the Berger tables (C.05). Buchholz says nothing here, so no list has it (C.07 Article 8). */
export const roundRobinTraits: Traits = {
  entrants: 'players',
  schedule: 'fixed',
  swiss: false,
  numbersFollowRatings: false,
  usesScoring: true,
  absences: ['zero', 'half', 'full'],
  options: ['extraPoints', 'matchFormat', 'pairByCategory'],
  restrictions: [],
  tieBreaks: [
    { name: 'encounter', codes: ['DE', 'WIN', 'SB', 'KS'] },
    { name: 'berger', codes: ['SB', 'DE', 'WIN', 'KS'] },
    { name: 'wins', codes: ['WIN', 'BWG', 'DE', 'SB'] },
  ],
  ranksByCategory: true,
  outsideFideMode: null,
  daysBetweenRounds: 0,
  trf: { name: 'Individual: Round-Robin' },
}
