import type { PairedField, Round, Tournament } from '../../model'
import { isSecondLeg } from '../../tournament/legs'
import type { Explainer } from './explainer'

/**
 * What a round's explanation rests on: the fields that were `stored` when it was paired, or fields that were put
 * together `afterwards` from its boards. The second game of a match only mirrors the first.
 */
export type RoundBasis<Field> = FieldsBasis<Field> | { readonly kind: 'second-leg' }

export interface FieldsBasis<Field> {
  readonly kind: 'stored' | 'afterwards'
  readonly fields: readonly Field[]
}

/** Null if the program did not pair the round, or a file has damaged the record. */
export function storedBasisOf<Field extends PairedField>(
  { isReadable }: Explainer<Field>,
  { settings }: Tournament,
  { pairedWith, number, origin }: Round,
): RoundBasis<Field> | null {
  if (!pairedWith) return origin === 'engine' && isSecondLeg(settings, number) ? { kind: 'second-leg' } : null
  const { fields } = pairedWith
  return fields.every(isReadable) ? { kind: 'stored', fields } : null
}

/** Null if the round has no explanation. */
export function roundBasisOf<Field extends PairedField>(
  explainer: Explainer<Field>,
  tournament: Tournament,
  round: Round,
): RoundBasis<Field> | null {
  const stored = storedBasisOf(explainer, tournament, round)
  if (stored || !explainer.fieldsFromBoards) return stored
  if (isSecondLeg(tournament.settings, round.number)) return { kind: 'second-leg' }
  const fields = explainer.fieldsFromBoards(tournament, round)
  return fields.length > 0 ? { kind: 'afterwards', fields } : null
}
