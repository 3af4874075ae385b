import { z } from 'zod'
import { playerId, roundNumber } from '../../core/model/fields'
import type { Alternative } from '../../core/systems/dutch/explain/alternatives'
import { questionSchema } from '../../core/systems/dutch/explain/questions'
import { jobSchema } from './job'
import { outlineOf } from './outline'

export const askSchema = z.object({ round: roundNumber, question: questionSchema })

const alternativeSchema = outlineOf<Alternative>(
  z
    .object({
      player: playerId,
      verdict: z.object({ kind: z.enum(['impossible', 'bye-preference', 'criterion', 'order']) }),
    })
    .meta({ description: 'With the facts of its verdict, and the boards that it would `change`' }),
)

const keptAnswerSchema = z.object({
  question: questionSchema,
  version: z.string().meta({ description: 'Of the engine and the explanation that made the answer' }),
  at: z.iso.datetime(),
  alternatives: z.array(alternativeSchema),
})

export const keptAnswersSchema = z.object({
  version: z.string().meta({ description: 'The present version' }),
  answers: z.array(keptAnswerSchema).meta({ description: 'Newest first' }),
  outdatedRounds: z.array(z.int()).meta({ description: 'The rounds that a refresh would work out again' }),
})

export type KeptAnswer = z.infer<typeof keptAnswerSchema>
export type KeptAnswers = z.infer<typeof keptAnswersSchema>

export const underWaySchema = z.object({
  jobs: z.array(jobSchema).meta({ description: 'To wait for. Empty when the answers are already there.' }),
})
export type UnderWay = z.infer<typeof underWaySchema>
