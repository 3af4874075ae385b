import { z } from 'zod'
import { commandSchema } from '../../core/commands'
import { MAX_COMMANDS_AT_ONCE } from '../../core/model/limits'
import { effectSchema } from '../../core/waiting/effect'
import { failureSchema } from './failure'
import { catchUpSchema } from './live'

const key = z.string().min(1).max(200)

const givenSchema = z.strictObject({
  key: key.meta({ description: 'Serves as its Idempotency-Key.' }),
  at: z.iso.datetime().meta({ description: 'When it was given.' }),
  command: commandSchema,
  effect: effectSchema.optional(),
})
export type Given = z.output<typeof givenSchema>

export const syncSchema = z.strictObject({
  account: z.string().max(100).meta({ description: 'The id of the account that gave the commands.' }),
  since: z.int().optional(),
  sinceStoredAt: z.iso.datetime().optional(),
  commands: z.array(givenSchema).max(MAX_COMMANDS_AT_ONCE),
  inDoubt: z.array(key).max(1_000).default([]).meta({ description: 'Keys that were sent before, and got no verdict.' }),
})
export type Sync = z.output<typeof syncSchema>
export type SyncInput = z.input<typeof syncSchema>

const verdictSchema = z.object({
  key,
  refusal: failureSchema.optional(),
  firstId: z.int().optional().meta({ description: 'The number in the first id that it gave out, as in its effect.' }),
})
export type Verdict = z.infer<typeof verdictSchema>

export const syncedSchema = z.object({
  verdicts: z.array(verdictSchema).meta({ description: 'A command without one is not stored yet: send it again.' }),
  working: key.optional().meta({ description: 'The command whose round is being paired in the Queue.' }),
  update: catchUpSchema,
})
export type Synced = z.infer<typeof syncedSchema>
