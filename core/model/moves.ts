import { z } from 'zod'
import { ABSENCE_KINDS } from './choices'
import { roundNumber } from './fields'
import { list, participantId } from './parts'
import { playerSchema } from './player'
import { restrictionSchema } from './restriction'
import { teamSchema } from './team'

/** A player or team outside any section, with all that the section which they left knew of them. */
const traveller = z.looseObject({
  player: playerSchema.nullable(),
  team: teamSchema.nullable(),
  /** Those given by hand, by name, since each section has its own ids. */
  categories: list(z.string()),
  /** What they scored in the paired rounds that they sat out. This and the restrictions are kept for a return. */
  byes: list(z.looseObject({ round: roundNumber, kind: z.enum(ABSENCE_KINDS) })),
  restrictions: list(restrictionSchema),
})

/** Something of a traveller's that their new section had no place for. */
export const leftBehindSchema = z.discriminatedUnion('what', [
  z.strictObject({ name: z.string(), what: z.literal('category'), category: z.string() }),
  /** With `isAbsent`, they still sit the round out, and only the kind of absence is lost. */
  z.strictObject({ name: z.string(), what: z.literal('bye'), round: roundNumber, isAbsent: z.boolean() }),
  z.strictObject({ name: z.string(), what: z.literal('restriction') }),
])

const departure = z.looseObject({
  id: participantId,
  name: z.string(),
  /** Shared by all who were moved together. */
  move: z.string(),
  /** The id and the label of the other section. */
  to: z.string(),
  section: z.string(),
  /** Their id there, once they have arrived. Until then `traveller` holds them. */
  arrivedAs: participantId.nullable(),
  traveller: traveller.nullable(),
  leftBehind: list(leftBehindSchema),
})

/** A move that the other section has not answered yet. The tournament's object repeats it until it has. */
const openMove = z.looseObject({
  id: z.string(),
  by: z.looseObject({ id: z.string(), name: z.string() }),
  /** This section's label. */
  from: z.string(),
  /** The codes of the warnings that were accepted. */
  confirm: list(z.string()),
})

/** A restore point takes no move back, since it cannot change the other section. So these outlive a restore. */
export const movesSchema = z.looseObject({
  departures: list(departure),
  arrivals: list(z.looseObject({ id: participantId, move: z.string(), leftBehind: list(leftBehindSchema) })),
  open: list(openMove),
})
