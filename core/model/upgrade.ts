import { z } from 'zod'
import {
  BOARD_DEFAULTS,
  CATEGORY_DEFAULTS,
  MATCH_DEFAULTS,
  PLAYER_DEFAULTS,
  RESTRICTION_DEFAULTS,
  ROUND_DEFAULTS,
  SEATING_DEFAULTS,
  SETTINGS_DEFAULTS,
  TEAM_DEFAULTS,
  TOURNAMENT_DEFAULTS,
} from './defaults'
import { isOptionalInBackups } from './parts'
import { playerSchema } from './player'
import { restrictionSchema } from './restriction'
import { boardSchema, matchSchema, roundSchema, seatingSchema } from './round'
import { categorySchema, settingsSchema } from './settings'
import { teamSchema } from './team'
import { tournamentSchema } from './tournament'
import type { Tournament } from './types'

type Schema = z.core.$ZodType
type JsonObject = Readonly<Record<string, unknown>>
type Upgrader = (value: unknown) => unknown
type MayLack = (field: Schema) => boolean

/** An object inside one of these parts, such as `settings.team`, finds its defaults inside the part's. */
const DEFAULTS = new Map<Schema, JsonObject>([
  [tournamentSchema, TOURNAMENT_DEFAULTS],
  [settingsSchema, SETTINGS_DEFAULTS],
  [categorySchema, CATEGORY_DEFAULTS],
  [restrictionSchema, RESTRICTION_DEFAULTS],
  [playerSchema, PLAYER_DEFAULTS],
  [teamSchema, TEAM_DEFAULTS],
  [roundSchema, ROUND_DEFAULTS],
  [seatingSchema, SEATING_DEFAULTS],
  [boardSchema, BOARD_DEFAULTS],
  [matchSchema, MATCH_DEFAULTS],
])

const isObject = (value: unknown): value is JsonObject =>
  typeof value === 'object' && value !== null && !Array.isArray(value)

/** The keys that are there keep their order, because some stored digests are of a part's JSON. */
function objectUpgrader(schema: z.ZodObject, outer: unknown, mayLack: MayLack): Upgrader | undefined {
  const defaults = DEFAULTS.get(schema) ?? (isObject(outer) ? outer : {})
  const steps = Object.entries<Schema>(schema.shape).flatMap(([key, field]) => {
    if (isOptionalInBackups(field) && defaults[key] === undefined) {
      throw new Error(`${key} needs a value in defaults.ts, and its part needs a line in DEFAULTS`)
    }
    const fallback = mayLack(field) ? defaults[key] : undefined
    const inner = upgraderOf(field, defaults[key], mayLack)
    return fallback === undefined && !inner ? [] : [{ key, fallback, inner }]
  })
  if (steps.length === 0) return undefined
  return (value) => {
    if (!isObject(value)) return value
    let upgraded = value
    for (const { key, fallback, inner } of steps) {
      const stored = value[key]
      const present = stored === undefined ? fallback : (inner?.(stored) ?? stored)
      if (present !== stored) upgraded = { ...upgraded, [key]: present }
    }
    return upgraded
  }
}

function unionUpgrader({ def, options }: z.ZodDiscriminatedUnion, mayLack: MayLack): Upgrader | undefined {
  const kinds = options.flatMap((option) => {
    const inner = upgraderOf(option, undefined, mayLack)
    return inner && option instanceof z.ZodObject ? [{ tag: option.shape[def.discriminator], inner }] : []
  })
  if (kinds.length === 0) return undefined
  return (value) => {
    if (!isObject(value)) return value
    const kind = kinds.find(({ tag }) => z.safeParse(tag, value[def.discriminator]).success)
    return kind ? kind.inner(value) : value
  }
}

/** Gives nothing for a part that has no default anywhere in it, so that its values are not even visited. */
function upgraderOf(schema: Schema, defaults: unknown, mayLack: MayLack): Upgrader | undefined {
  if (schema instanceof z.ZodObject) return objectUpgrader(schema, defaults, mayLack)
  if (schema instanceof z.ZodDiscriminatedUnion) return unionUpgrader(schema, mayLack)
  if (schema instanceof z.ZodArray) {
    const inner = upgraderOf(schema.element, undefined, mayLack)
    return inner && ((value) => (Array.isArray(value) ? value.map(inner) : value))
  }
  const isWrapper =
    schema instanceof z.ZodNullable || schema instanceof z.ZodOptional || schema instanceof z.ZodReadonly
  return isWrapper ? upgraderOf(schema.unwrap(), defaults, mayLack) : undefined
}

/**
 * Gives each field that a stored tournament lacks its default, at any depth. It checks nothing and changes no value that
 * is there, so the database's tournaments open whatever the limits are. A backup must be validated afterwards.
 */
export const upgrade = (stored: unknown, mayLack: MayLack = () => true): Tournament =>
  (upgraderOf(tournamentSchema, undefined, mayLack)?.(stored) ?? stored) as Tournament
