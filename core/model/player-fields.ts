import { z } from 'zod'
import { points, visibleLine } from './fields'
import { playerDetailsSchema, playerOptions } from './player'

/** What a command may say about a player: the model's fields, with a name that can be read and points that a TRF can hold. */
export const playerFields = z.strictObject({
  ...playerDetailsSchema.shape,
  ...playerOptions,
  name: visibleLine(100),
  extraPoints: points,
})

export type PlayerField = keyof z.output<typeof playerFields>

/** Without what the arbiter sets for one event: what a list says about a person. */
export const detailFields = playerFields.omit({
  halfPointByeAllowed: true,
  byePreference: true,
  categories: true,
  extraPoints: true,
  fixedTable: true,
  kFactor: true,
  hidden: true,
})

export const newPlayerSchema = playerFields.partial().required({ name: true })

export type NewPlayer = z.output<typeof newPlayerSchema>
