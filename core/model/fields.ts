import { z } from 'zod'
import { MAX_BOARDS, MAX_FIRST_BOARD, MAX_REASON_LENGTH, MAX_ROUNDS } from './limits'
import { RESULT_CODES } from './result'

/** The fields that the model's schema and many commands share. */

/** Our own checks of input. A failed one has its name as the message, and the API words it in the reader's language. */
export const INPUT_RULES = [
  'invisible',
  'not-a-birth-date',
  'not-points',
  'worth-nothing',
  'not-a-time-zone',
  'not-a-png',
  'more-than-the-whole',
  'colour-per-board',
  'repeated',
  'ends-before-start',
  'nobody',
  'same-section',
] as const
export type InputRule = (typeof INPUT_RULES)[number]

export const failsAs = (rule: InputRule): { error: InputRule } => ({ error: rule })

export const playerId = z.templateLiteral(['p', z.int()])
export const teamId = z.templateLiteral(['t', z.int()])
export const categoryId = z.templateLiteral(['c', z.int()])
export const roundNumber = z.int().min(1).max(MAX_ROUNDS)
export const boardNumber = z.int().min(1).max(MAX_BOARDS)
export const firstBoard = z.int().min(1).max(MAX_FIRST_BOARD)
export const colour = z.enum(['white', 'black'])
export const result = z.enum(RESULT_CODES)
export const day = z.iso.date()

/** In hundredths, and in whole tenths because a TRF has one decimal. */
export const points = z.int(failsAs('not-points')).min(0).max(9_990).multipleOf(10)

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

/** Text of several lines. Its line breaks are kept, whichever kind was pasted, with at most one empty line in a row. */
export const paragraphs = (maxLength: number): z.ZodString =>
  z
    .string()
    .overwrite((text) =>
      text
        .split(/\r\n|[\n\r\v\f\u0085\u2028\u2029]/)
        .map((each) => each.replace(/\p{Cc}/gu, ' ').trimEnd())
        .join('\n')
        .replace(/\n{3,}/g, '\n\n')
        .trim()
        .normalize(),
    )
    .max(maxLength)

/** Anything but spaces, marks without a letter, and characters that print as nothing, such as a blank Braille cell. */
export const isVisible = (text: string): boolean => /[^\s\p{M}\p{Cf}\p{Default_Ignorable_Code_Point}\u2800]/u.test(text)

/** A name, which somebody has to be able to read on a list. */
export const visibleLine = (maxLength: number): z.ZodString =>
  line(maxLength).min(1, { abort: true }).refine(isVisible, failsAs('invisible'))

export const reason = line(MAX_REASON_LENGTH).optional()

/** Room for any PNG of the size that is printed. */
const MAX_LOGO_LENGTH = 250_000

/** Only a PNG, which can hold no script and fetch nothing. */
export const logoSchema = z
  .string()
  .max(MAX_LOGO_LENGTH)
  .regex(/^data:image\/png;base64,iVBORw0KGg[\w+/]+=*$/, failsAs('not-a-png'))
  .nullable()
