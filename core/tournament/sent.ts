import type { Warning } from '../facts/warnings'
import type { Tournament } from '../model'

export const isSentForRating = (tournament: Tournament, round: number): boolean =>
  tournament.reporting.receipts.some(({ rounds }) => rounds.includes(round))

/** Changing what was sent for rating takes a confirmation. */
export const warningsIfSent = (tournament: Tournament, round: number): Warning[] =>
  isSentForRating(tournament, round) ? [{ code: 'round-was-sent', round }] : []
