import type { z } from 'zod'
import { rememberedPer } from '../../maps'
import type { PairedField, Pairs, ParticipantId, PlayerId } from '../../model'
import { everyoneIn } from '../../tournament/boards'

/** A field of a round's `pairedWith`, once its system has checked the input. */
export interface StoredField<Input, Id extends ParticipantId = PlayerId> extends PairedField {
  readonly input: Input
  readonly answer: Pairs<Id>
  readonly plain?: Pairs<Id> | null
}

function seatsEachOnce({ answer }: PairedField, entrants: readonly ParticipantId[]): boolean {
  const seated = everyoneIn(answer)
  const distinct = new Set(seated)
  const sizes = [seated.length, distinct.size, new Set(entrants).size]
  return sizes.every((size) => size === entrants.length) && entrants.every((id) => distinct.has(id))
}

/**
 * Makes the test of whether a stored field holds this kind of input, with an answer that seats exactly its entrants.
 * A backup file may hold anything there.
 */
export function storedFieldCheck<Input, Id extends ParticipantId>(
  schema: z.ZodType<Input>,
  entrantsOf: (input: Input) => readonly Id[],
): (field: PairedField) => field is StoredField<Input, Id> {
  const isSound = rememberedPer((field: PairedField): boolean => {
    const { data } = schema.safeParse(field.input)
    return data !== undefined && seatsEachOnce(field, entrantsOf(data))
  })
  return (field): field is StoredField<Input, Id> => isSound(field)
}
