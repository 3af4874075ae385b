import { z } from 'zod'
import { BYE_WISHES, TITLES } from '.'
import { categoryId, failsAs, line, points, roundNumber, visibleLine } from './fields'
import { MAX_ROUNDS } from './limits'

/** A TRF has four columns for it. */
export const rating = z.int().min(1).max(9_999)

const birthDate = z.union(
  [z.literal(''), z.string().regex(/^\d{4}(-(0[1-9]|1[0-2]))?$/), z.iso.date()],
  failsAs('not-a-birth-date'),
)

export const playerFields = z.strictObject({
  name: visibleLine(100),
  title: z.enum(TITLES).nullable(),
  sex: z.enum(['m', 'w']).nullable(),
  federation: line(3).toUpperCase(),
  club: line(100),
  birthDate,
  fideId: line(11),
  fideRating: rating.nullable(),
  nationalId: line(11),
  nationalRating: rating.nullable(),
  estimatedRating: rating.nullable(),
  halfPointByeAllowed: z.boolean(),
  byePreference: z
    .strictObject({ wish: z.enum(BYE_WISHES), rounds: z.array(roundNumber).max(MAX_ROUNDS).readonly().nullable() })
    .nullable(),
  categories: z.array(categoryId).max(50).readonly(),
  extraPoints: points,
  fixedTable: line(12),
})

export type PlayerField = keyof z.output<typeof playerFields>

export const newPlayerSchema = playerFields.partial().required({ name: true })

export type NewPlayer = z.output<typeof newPlayerSchema>
