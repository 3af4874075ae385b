import { RESTRICTION_STRENGTHS } from '../../core/model'
import { clubs, KINDS } from './dutch-events'
import { type Case, measureQuestions } from './explain-questions'

const namedPairs: Case['added'] = ({ ids }) => ({
  apart: ids
    .slice(0, 1000)
    .map((id, at) => ({ players: [id, ids[at + 1000]!], strength: RESTRICTION_STRENGTHS[at % 3]! })),
})

const PREFERENCES = ['rather', 'rather-not', 'never'] as const

const byePreferences: Case['added'] = ({ ids }) => ({
  byeWishes: Object.fromEntries(ids.filter((_, at) => at % 7 === 3).map((id, at) => [id, PREFERENCES[at % 3]!])),
})

export const benchExplainRules = (): boolean =>
  measureQuestions({
    'three clubs': clubs(3),
    'thirty clubs, an even field': { ...clubs(30), players: 2000 },
    '500 clubs': clubs(500),
    'ten clubs by rating': KINDS['ten clubs by rating']!,
    'two clubs, a strong wish': KINDS['a strong wish']!,
    '500 clubs, a strong wish': { ...clubs(500), wish: 'strong-wish' },
    '500 clubs, a weak wish': { ...clubs(500), wish: 'weak-wish' },
    'clubs and a home federation, two wishes': KINDS['two wishes']!,
    'a thousand named pairs': { added: namedPairs },
    'thirty clubs and bye preferences': { ...clubs(30), added: byePreferences },
  })
