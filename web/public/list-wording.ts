import { publicText } from '#locales/public'
import { termsText } from '#locales/terms'
import type { ListLine } from '../../core/public/list-lines'
import type { Language } from '../../locales/languages'
import { festivalPath, homePath } from './links'
import { daysOf, dotted } from './wording'

export type Progressing = Pick<ListLine, 'round' | 'roundCount' | 'finished'>

export const pathOf = ({ kind, slug }: ListLine): string => (kind === 'festival' ? festivalPath : homePath)(slug)

export function factsOf(line: ListLine, language: Language): string {
  const text = publicText[language]
  return dotted(
    line.city,
    daysOf(line, language),
    line.sectionCount > 1
      ? text.festival.sectionCount({ count: line.sectionCount })
      : line.system && termsText[language].systems[line.system],
    line.playerCount > 0 && text.playerCount({ count: line.playerCount }),
  )
}

export function progressOf({ round, roundCount, finished }: Progressing, language: Language): string {
  const text = publicText[language]
  if (finished) return text.finished
  if (round === null) return text.underWay
  return round > 0 ? text.roundOf({ round, count: roundCount }) : text.notStarted
}
