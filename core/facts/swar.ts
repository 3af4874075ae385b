import type { Points } from '../model/points'

/** Where an event imported from SWAR goes on differently here, or its file leaves a doubt. */
export type SwarWarning =
  | { code: 'swar-tie-breaks' }
  | { code: 'swar-points-differ'; round: number; name: string; stated: Points; computed: Points }
  | { code: 'swar-forfeit-draw'; round: number; name: string; opponent: string }
  | { code: 'swar-postponed'; round: number; count: number }
  | { code: 'swar-absences'; name: string; found: string }
  | { code: 'swar-withdrawn'; name: string }
  | { code: 'swar-acceleration' }
  | { code: 'swar-double-rounds' }
  | { code: 'swar-time-control' }
