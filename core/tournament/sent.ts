import type { Tournament } from '../model'

export const isSentForRating = (tournament: Tournament, round: number): boolean =>
  tournament.reporting.receipts.some(({ rounds }) => rounds.includes(round))
