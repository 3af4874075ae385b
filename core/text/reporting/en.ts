import type { Hindrance } from '../../facts/details'
import { counted } from '../catalogue'

const hindrances: Record<Hindrance, string> = {
  sent: 'it has been sent already',
  'being-edited': 'a hand edit is open',
  'results-missing': 'results are missing',
  'game-postponed': 'a postponed game is still open',
}

export const en = {
  hindrances,
  refusals: {
    'round-cannot-be-sent': (f: { round: number; hindrance: Hindrance }) =>
      `Round ${f.round} cannot be sent: ${hindrances[f.hindrance]}.`,
    'no-games-to-send': () => 'There are no games to send.',
    'not-the-reporting-one': () => 'This is a copy or an import. Declare it the one that reports before you send.',
  },
  warnings: {
    'report-has-gaps': (f: { count: number }) =>
      `The check of the report found ${counted(f.count, 'point', 'points')} that a rating officer may ask about.`,
    'no-other-copy-reports': () => 'These games have not been sent from another copy or program, and will not be.',
  },
  log: {
    'report-sent': (f: { receipt: number; rounds: readonly number[]; games: number }) =>
      `Sent ${counted(f.games, 'game', 'games')} of ${f.rounds.length === 1 ? 'round' : 'rounds'} ` +
      `${f.rounds.join(', ')} for rating (receipt ${f.receipt}).`,
    'declared-reporting': () => 'Declared this the tournament that reports for rating.',
    'file-imported': (f: { format: 'trf' | 'backup'; playerCount: number; rounds: number }) =>
      `Imported ${counted(f.playerCount, 'player', 'players')} and ${counted(f.rounds, 'round', 'rounds')} from a ` +
      `${f.format === 'trf' ? 'TRF file' : 'backup'}.`,
  },
}
