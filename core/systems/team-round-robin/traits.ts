import type { Traits } from '../../model'

/** A league in which all teams meet, by the Berger tables (C.05). */
export const teamRoundRobinTraits: Traits = {
  entrants: 'teams',
  schedule: 'fixed',
  swiss: false,
  numbersFollowRatings: false,
  usesScoring: true,
  absences: ['zero', 'half', 'full'],
  options: [],
  restrictions: [],
  tieBreaks: [
    { name: 'game-points', codes: ['GPTS', 'EDE', 'EMMSB'] },
    { name: 'encounter', codes: ['EDE', 'MPvGP', 'EMMSB'] },
  ],
  ranksByCategory: false,
  outsideFideMode: null,
  daysBetweenRounds: 0,
  trf: { name: 'Team: Round-Robin' },
}
