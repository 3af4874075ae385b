import { z } from 'zod'
import { boardNumber, playerId, roundNumber } from './fields'
import { instant, list } from './parts'

const digest = z.string().max(100)

const basis = z.looseObject({
  /** A letter for each board of the earlier rounds. */
  results: z.string(),
  players: digest,
  restrictions: digest,
  settings: digest,
  /** Of everything but the results. */
  position: digest,
})

const announcedBoard = z.looseObject({
  number: boardNumber,
  white: playerId,
  black: playerId,
  at: instant,
  by: z.string(),
  /** The latest check no longer found it fixed. */
  uncertain: z.boolean(),
})

export const announcementSchema = z.looseObject({
  round: roundNumber,
  boards: list(announcedBoard),
  /** As of the announcement or its latest check. */
  basis,
  /** Whether the public pages show the boards, as provisional. */
  published: z.boolean(),
})
