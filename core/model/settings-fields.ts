import { z } from 'zod'
import { CATEGORY_DEFAULTS, RESTRICTION_DEFAULTS } from './defaults'
import { failsAs, points, visibleLine } from './fields'
import { informationSchema } from './information'
import { MAX_LABEL_LENGTH, MAX_NAME_LENGTH, MAX_TIE_BREAKS } from './limits'
import { list } from './parts'
import { restrictionSchema } from './restriction'
import { categorySchema, settingsSchema, tieBreakCode } from './settings'

/** What a command may say about the settings: the model's fields, narrowed where a file may bring more than a form. */

export const tournamentName = visibleLine(MAX_NAME_LENGTH)

export const sectionLabel = visibleLine(MAX_LABEL_LENGTH)

const win = points.min(10, failsAs('worth-nothing'))

const scoring = z.strictObject({
  win,
  draw: points,
  loss: points,
  pairingAllocatedBye: points,
  zeroPointBye: points,
  forfeitLoss: points,
})

const team = z
  .strictObject({
    ...settingsSchema.shape.team.shape,
    boards: z.int().min(1).max(30),
    boardColours: z.string().regex(/^W[WB]*$/),
    matchPoints: z.strictObject({ win, draw: points, loss: points }),
    bye: z.strictObject({ matchPoints: points, gamePoints: points }).nullable(),
  })
  .refine(({ boards, boardColours }) => boardColours.length === boards, failsAs('colour-per-board'))

const category = categorySchema.shape

const conditions = z.strictObject({
  minRating: category.minRating.default(CATEGORY_DEFAULTS.minRating),
  maxRating: category.maxRating.default(CATEGORY_DEFAULTS.maxRating),
  minAge: category.minAge.default(CATEGORY_DEFAULTS.minAge),
  maxAge: category.maxAge.default(CATEGORY_DEFAULTS.maxAge),
  womenOnly: category.womenOnly.default(CATEGORY_DEFAULTS.womenOnly),
  menOnly: category.menOnly.default(CATEGORY_DEFAULTS.menOnly),
  unratedOnly: category.unratedOnly.default(CATEGORY_DEFAULTS.unratedOnly),
})

/** Everything but the categories and restrictions, which have ids and commands of their own. */
export const settingsFields = z.strictObject({
  ...settingsSchema.omit({ categories: true, restrictions: true }).shape,
  name: tournamentName,
  /** A text that is left out stays as it is. */
  information: informationSchema.partial(),
  scoring,
  tieBreaks: list(tieBreakCode.toUpperCase(), MAX_TIE_BREAKS),
  team,
  conditions,
})

export type SettingName = keyof z.output<typeof settingsFields>

export const categoryFields = z.strictObject({
  /** Left out for a new one. */
  id: category.id.optional(),
  name: visibleLine(40),
  ...conditions.shape,
  hidden: category.hidden.default(CATEGORY_DEFAULTS.hidden),
})

const restriction = restrictionSchema.shape

export const restrictionFields = z.strictObject({
  /** Left out for a new one. */
  id: restriction.id.optional(),
  name: restriction.name.default(RESTRICTION_DEFAULTS.name),
  who: restriction.who,
  rounds: restriction.rounds.default(RESTRICTION_DEFAULTS.rounds),
  strength: restriction.strength.default(RESTRICTION_DEFAULTS.strength),
})
