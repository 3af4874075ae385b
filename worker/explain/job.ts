import { fail, ok } from '../../core/outcome'
import { answerTo } from '../../core/systems/dutch/explain/alternatives'
import type { DutchField } from '../../core/systems/dutch/explain/field'
import { dutchFieldsOf } from '../../core/systems/dutch/explain/field'
import { arises, fieldWith, type WhyQuestion } from '../../core/systems/dutch/explain/questions'
import { Study } from '../../core/systems/dutch/explain/study'
import { roundOf } from '../../core/tournament/update'
import type { JobDefinition } from '../object/job-definition'
import { type Answered, fingerprintOfFields, keepAnswers } from './store'

/** The tournament's object takes no results while it answers a question, so it does only small fields, and briefly. */
const MOST_PLAYERS_IN_OBJECT = 100
const STEPS_IN_OBJECT = 2_000_000

interface Asked {
  readonly fields: readonly DutchField[]
  readonly questions: readonly WhyQuestion[]
}

function arisesIn(fields: readonly DutchField[], question: WhyQuestion): boolean {
  const field = fieldWith(fields, question.player)
  return field !== undefined && arises(new Study(field), question)
}

/** Its request is a list of questions about one round. */
export const explanationJob: JobDefinition<Asked, Answered[]> = {
  queue: (env) => env.ANALYSIS_QUEUE,
  prepare(tournament, { round: number, request }, store) {
    const round = roundOf(tournament, number)
    if (!round) return fail({ code: 'no-such-round', round: number })
    const fields = dutchFieldsOf(tournament, round)
    const questions = request as WhyQuestion[]
    if (!fields || !questions.every((question) => arisesIn(fields, question))) {
      return fail({ code: 'no-such-question', round: number })
    }
    return ok({
      input: { fields, questions },
      conclude: (answers) => ok({ alongside: keepAnswers(store, number, fingerprintOfFields(fields), answers) }),
    })
  },
  *work({ fields, questions }) {
    const answers: Answered[] = []
    for (const question of questions) {
      const field = fieldWith(fields, question.player) as DutchField
      answers.push({ question, alternatives: yield* answerTo(new Study(field), question) })
    }
    return answers
  },
  stepsInObject: ({ fields }) =>
    fields.every(({ input }) => input.ids.length <= MOST_PLAYERS_IN_OBJECT) ? STEPS_IN_OBJECT : 0,
  outdated: ({ round }) => ({ code: 'explanation-outdated', round }),
}
