import type { DutchExplanationsText } from '#locales/dutch-explanations'
import { type Citation, HANDBOOK } from '../../explaining/topics'
import type { ColourRule } from '../engine/colours'
import { CRITERIA, type CriterionId } from '../engine/criteria'

/** Where each rule that an explanation cites stands in FIDE's Handbook. The quality criteria know their own article. */
const ARTICLES = {
  bye: 'C.04.1 3',
  'equal-scores': 'C.04.1 5',
  unplayed: 'C.04.2 3.4',
  floats: 'C.04.3 1.4',
  preference: 'C.04.3 1.7',
  C1: 'C.04.3 2.1.1 [C1]',
  C2: 'C.04.3 2.1.2 [C2]',
  C3: 'C.04.3 2.1.3 [C3]',
  C4: 'C.04.3 2.2.1 [C4]',
  C5: 'C.04.3 2.3.1 [C5]',
  halves: 'C.04.3 3.3',
  choice: 'C.04.3 3.8.1',
  transposition: 'C.04.3 4.2',
  exchange: 'C.04.3 4.3',
  'moved-down': 'C.04.3 4.4',
  '5.2.1': 'C.04.3 5.2.1',
  '5.2.2': 'C.04.3 5.2.2',
  '5.2.3': 'C.04.3 5.2.3',
  '5.2.4': 'C.04.3 5.2.4',
  '5.2.5': 'C.04.3 5.2.5',
  virtual: 'C.04.7 1.5',
} as const satisfies Record<ColourRule, string> & Record<string, string>

type NamedRule = keyof typeof ARTICLES
export type RuleId = NamedRule | CriterionId

const isNamedRule = (rule: RuleId): rule is NamedRule => rule in ARTICLES

const criterionOf = (id: RuleId) => CRITERIA.find((criterion) => criterion.id === id)

/** `C12`; null for what is no criterion of FIDE's. */
export function criterionNumber(rule: RuleId): string | null {
  const number = criterionOf(rule)?.number
  if (number) return `C${number}`
  return /^C[1-5]$/.test(rule) ? rule : null
}

function articleOf(rule: RuleId): string | null {
  if (isNamedRule(rule)) return ARTICLES[rule]
  const article = criterionOf(rule)?.article
  return article ? `C.04.3 ${article} [${criterionNumber(rule)}]` : null
}

/** Undefined for the organiser's wishes, which have no article. */
export function citationOf(text: DutchExplanationsText, rule: RuleId): Citation | undefined {
  const article = articleOf(rule)
  if (!article) return undefined
  return {
    article,
    statement: isNamedRule(rule) ? text.rules[rule] : text.qualityRule({ measure: text.criteria[rule].measure }),
    url: article.startsWith('C.04.3') ? `${HANDBOOK}chapter/C0403202602` : HANDBOOK,
  }
}
