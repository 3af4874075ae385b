import { type Alternative, answerInParts } from '../../../../core/systems/dutch/explain/alternatives'
import type { DutchField } from '../../../../core/systems/dutch/explain/field'
import type { WhyQuestion } from '../../../../core/systems/dutch/explain/questions'
import { Study } from '../../../../core/systems/dutch/explain/study'
import type { Work } from '../../../../core/work'

export function* answerQuestion(
  { field, question }: { field: DutchField; question: WhyQuestion },
  onDone: (candidates: number) => void,
): Work<Alternative[]> {
  const alternatives: Alternative[] = []
  for (const part of answerInParts(new Study(field), question)) onDone(alternatives.push(yield* part))
  return alternatives
}
