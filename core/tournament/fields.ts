import { z } from 'zod'
import { MAX_BOARDS, MAX_ROUNDS } from '../limits'
import { RESULT_CODES } from './model'

/** The fields that many commands share. */

export const playerId = z.templateLiteral(['p', z.int()])
export const teamId = z.templateLiteral(['t', z.int()])
export const categoryId = z.templateLiteral(['c', z.int()])
export const roundNumber = z.int().min(1).max(MAX_ROUNDS)
export const boardNumber = z.int().min(1).max(MAX_BOARDS)
export const colour = z.enum(['white', 'black'])
export const result = z.enum(RESULT_CODES)
export const day = z.iso.date()

/** In hundredths, and in whole tenths because a TRF has one decimal. */
export const points = z.int().min(0).max(9_990).multipleOf(10)

/** One line of text. Line breaks and other control characters become spaces, so it cannot start a record in a file. */
export const line = (maxLength: number): z.ZodString =>
  z
    .string()
    .overwrite((text) =>
      text
        .replace(/[\p{Cc}\s]+/gu, ' ')
        .trim()
        .normalize(),
    )
    .max(maxLength)

export const reason = line(200).optional()
