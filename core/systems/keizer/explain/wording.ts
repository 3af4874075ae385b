import type { Reason, Story, Topic } from '../../dutch/explain/rules'
import type { Voice } from '../../explaining/voice'
import type { KeizerAccount } from '../engine/account'
import type { KeizerFact, Placed } from './stories'

function describeFact({ text, name, names, list }: Voice, fact: KeizerFact): string {
  const { keizer } = text
  const placed = ({ id, place }: Placed): string => keizer.placed(name(id), place)
  switch (fact.fact) {
    case 'nearest':
      return keizer[fact.isNext ? 'nearest' : 'nearestAllowed'](placed(fact.higher), placed(fact.lower))
    case 'newcomer':
      return keizer.newcomer(name(fact.player), fact.after && placed(fact.after), fact.before && placed(fact.before))
    case 'already-met':
      return keizer.alreadyMet(
        name(fact.higher),
        list(fact.games.map(({ player, round }) => text.inRound(name(player), round))),
      )
    case 'absent-between':
      return keizer.absentBetween(fact.count)
    case 'paired-higher':
    case 'has-bye':
    case 'kept-apart':
    case 'rest-unpairable':
      return keizer.passed[fact.fact](names(fact.players))
    case 'needed-to-pair':
      return keizer.neededToPair(names(fact.players))
    case 'had-full-point-bye':
      return keizer.hadFullPointBye(names(fact.players))
    case 'stranded':
      return fact.higher
        ? keizer.stranded(name(fact.higher), name(fact.instead), name(fact.player))
        : keizer.strandedByBye(name(fact.instead), name(fact.player))
    case 'own-rule':
      return `${text.ownRuleApplied} ${text.askForMore}`
    case 'unknown':
      return text.askTheArbiter
    case 'rematch':
      return keizer.rematch[fact.because](names(fact.pair), fact.round)
    case 'fewer-whites':
      return keizer.fewerWhites(name(fact.player), fact.whites, fact.others)
    case 'lower-place':
      return keizer.lowerPlace(name(fact.player), fact.whites)
    case 'odd-field':
      return text.oddField(fact.size)
    case 'bye':
      return keizer.bye(name(fact.player.id), fact.byes, fact.player.place)
  }
}

export const keizerTopics = (voice: Voice, stories: readonly Story<KeizerFact>[]): Topic[] =>
  stories.map(({ kind, facts }) => ({
    kind,
    reasons: facts.map((fact) => ({ text: describeFact(voice, fact) })),
  }))

export function repeatReasons({ text }: Voice, { repeatsByRule, repeatsUpTo }: KeizerAccount): Reason[] {
  return [
    { text: repeatsByRule > 0 ? text.keizer.repeatsByRule(repeatsByRule) : text.keizer.noRepeats },
    ...(repeatsUpTo > repeatsByRule ? [{ text: text.keizer.repeatsNeeded(repeatsUpTo) }] : []),
  ]
}
