import type { Round } from '../../core/model'
import type { Explanation } from '../frame/feature'
import { useContributed } from '../frame/features'

/** Finds the explanation that a round's system offers, if it offers one. */
export function useExplanations(): (round: Round) => Explanation | undefined {
  const explanations = useContributed('explanations')
  return (round) => explanations.find(({ system }) => system === round.system)
}
