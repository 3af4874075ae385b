import { pairDutch } from '../../../core/systems/dutch/engine/pair'
import { answer } from '../../../core/systems/dutch/explain/alternatives'
import { questionsIn } from '../../../core/systems/dutch/explain/questions'
import { swissStories } from '../../../core/systems/dutch/explain/stories'
import { Study } from '../../../core/systems/dutch/explain/study'
import { swissTopics } from '../../../core/systems/dutch/explain/wording'
import { voiceOf } from '../../../core/systems/explaining/voice'
import { finish } from '../../../core/work'

/** The study of an input as the engine pairs it; null if it cannot. */
export function studied(input) {
  const paired = finish(pairDutch(input))
  return paired && new Study({ category: null, input, answer: paired })
}

export const questionsOf = (study) => study.brackets.flatMap((bracket) => questionsIn(study, bracket))

export const ask = (study, question) => finish(answer(study, question))

/** Calls player `p3` "P3". */
export const plainVoice = (input, language = 'en') =>
  voiceOf({ players: input.ids.map((id) => ({ id, name: id.toUpperCase() })) }, language, input)

export const sentences = (topics) =>
  Object.fromEntries(topics.map(({ kind, reasons }) => [kind, reasons.map(({ text }) => text)]))

/** One player's page. */
export const topicsOf = (study, voice, id, options) => swissTopics(study, voice, id, swissStories(study, id, options))
