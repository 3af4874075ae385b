import type { PairingSystemName, Pairs } from '../model'

/** Fields to pair, as plain JSON, so that the work can be done away from the tournament. */
export interface PairingTask {
  readonly system: PairingSystemName
  readonly round: number
  /** The number of participants, for choosing where to do the work. */
  readonly size: number
  readonly inputs: readonly unknown[]
}

/** One answer per input; null where no legal pairing exists. */
export type PairingAnswer = readonly (Pairs | null)[]
