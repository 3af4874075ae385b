import { z } from 'zod'

/** The old values of the fields that a command changes, as its sender saw them. */
export const seenFields = z.record(z.string(), z.unknown()).optional()

/** When a round was paired, as the sender saw it: guards against acting on a round that a colleague has redone. */
export const seenPairing = z.object({ pairedAt: z.string().nullable() })
