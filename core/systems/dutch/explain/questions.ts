import { z } from 'zod'
import type { PlayerId } from '../../../model'
import { playerId } from '../../../model/fields'
import { dutchEngine } from '../engine'
import type { DutchPlayer } from '../engine/players'
import type { DutchField } from './field'
import { membersOf, type PairedBracket, type Study } from './study'

/** Raise the second part whenever the same question could get another answer. */
export const ANSWER_VERSION = `${dutchEngine.version}.2`

export const questionSchema = z.discriminatedUnion('kind', [
  z.object({
    kind: z.literal('float'),
    player: playerId,
    from: z.number().meta({ description: 'The score of the bracket that the player left, in hundredths' }),
  }),
  z.object({ kind: z.literal('bye'), player: playerId }),
  z.object({ kind: z.literal('pair'), player: playerId, other: playerId }),
])

/** Why did this player float, or get the bye, and not another? Why did these two not meet? */
export type WhyQuestion = z.infer<typeof questionSchema>

/** The same for two ways to ask the same thing. */
export function questionKey(question: WhyQuestion): string {
  if (question.kind === 'pair') return `pair ${[question.player, question.other].sort().join(' ')}`
  return question.kind === 'bye' ? `bye ${question.player}` : `float ${question.player} ${question.from}`
}

export const fieldWith = (fields: readonly DutchField[], player: PlayerId): DutchField | undefined =>
  fields.find(({ input }) => input.ids.includes(player))

/** A question for each float out of the bracket. The one about the bye belongs to the scoregroup of its taker. */
export function questionsIn(study: Study, bracket: PairedBracket): WhyQuestion[] {
  const floaters = bracket.next.length > 0 ? bracket.downfloaters : []
  const floats = floaters.map(({ id }): WhyQuestion => ({ kind: 'float', player: id, from: bracket.score }))
  return study.bye?.score === bracket.score ? [...floats, { kind: 'bye', player: study.bye.id }] : floats
}

/** Whether the round raises this question. */
export function arises(study: Study, question: WhyQuestion): boolean {
  if (question.kind === 'pair') {
    const { player, other } = question
    return player !== other && study.has(other) && study.opponentOf(study.player(player))?.id !== other
  }
  const key = questionKey(question)
  return study.brackets.some((bracket) => questionsIn(study, bracket).some((each) => questionKey(each) === key))
}

/**
 * The other players who might have been chosen, lowest-ranked first, which is the order in which the rules try them.
 * For the bye, anyone on a higher score is left out, since they lose on C5, unless they are set to get it.
 */
export function candidatesFor(study: Study, question: WhyQuestion): DutchPlayer[] {
  if (question.kind === 'pair') return [study.player(question.other)]
  if (question.kind === 'float') {
    const bracket = study.bracketOn(question.from)
    return membersOf(bracket)
      .filter((player) => !bracket.downfloaters.includes(player))
      .reverse()
  }
  const taker = study.player(question.player)
  return study.players
    .filter((player) => player !== taker && (player.score <= taker.score || player.byeWish === 'must'))
    .reverse()
}
