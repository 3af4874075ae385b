import { z } from 'zod'
import type { PairedField, ParticipantId, PlayerId } from '../../model'
import { type StoredField, storedFieldCheck } from '../explaining/stored-field'
import type { BergerInput } from './tables'

export type BergerField<Id extends ParticipantId = PlayerId> = StoredField<BergerInput<Id>, Id>

/** Makes the test of whether a stored field is a round of a table of players, or of teams. */
export function bergerFieldCheck<Id extends ParticipantId>(
  id: z.ZodType<Id>,
): (field: PairedField) => field is BergerField<Id> {
  const schema: z.ZodType<BergerInput<Id>> = z.object({
    participants: z.array(id),
    cycle: z.int(),
    bergerRound: z.int(),
    coloursReversed: z.boolean(),
  })
  return storedFieldCheck(schema, ({ participants }) => participants)
}

export const tableNumber = <Id extends ParticipantId>({ input }: BergerField<Id>, id: Id): number =>
  input.participants.indexOf(id) + 1

/** A game as the Berger table prints it, such as `3–8`. */
export function pairInTable<Id extends ParticipantId>(field: BergerField<Id>, pair: readonly Id[]): string {
  const numbers = pair.map((id) => tableNumber(field, id))
  return (field.input.coloursReversed ? numbers.reverse() : numbers).join('–')
}
