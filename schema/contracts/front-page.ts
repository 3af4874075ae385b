import { z } from 'zod'
import { PAIRING_SYSTEMS } from '../../core/model'

const lineSchema = z.object({
  kind: z.enum(['tournament', 'festival']).describe('Its page is `/t/{slug}` or `/f/{slug}`'),
  slug: z.string(),
  name: z.string(),
  city: z.string(),
  firstDay: z.iso.date().nullable(),
  lastDay: z.iso.date().nullable(),
  system: z.enum(PAIRING_SYSTEMS).nullable().describe('Null where the sections of a festival differ'),
  playerCount: z.int(),
  sectionCount: z.int(),
  roundCount: z.int(),
  round: z.int().nullable().describe('The round in play; 0 before any, and null where the sections differ'),
  finished: z.boolean(),
})

export const frontPageSchema = z.object({
  live: z.array(lineSchema),
  coming: z.array(lineSchema),
  isPossiblyOld: z.boolean(),
})
export type FrontPage = z.output<typeof frontPageSchema>

export const hostSchema = z.object({ privacyNotice: z.url().nullable() })
export type Host = z.output<typeof hostSchema>
