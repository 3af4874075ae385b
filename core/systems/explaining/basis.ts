import type { PairedField, Round, Tournament } from '../../model'
import { isSecondLeg } from '../../tournament/legs'
import type { Explainer } from './explainer'

/**
 * What a round's explanation rests on: the fields that were `stored` when it was paired, or fields that were put
 * together `afterwards` from its boards. The second game of a match only mirrors the first.
 */
export type RoundBasis<Stored> = FieldsBasis<Stored> | { readonly kind: 'second-leg' }

export interface FieldsBasis<Stored> {
  readonly kind: 'stored' | 'afterwards'
  readonly fields: readonly Stored[]
}

/** Null if the program did not pair the round, or a file has damaged the record. */
export function storedBasisOf<Stored extends PairedField>(
  { isReadable }: Explainer<Stored>,
  { settings }: Tournament,
  { pairedWith, number, origin }: Round,
): RoundBasis<Stored> | null {
  if (!pairedWith) return origin === 'engine' && isSecondLeg(settings, number) ? { kind: 'second-leg' } : null
  const { fields } = pairedWith
  return fields.every(isReadable) ? { kind: 'stored', fields } : null
}

/** Null if the round has no explanation. */
export function roundBasisOf<Stored extends PairedField>(
  explainer: Explainer<Stored>,
  tournament: Tournament,
  round: Round,
): RoundBasis<Stored> | null {
  const stored = storedBasisOf(explainer, tournament, round)
  if (stored || !explainer.fieldsFromBoards) return stored
  if (isSecondLeg(tournament.settings, round.number)) return { kind: 'second-leg' }
  const fields = explainer.fieldsFromBoards(tournament, round)
  return fields.length > 0 ? { kind: 'afterwards', fields } : null
}
