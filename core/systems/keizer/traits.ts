import type { Traits } from '../../model'

/** A club's ladder, played weekly by whoever turns up. */
export const keizerTraits: Traits = {
  entrants: 'players',
  schedule: 'round-by-round',
  swiss: false,
  numbersFollowRatings: false,
  usesScoring: false,
  absences: ['excused', 'club-duty', 'zero'],
  options: [],
  restrictions: ['rule'],
  tieBreaks: [],
  ranksByCategory: false,
  outsideFideMode: 'keizer',
  daysBetweenRounds: 7,
  trf: { name: 'Individual: Keizer', keyword: { word: 'keizer', warning: 'keizer-simplified' } },
}
