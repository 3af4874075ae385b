import { z } from 'zod'
import { JOB_STATUSES } from '../job-status'
import { failureSchema } from './failure'

export const JOB_KINDS = ['pairing', 'preview', 'explanation'] as const
export type JobKind = (typeof JOB_KINDS)[number]

export const jobSchema = z
  .object({
    id: z.string(),
    kind: z.enum(JOB_KINDS),
    round: z.int(),
    status: z.enum(JOB_STATUSES),
    startedAt: z.iso.datetime(),
    steps: z.number().meta({ description: 'Steps of work done so far. The total is not known ahead.' }),
    error: failureSchema.nullable(),
  })
  .meta({ id: 'Job' })
export type Job = z.infer<typeof jobSchema>
