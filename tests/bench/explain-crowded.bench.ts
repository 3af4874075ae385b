import { clubs, EXTREME_KINDS, KINDS } from './dutch-events'
import { type Case, measureQuestions } from './explain-questions'

const leaderMustGetBye: Case['added'] = ({ ids, scores, histories }) => {
  const allowed = ids.map((_, at) => at).filter((at) => !/[UF]/.test(histories[at]!))
  return { byeWishes: { [ids[allowed.reduce((a, b) => (scores[b]! > scores[a]! ? b : a))]!]: 'must' } }
}

/** Rules that send players down through many brackets, so that the pairing itself is many times slower. */
export const benchExplainCrowded = (): boolean =>
  measureQuestions({
    'a leader who must get the bye': { ...clubs(30), added: leaderMustGetBye, changesCandidates: true },
    'a home federation': KINDS['a home federation']!,
    'four clubs by rating': EXTREME_KINDS['four clubs by rating']!,
  })
