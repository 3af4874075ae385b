import { rememberedPer } from '../maps'
import type { PairingSystemName } from '../model'
import type { PublicTournament } from './model'
import { currentRound, isFinished } from './progress'

/** A tournament's line in a list. */
export interface Listing {
  readonly name: string
  readonly system: PairingSystemName
  readonly city: string
  readonly federation: string
  /** `YYYY-MM-DD`. */
  readonly firstDay: string | null
  readonly lastDay: string | null
  readonly playerCount: number
  readonly roundCount: number
  /** The round in play; 0 before any is published. */
  readonly round: number
  readonly finished: boolean
}

/** Every search of a festival needs it for each section, and it goes through the schedule and the boards. */
export const listingOf = rememberedPer((event: PublicTournament): Listing => {
  const { name, system, details, schedule, roundCount } = event.settings
  const days = schedule.flatMap(({ date }) => date ?? []).sort()
  return {
    name,
    system,
    city: details.city,
    federation: details.federation,
    firstDay: days[0] ?? null,
    lastDay: days.at(-1) ?? null,
    playerCount: event.players.length,
    roundCount,
    round: currentRound(event)?.number ?? 0,
    finished: isFinished(event),
  }
})
