import type { Pairs, ParticipantId } from '../model'
import type { Work } from '../work'
import { dutchSystem } from './dutch/system'
import { keizerSystem } from './keizer/system'
import type { PairingSystem } from './system'
import { teamSwissSystem } from './teams/system'

export const SYSTEMS = {
  swiss: dutchSystem,
  keizer: keizerSystem,
  'team-swiss': teamSwissSystem,
}

export type RoundByRoundSystem = keyof typeof SYSTEMS

/** Fields to pair, as plain JSON, so that the work can be done away from the tournament. */
export interface PairingTask {
  readonly system: RoundByRoundSystem
  readonly round: number
  /** The number of participants, for choosing where to do the work. */
  readonly size: number
  readonly inputs: readonly unknown[]
}

/** One answer per input; null where no legal pairing exists. */
export type PairingAnswer = readonly (Pairs | null)[]

export function* solve(task: PairingTask): Work<PairingAnswer> {
  const system: Pick<PairingSystem<unknown, ParticipantId>, 'pair'> = SYSTEMS[task.system]
  const answers: (Pairs | null)[] = []
  for (const input of task.inputs) answers.push(yield* system.pair(input))
  return answers
}
