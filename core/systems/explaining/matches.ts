import { explanationsText } from '#locales/explanations'
import type { Language } from '../../../locales/languages'
import type { Match, Round, TeamId, Tournament } from '../../model'
import type { MatchExplainer } from './explainer'
import type { StoredField } from './stored-field'

/** Why a match was made. Empty if the program did not pair the round, or a file has damaged the record. */
export function describeMatch<Stored extends StoredField<unknown, TeamId>>(
  explainer: MatchExplainer<Stored>,
  tournament: Tournament,
  round: Round,
  match: Match,
  language: Language,
): string[] {
  const field = round.pairedWith?.fields[0]
  if (!field) return []
  const isAsPaired = field.answer.pairs.some(([white, black]) => white === match.white && black === match.black)
  if (!isAsPaired) return [explanationsText[language].matchByHand]
  return explainer.isReadable(field) ? explainer.sentences(field, match, tournament, language) : []
}
