import type { Settings } from '../model'

export const isRoundRobin = ({ system }: Pick<Settings, 'system'>): boolean =>
  system === 'round-robin' || system === 'team-round-robin'

export const isSwiss = ({ system }: Pick<Settings, 'system'>): boolean => system === 'swiss' || system === 'team-swiss'

export const isTeamEvent = ({ system }: Pick<Settings, 'system'>): boolean =>
  system === 'team-swiss' || system === 'team-round-robin'

/** The rounds that one pairing fills: two in match format. */
export const legsOf = (settings: Settings): number => (settings.matchFormat ? 2 : 1)

export const isSecondLeg = (settings: Settings, round: number): boolean => settings.matchFormat && round % 2 === 0
