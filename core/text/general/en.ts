import type { FideModeExit } from '../../model'

const exitCauses: Record<FideModeExit, string> = {
  chosen: 'the arbiter chose to leave it',
  keizer: 'Keizer is not a FIDE system',
  'pairing-by-category': 'categories are paired apart',
  'match-format': 'a Swiss is played in two-game matches',
  'postponed-value': 'a postponed game counts as other than a draw',
  'not-played': 'a postponed game is written off as not played',
  scoring: 'a draw or a bye is worth more than a win',
  'restriction-changed': 'a pairing restriction changes after round 1',
  wish: 'a pairing wish moves a board',
  'bye-preference': 'a bye preference moves a board',
  'extra-points': 'extra points move a board',
}

export const en = {
  exitCauses,
  refusals: {
    forbidden: () => 'Your role in this tournament does not allow that.',
    'no-such-round': (f: { round: number }) => `Round ${f.round} has not been paired.`,
    'no-such-board': (f: { round: number; board: number }) => `Round ${f.round} has no board ${f.board}.`,
    'no-such-player': () => 'That player is not in the tournament. Someone may just have removed them.',
    stale: () => 'Someone changed this since you last saw it. Look at it again, then repeat your change.',
  },
  warnings: {
    'leaves-fide-mode': (f: { cause: FideModeExit }) => `This ends FIDE mode, because ${exitCauses[f.cause]}.`,
    'leaving-is-permanent': () => 'FIDE mode cannot be switched on again, not even from a restore point.',
  },
  log: {
    created: (f: { name: string }) => `Created the tournament “${f.name}”.`,
    'restore-point-taken': (f: { name: string }) => `Took a restore point${f.name ? `: ${f.name}` : ''}.`,
    'fide-mode-left': (f: { round: number; cause: FideModeExit }) =>
      `Left FIDE mode at round ${f.round}, because ${exitCauses[f.cause]}.`,
  },
}
