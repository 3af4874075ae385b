import type { PlayerId } from '../../../model'
import type { Voice } from '../../explaining/voice'
import { chipsOf } from './colours'
import type { IdPair, Option, SwissFact, WhyNot } from './facts'
import type { Reason, Story, Topic } from './rules'
import type { Study } from './study'
import { describeCost, describeLoss, describeObstacles, describeOrder } from './verdict-wording'

const joined = (...sentences: readonly (string | readonly string[])[]): string => sentences.flat().join(' ')

function describeOption({ text, name, score }: Voice, option: Option): Reason {
  const { options } = text
  const player = name(option.player)
  if (option.option === 'stop') return { text: options.stop(player, score(option.group)) }
  const other = name(option.other)
  switch (option.option) {
    case 'halves':
      return { text: options.halves(player, other), rule: 'halves' }
    case 'left-over':
      return { text: options.leftOver(other), rule: 'halves' }
    case 'in-line':
      return option.isTop ? { text: options.top(player, other), rule: 'halves' } : { text: options.next(player, other) }
    case 'first-pick':
      return { text: options.firstPick(player, other, name(option.instead)), rule: 'halves' }
    case 'move-down':
      return { text: options.moveDown(other, player), rule: 'halves' }
    case 'bye':
      return { text: options.bye(other, player), rule: 'halves' }
    case 'together':
      return { text: options.together(player, other) }
  }
}

function describeObjection(voice: Voice, fact: WhyNot): Reason {
  const { text, name } = voice
  switch (fact.objection) {
    case 'loses':
      return describeLoss(voice, fact.loss, 'butThen')
    case 'plain-order-fails':
      return describeLoss(voice, fact.loss, 'butInOrder')
    case 'taken':
      return {
        text: text.takenFromAbove(name(fact.by), name('other' in fact ? fact.other : fact.player)),
        rule: 'halves',
      }
    case 'later':
      return { text: joined(text.othersFirst, fact.step ? describeOrder(voice, fact.step).text : []), rule: 'choice' }
    case 'unknown':
      return { text: text.askTheArbiter }
  }
}

/** The figures and the step of the fixed order behind an objection, each under the option that it is about. */
function detailsOf(voice: Voice, fact: SwissFact): Reason[] {
  const { text, name, score } = voice
  if (fact.fact !== 'why-not' || fact.objection === 'later') return []
  const verdict = 'loss' in fact ? fact.loss.verdict : null
  const step = verdict?.kind === 'order' ? verdict.order : 'step' in fact && fact.step
  const supposed = (): string => {
    if (fact.option === 'stop') return text.supposing.stop(name(fact.player), score(fact.group))
    if (fact.option === 'bye') return text.supposing.bye(name(fact.other))
    const isFloat = fact.option === 'move-down' || fact.option === 'left-over'
    return isFloat ? text.supposing.float(name(fact.other)) : text.supposing.pair(name(fact.player), name(fact.other))
  }
  const details: Reason[] = []
  if (verdict?.kind === 'criterion') {
    const cost = describeCost(voice, verdict)
    details.push({
      ...cost,
      text: `${fact.objection === 'loses' ? supposed() : text.supposing.plainOrder} ${cost.text}`,
    })
  }
  if (step) {
    const order = describeOrder(voice, step)
    details.push({ ...order, text: `${supposed()} ${text.asGoodOtherwise} ${order.text}` })
  }
  return details
}

