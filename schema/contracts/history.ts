import { z } from 'zod'
import type { LogEntry } from '../../core/facts/log'
import { failsAs, isVisible, line } from '../../core/model/fields'
import { outlineOf } from './outline'

export const logQuerySchema = z.object({
  round: z.coerce.number<number>().int().min(1).optional(),
  player: z.string().max(20).optional().meta({ description: 'A player id, such as p12.' }),
  actor: z.string().max(100).optional().meta({ description: 'An id from `actors`.' }),
  before: z.coerce.number<number>().int().optional().meta({ description: 'The `next` of the page before.' }),
  limit: z.coerce.number<number>().int().min(1).max(500).default(100),
})
export type LogQuery = z.input<typeof logQuerySchema>

const actorSchema = z.object({ id: z.string(), name: z.string() })
const logEntrySchema = outlineOf<LogEntry>(z.looseObject({ kind: z.string() }))

const logRowSchema = z.object({
  number: z.int(),
  revision: z.int(),
  at: z.iso.datetime().meta({ description: 'When the server stored it.' }),
  doneAt: z.iso.datetime().meta({ description: 'When it was done, by its sender’s word. Never later than `at`.' }),
  actor: actorSchema,
  entry: logEntrySchema,
})
export type LogRow = z.infer<typeof logRowSchema>

export const logPageSchema = z.object({
  rows: z.array(logRowSchema).meta({ description: 'Newest first.' }),
  next: z.int().nullable(),
  actors: z.array(actorSchema).meta({ description: 'Everyone who appears in the log.' }),
})
export type LogPage = z.infer<typeof logPageSchema>

export const restorePointSchema = z
  .object({
    number: z.int(),
    at: z.iso.datetime(),
    actor: z.string(),
    name: z.string().meta({
      description: 'What it was called when taken by hand; otherwise empty. A named point stays until it is deleted.',
    }),
    before: logEntrySchema.nullable().meta({ description: 'The change that it was taken ahead of, unless by hand.' }),
    roundsPaired: z.int(),
    playerCount: z.int(),
  })
  .meta({ id: 'RestorePoint' })
export type RestorePoint = z.infer<typeof restorePointSchema>

const isEmptyOrVisible = (name: string): boolean => name === '' || isVisible(name)

export const takeRestorePointSchema = z.strictObject({
  name: line(100).refine(isEmptyOrVisible, failsAs('invisible')).default(''),
})

export const restoreSchema = z.strictObject({ confirm: z.array(z.string().max(60)).max(40).optional() })
