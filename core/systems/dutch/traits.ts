import type { Traits } from '../../model'

/** FIDE's Dutch system (C.04.3). */
export const dutchTraits: Traits = {
  entrants: 'players',
  schedule: 'round-by-round',
  swiss: true,
  numbersFollowRatings: true,
  usesScoring: true,
  absences: ['zero', 'half', 'full'],
  options: [
    'baku',
    'byePreferences',
    'extraPoints',
    'lateEntryHalfPoints',
    'matchFormat',
    'paidAbsences',
    'pairByCategory',
  ],
  restrictions: ['rule', 'strong-wish', 'weak-wish'],
  tieBreaks: [
    { name: 'buchholz', codes: ['BH/C1', 'BH', 'SB', 'DE', 'WIN'] },
    { name: 'encounter', codes: ['DE', 'BH/C1', 'BH', 'SB', 'WIN'] },
    { name: 'rating', codes: ['ARO/C1', 'BH/C1', 'BH', 'DE', 'WIN'] },
    { name: 'progressive', codes: ['PS', 'BH/C1', 'DE', 'WIN'] },
  ],
  ranksByCategory: true,
  outsideFideMode: null,
  daysBetweenRounds: 0,
  trf: { name: 'Individual: Swiss-System' },
}