export function describeFact(voice: Voice, fact: SwissFact): Reason[] {
  const { text, name, names, list, score, scoreOf } = voice
  const say = (sentence: string, rule?: Reason['rule']): Reason[] => [{ text: sentence, ...(rule && { rule }) }]
  const absentees = (ids: readonly PlayerId[]): string[] =>
    ids.length > 0 ? [text.absentToo(names(ids), ids.length)] : []
  const seated = (pairs: readonly IdPair[], top: PlayerId): string =>
    list(pairs.map(([mdp, opponent]) => text.pairedWith(name(mdp), name(opponent), opponent === top)))
  switch (fact.fact) {
    case 'all-level':
      return say(text.allLevel, 'equal-scores')
    case 'own-rule':
      return say(joined(text.ownRuleApplied, fact.withheld ? text.askForMore : []))
    case 'same-score':
      return say(text.sameScore(name(fact.players[0]), name(fact.players[1]), score(fact.group)), 'equal-scores')
    case 'virtual': {
      const scores = fact.players.map((each) => `${name(each.id)}: ${scoreOf(each.id, each.score)}.`)
      return say(joined(text.virtualCounts, scores), 'virtual')
    }
    case 'only-two':
      return say(joined(text.onlyTwo, absentees(fact.absent)))
    case 'only-two-left':
      return say(text.onlyTwoLeft)
    case 'halves':
      return say(text.halves(fact.size, name(fact.upper), name(fact.lower), fact.place), 'halves')
    case 'first-of-the-best':
      return say(text.firstOfTheBest(name(fact.players[0]), name(fact.players[1])), 'choice')
    case 'moved-down': {
      const { higher, lower } = fact
      return say(text.movedDownTo(name(higher.id), score(higher.score), name(lower.id), score(lower.score)), 'floats')
    }
    case 'paired-first':
    case 'paired-before': {
      const lead = fact.fact === 'paired-first' ? text.pairedFirst : text.pairedBefore
      return say(fact.pairs.length > 0 ? `${lead}: ${seated(fact.pairs, fact.top)}.` : `${lead}.`)
    }
    case 'top-taken':
      return say(text.topTaken(name(fact.top), name(fact.by)))
    case 'top-left':
      return say(text.topLeft(name(fact.top), name(fact.player)))
    case 'in-line':
      return say(text[fact.isTop ? 'topOfGroup' : 'nextInLine'](name(fact.player), name(fact.other)), 'halves')
    case 'alone':
      return say(joined(text.aloneInGroup(name(fact.player), score(fact.group)), absentees(fact.absent)), 'floats')
    case 'nobody': {
      const lead = text.nobodyInGroup(name(fact.player), score(fact.group))
      return say(joined(lead, describeObstacles(voice, fact.obstacles), absentees(fact.absent)), 'floats')
    }
    case 'left-over': {
      const { size, count, fromAbove } = fact
      const group = text.groupToPair(score(fact.group), size, fromAbove)
      const lead = count === 1 ? text.oddGroup(group) : text.severalLeft(group, size, count)
      return [...say(lead, 'C6'), ...absentees(fact.absent).flatMap((sentence) => say(sentence))]
    }
    case 'left-with':
      return say(
        joined(
          text.leftWith(name(fact.player), names(fact.obstacles.map(({ players }) => players[1]))),
          describeObstacles(voice, fact.obstacles),
        ),
      )
    case 'last-in-group':
      return say(text[fact.isVeryLast ? 'lastInGroup' : 'amongTheLast'](name(fact.player)), 'halves')
    case 'passed-through':
      return say(text.movedFurther(name(fact.player), score(fact.group)))
    case 'odd-field':
      return say(text.oddField(fact.size), 'bye')
    case 'bye-score':
      return say(text.lowestScore(name(fact.player.id), scoreOf(fact.player.id, fact.player.score)), 'C5')
    case 'barred-from-bye':
      return say(text.barredFromBye(names(fact.players)), 'C2')
    case 'last-for-bye':
      return say(text.lastForBye(name(fact.player)), 'halves')
    case 'why-not':
      return [describeOption(voice, fact), describeObjection(voice, fact)]
    case 'colours-not-by-rule':
      return say(text.coloursNotByRule)
    case 'both-get-due':
      return say(text.bothGetDue(name(fact.white), name(fact.black)), '5.2.1')
    case 'only-one-due':
      return say(text.onlyOneDue(name(fact.player), fact.colour), '5.2.1')
    case 'stronger-claim':
    case 'higher-ranked':
    case 'last-difference': {
      const clash = { winner: name(fact.winner), loser: name(fact.loser), colour: fact.colour }
      if (fact.fact === 'last-difference') return say(text.lastDifference(clash, ...fact.rounds), '5.2.3')
      return fact.fact === 'stronger-claim'
        ? say(text.strongerClaim(clash), '5.2.2')
        : say(text.higherRanked(clash), '5.2.4')
    }
    case 'by-lot':
      return say(text.byLot(name(fact.player), fact.place, fact.initial, fact.colour), '5.2.5')
    case 'due':
      return say(text.due[fact.because](name(fact.player), fact.colour), 'preference')
    case 'no-game-yet':
      return say(text.noGameYet(name(fact.player)), 'preference')
    case 'skipped':
      return say(text.skipped(name(fact.player), fact.rounds), 'unplayed')
  }
}

/** One player's round in words. */
export function swissTopics(study: Study, voice: Voice, id: PlayerId, stories: readonly Story<SwissFact>[]): Topic[] {
  const player = study.player(id)
  const seats = [player, study.opponentOf(player) ?? player]
  const histories = seats.map((each) => ({ name: voice.name(each.id), chips: chipsOf(study.input, each) }))
  return stories.map(({ kind, facts }) => {
    const details = facts.flatMap((fact) => detailsOf(voice, fact))
    return {
      kind,
      reasons: facts.flatMap((fact) => describeFact(voice, fact)),
      ...(details.length > 0 && { details }),
      ...(kind === 'colour' && study.input.round > 1 && { histories }),
    }
  })
}
