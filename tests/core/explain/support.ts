import { pairDutch } from '../../../core/systems/dutch/engine/pair'
import { answerInParts } from '../../../core/systems/dutch/explain/alternatives'
import { questionsIn } from '../../../core/systems/dutch/explain/questions'
import { dutchStories } from '../../../core/systems/dutch/explain/stories'
import { Study } from '../../../core/systems/dutch/explain/study'
import { dutchVoice } from '../../../core/systems/dutch/explain/voice'
import { dutchTopics } from '../../../core/systems/dutch/explain/wording'
import { roundBasisOf } from '../../../core/systems/explaining/basis'
import { voiceOf } from '../../../core/systems/explaining/voice'
import { PUBLIC_EXPLAINERS } from '../../../core/systems/explanations'
import { finish } from '../../../core/work'

export const basisOf = (tournament, round) => roundBasisOf(PUBLIC_EXPLAINERS[round.system], tournament, round)

/** The study of an input as the engine pairs it; null if it cannot. */
export function studied(input) {
  const paired = finish(pairDutch(input))
  return paired && new Study({ category: null, input, answer: paired })
}

export const questionsOf = (study) => study.brackets.flatMap((bracket) => questionsIn(study, bracket))

export const ask = (study, question) => answerInParts(study, question).map(finish)

/** Calls player `p3` "P3". */
export const plainVoice = (input, language = 'en') =>
  dutchVoice(voiceOf({ players: input.ids.map((id) => ({ id, name: id.toUpperCase() })) }, language), input)

export const sentences = (topics) =>
  Object.fromEntries(topics.map(({ kind, reasons }) => [kind, reasons.map(({ text }) => text)]))

/** One player's page. */
export const topicsOf = (study, voice, id, options) => dutchTopics(study, voice, id, dutchStories(study, id, options))
