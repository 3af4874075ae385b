import type { Settings } from '../model'

/** The rounds that one pairing fills: two in match format. */
export const legsOf = (settings: Settings): number => (settings.matchFormat ? 2 : 1)

export const isSecondLeg = (settings: Settings, round: number): boolean => settings.matchFormat && round % 2 === 0
