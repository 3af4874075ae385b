import type { PlayerId } from '../../../model'
import type { Story } from '../../explaining/topics'
import type { DutchFact, WhyNot } from './facts'
import type { OrderStep } from './order'

type IsReseated = (id: PlayerId) => boolean

/** The players whose real boards a step of the fixed order would give away. */
function playersIn(step: OrderStep): readonly PlayerId[] {
  if (step.step === 'exchange') return [...step.earlier.down, ...step.earlier.up]
  return step.step === 'moved-down' ? [step.earlier] : [step.player, step.earlier]
}

function whyNotWithout(fact: WhyNot, isReseated: IsReseated): WhyNot {
  if (fact.objection === 'taken' && [fact.by, 'other' in fact ? fact.other : fact.by].some(isReseated)) {
    return { ...fact, objection: 'later', step: undefined }
  }
  return 'step' in fact && fact.step && playersIn(fact.step).some(isReseated) ? { ...fact, step: undefined } : fact
}

function factWithout(fact: DutchFact, isReseated: IsReseated): DutchFact[] {
  switch (fact.fact) {
    case 'paired-first':
    case 'paired-before':
      return [{ ...fact, pairs: fact.pairs.flat().some(isReseated) ? [] : fact.pairs }]
    case 'top-taken':
      return [fact.top, fact.by].some(isReseated) ? [] : [fact]
    case 'why-not':
      if (fact.option === 'first-pick' && isReseated(fact.player)) return []
      return [whyNotWithout(fact, isReseated)]
    default:
      return [fact]
  }
}

/** Removes whatever tells of a board that was then changed by hand, since that board may never have been published. */
export function withoutReplacedBoards(
  stories: readonly Story<DutchFact>[],
  reseated: readonly PlayerId[],
): Story<DutchFact>[] {
  const isReseated: IsReseated = (id) => reseated.includes(id)
  return stories.map(({ kind, facts }) => ({ kind, facts: facts.flatMap((fact) => factWithout(fact, isReseated)) }))
}
