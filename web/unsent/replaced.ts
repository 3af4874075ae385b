import { conflictsText } from '#locales/conflicts'
import { termsText } from '#locales/terms'
import type { Replaced } from '../../core/facts/replaced'
import { formatResult, type ParticipantId, type Tournament } from '../../core/model'
import { bothSides } from '../../core/text/direction'
import { scoreLine } from '../../core/text/phrases'
import type { Language } from '../../locales/languages'

/** A sentence on what somebody else has put on record, such as "Dev is expelled." */
export function describeReplaced(facts: Replaced, tournament: Tournament | undefined, language: Language): string {
  const t = conflictsText[language]
  const nameOf = (id: ParticipantId | null): string =>
    [...(tournament?.players ?? []), ...(tournament?.teams ?? [])].find((one) => one.id === id)?.name ?? '–'
  const sides = 'white' in facts ? bothSides(nameOf(facts.white), nameOf(facts.black)) : ''
  const name = 'id' in facts ? nameOf(facts.id) : ''
  switch (facts.what) {
    case 'status':
      return t.status({ name, status: facts.was })
    case 'absence':
    case 'bye':
      return t.bye({ name, round: facts.round, kind: termsText[language].byes[facts.was] })
    case 'line-up':
      return t.lineUp({ name, round: facts.round, board: facts.board })
    case 'seated':
      return t.seated({ name, round: facts.round })
    case 'pair':
      return t.pair({ sides, round: facts.round })
    case 'postponement':
      return t.postponement({ sides, round: facts.round })
    case 'result':
      return t.result({ sides, round: facts.round, result: formatResult(facts.was) })
    case 'match':
      return facts.score
        ? t.result({ sides, round: facts.round, result: scoreLine(facts.score) })
        : t.forfeit({
            round: facts.round,
            name: facts.forfeitedBy === 'both' ? sides : nameOf(facts[facts.forfeitedBy ?? 'white']),
          })
    case 'published':
      return t.published(facts)
    default:
      return t.namesake(facts)
  }
}
