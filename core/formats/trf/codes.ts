import type { AbsenceKind, RatingChoice, Result } from '../../model'

/** White's and Black's letter in the 001 lines. */
export const RESULT_LETTERS: Record<Result, string> = {
  '1-0': '10',
  '1/2-1/2': '==',
  '0-1': '01',
  '1/2-0': '=0',
  '0-1/2': '0=',
  '0-0': '00',
  '1-0 U': 'WL',
  '1/2-1/2 U': 'DD',
  '0-1 U': 'LW',
  '1-0 FF': '+-',
  '0-1 FF': '-+',
  '0-0 FF': '--',
}

export const REQUESTED_BYES: Partial<Record<string, AbsenceKind>> = { F: 'full', H: 'half', Z: 'zero' }

/** Record 172. */
export const RANKING_METHODS: Record<RatingChoice, string> = {
  fide: 'FIDE',
  national: 'NRO',
  'fide-else-national': 'FIDON',
  'national-else-fide': 'NIDOF',
  highest: 'HBFN',
  lowest: 'LBFN',
  typed: 'OTHER',
}

/** Record 330, with White's result first. */
export const MATCH_FORFEITS = { black: '+-', white: '-+', both: '--' } as const

/** The column at which round 1 starts in records 001 and 132, and the width of a round. */
export const FIRST_ROUND_COLUMN = 92
export const ROUND_WIDTH = 10

/** A player's name follows this many columns. */
export const NAME_START = 14
export const NAME_WIDTH = 33
export const TEAM_NAME_WIDTH = 32
export const SHORT_NAME_WIDTH = 5

/** No record says who has left, so a `###` line does, as in `### Withdrawn players: 3 7`. Other programs skip it. */
export const DEPARTURE_NOTES = [
  { status: 'withdrawn', word: 'Withdrawn' },
  { status: 'expelled', word: 'Expelled' },
] as const

/** In records 202 and 212. */
export const TEAM_SCORE_CODES = { 'match-points': 'MPTS', 'game-points': 'GPTS' } as const
