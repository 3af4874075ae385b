import { z } from 'zod'
import { PHONE_ROLES } from '../../core/facts/phone'
import { boardNumber, failsAs, playerId, result, roundNumber, visibleLine } from '../../core/model/fields'
import { ENTRY_STATES } from '../../core/phone/pass'
import type { PhoneView } from '../../core/phone/view'

export const CODE_LENGTH = 8

const id = z.string().min(1).max(100)

const passShape = {
  role: z.enum(PHONE_ROLES),
  holder: visibleLine(60),
  firstBoard: boardNumber.nullable().default(null),
  lastBoard: boardNumber.nullable().default(null),
}

export const newPassSchema = z
  .object(passShape)
  .refine(({ firstBoard, lastBoard }) => (firstBoard ?? 1) <= (lastBoard ?? Infinity), failsAs('ends-before-start'))
export type NewPass = z.output<typeof newPassSchema>

export const issuedPassSchema = z.object({
  id,
  code: z.string(),
  ...passShape,
  expiresAt: z.iso.datetime(),
  maker: z.string().nullable().meta({ description: 'The name of who made it. Null on a code from 0.1.0.' }),
})
export type IssuedPass = z.output<typeof issuedPassSchema>

/** What a section's editor is told of a festival's code. The code itself would give them the other sections. */
export const describedPassSchema = issuedPassSchema.omit({ code: true })
export type DescribedPass = z.output<typeof describedPassSchema>

const phoneEntrySchema = z.object({
  id,
  round: roundNumber,
  board: boardNumber,
  white: playerId,
  black: playerId,
  previous: result.nullable(),
  result,
})

/** A time that makes no sense is dropped, since a phone's clock must never cost a result. */
export const sentPhoneEntrySchema = phoneEntrySchema.extend({
  doneAt: z.iso.datetime({ offset: true }).optional().catch(undefined),
})

/** What a helper's phone gets for its boards and for each result that it sends, unless it is refused. */
export type PhoneAnswer = PhoneView

export const recordedPhoneEntrySchema = phoneEntrySchema.extend({
  holder: z.string(),
  at: z.iso.datetime(),
  state: z.enum(ENTRY_STATES),
})
export type RecordedPhoneEntry = z.output<typeof recordedPhoneEntrySchema>

export const confirmPhoneEntriesSchema = z.object({ entries: z.array(id).min(1).max(5_000) })

export const rejectPhoneEntrySchema = z.object({ confirm: z.array(z.string().max(100)).max(20).default([]) })
