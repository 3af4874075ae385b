import type { Traits } from '../../model'

/** FIDE's Swiss for teams (C.04.6). */
export const teamSwissTraits: Traits = {
  entrants: 'teams',
  schedule: 'round-by-round',
  swiss: true,
  numbersFollowRatings: false,
  usesScoring: true,
  absences: ['zero', 'half', 'full'],
  options: ['baku'],
  restrictions: ['rule'],
  tieBreaks: [
    { name: 'game-points', codes: ['GPTS', 'EMMSB', 'EGGSB'] },
    { name: 'olympiad', codes: ['EMGSB/C1', 'GPTS', 'BH:MP/C1'] },
    { name: 'encounter', codes: ['EDE', 'MPvGP', 'EMMSB'] },
  ],
  ranksByCategory: false,
  outsideFideMode: null,
  daysBetweenRounds: 0,
  trf: { name: 'Team: Swiss-System' },
}
