import { rememberedPer } from '../../core/maps'
import { fail, ok } from '../../core/outcome'
import { type Alternative, answerInParts } from '../../core/systems/dutch/explain/alternatives'
import type { DutchField } from '../../core/systems/dutch/explain/field'
import { dutchFieldsOf } from '../../core/systems/dutch/explain/field'
import { ANSWER_VERSION, arises, fieldWith, type WhyQuestion } from '../../core/systems/dutch/explain/questions'
import { Study } from '../../core/systems/dutch/explain/study'
import { roundOf } from '../../core/tournament/update'
import type { Work } from '../../core/work'
import type { JobDefinition } from '../object/job-definition'
import { type Answered, fingerprintOfFields, keepAnswers } from './store'

/** The tournament's object takes no results while it answers a question, so it does only small fields, and briefly. */
const MOST_PLAYERS_IN_OBJECT = 100
const STEPS_IN_OBJECT = 2_000_000

interface Asked {
  /** A job that is under way at a deploy must not mix the answers of two versions. */
  readonly version: string
  readonly fields: readonly DutchField[]
  readonly questions: readonly WhyQuestion[]
}

/** One candidate's alternative, with the place of its question in the list. */
interface Weighed {
  readonly question: number
  readonly alternative: Alternative
}

/** Finds the study of the field that a question is about. Questions about the same field share one. */
function studiesOf(fields: readonly DutchField[]): (question: WhyQuestion) => Study | undefined {
  const studyOf = rememberedPer((field: DutchField) => new Study(field))
  return ({ player }) => {
    const field = fieldWith(fields, player)
    return field && studyOf(field)
  }
}

function allArise(fields: readonly DutchField[], questions: readonly WhyQuestion[]): boolean {
  const studyFor = studiesOf(fields)
  return questions.every((question) => {
    const study = studyFor(question)
    return study !== undefined && arises(study, question)
  })
}

const answersOf = (questions: readonly WhyQuestion[], parts: readonly Weighed[]): Answered[] =>
  questions.map((question, index) => ({
    question,
    alternatives: parts.filter((part) => part.question === index).map(({ alternative }) => alternative),
  }))

/** Its request is a list of questions about one round. */
export const explanationJob: JobDefinition<Asked, Weighed> = {
  queue: (env) => env.ANALYSIS_QUEUE,
  prepare(tournament, { round: number, request }, store) {
    const round = roundOf(tournament, number)
    if (!round) return fail({ code: 'no-such-round', round: number })
    const fields = dutchFieldsOf(tournament, round)
    const questions = request as WhyQuestion[]
    if (!fields || !allArise(fields, questions)) return fail({ code: 'no-such-question', round: number })
    return ok({
      input: { version: ANSWER_VERSION, fields, questions },
      conclude: (parts) =>
        ok({ alongside: keepAnswers(store, number, fingerprintOfFields(fields), answersOf(questions, parts)) }),
    })
  },
  parts({ fields, questions }) {
    const studyFor = studiesOf(fields)
    return questions.flatMap((question, index) => {
      const study = studyFor(question) as Study
      return answerInParts(study, question).map(function* (part): Work<Weighed> {
        return { question: index, alternative: yield* part }
      })
    })
  },
  stepsInObject: ({ fields }) =>
    fields.every(({ input }) => input.ids.length <= MOST_PLAYERS_IN_OBJECT) ? STEPS_IN_OBJECT : 0,
  outdated: ({ round }) => ({ code: 'explanation-outdated', round }),
}
