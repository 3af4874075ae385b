import type { Tournament } from '../model'
import { isComplete } from './boards'

export const lastRoundOf = ({ settings, rounds }: Tournament): number => Math.max(settings.roundCount, rounds.length)

/** The round that needs the arbiter: the first that is not complete, or else the last one paired. */
export const currentRoundOf = ({ rounds }: Tournament): number =>
  (rounds.find((round) => !isComplete(round)) ?? rounds.at(-1))?.number ?? 1
