import type { PlayerId } from '../../../model'
import { listOf } from '../../../text/lists'
import { describeNote, type Note, withNotes } from '../../explaining/notes'
import type { Reason, Story, Topic } from '../../explaining/topics'
import type { DutchFact, IdPair, Supposition, WhyNot } from './facts'
import { pastColoursOf } from './past-colours'
import type { RuleId } from './rules'
import type { Study } from './study'
import { describeCost, describeDrawback, describeObstacles, describeOrder } from './verdict-wording'
import type { DutchVoice } from './voice'

const joined = (...sentences: readonly (string | readonly string[])[]): string => sentences.flat().join(' ')

function describeOption({ text, name, score, reason }: DutchVoice, option: Supposition): Reason {
  const { options } = text
  const player = name(option.player)
  if (option.option === 'stop') return reason(options.stop({ name: player, group: score(option.group) }))
  const other = name(option.other)
  switch (option.option) {
    case 'halves':
      return reason(options.halves({ name: player, due: other }), 'halves')
    case 'left-over':
      return reason(options.leftOver({ name: other }), 'halves')
    case 'in-line':
      return option.isTop
        ? reason(options.top({ name: player, top: other }), 'halves')
        : reason(options.next({ name: player, next: other }))
    case 'first-pick':
      return reason(options.firstPick({ name: player, passed: other, instead: name(option.instead) }), 'halves')
    case 'move-down':
      return reason(options.moveDown({ rival: other, name: player }), 'halves')
    case 'bye':
      return reason(options.bye({ rival: other, name: player }), 'halves')
    case 'together':
      return reason(options.together({ one: player, two: other }))
  }
}

function describeObjection(voice: DutchVoice, fact: WhyNot): Reason {
  const { text, common, name, reason } = voice
  switch (fact.objection) {
    case 'loses':
      return describeDrawback(voice, fact.drawback, 'butThen')
    case 'plain-order-fails':
      return describeDrawback(voice, fact.drawback, 'butInOrder')
    case 'taken': {
      const taken = 'other' in fact ? fact.other : fact.player
      return reason(text.takenFromAbove({ mover: name(fact.by), name: name(taken) }), 'halves')
    }
    case 'later':
      return reason(joined(text.othersFirst, fact.step ? describeOrder(voice, fact.step).text : []), 'choice')
    case 'unknown':
      return reason(common.askTheArbiter)
  }
}

/** "With Ana against Ben.": the option that a detail is about. */
function supposing({ text, name, score }: DutchVoice, option: Supposition): string {
  if (option.option === 'stop') return text.supposing.stop({ name: name(option.player), group: score(option.group) })
  const other = name(option.other)
  if (option.option === 'bye') return text.supposing.bye({ name: other })
  if (option.option === 'move-down' || option.option === 'left-over') return text.supposing.float({ name: other })
  return text.supposing.pair({ one: name(option.player), two: other })
}

/** The figures and the step of the fixed order behind an objection. */
function detailsOf(voice: DutchVoice, fact: DutchFact): Reason[] {
  const { text } = voice
  if (fact.fact !== 'why-not' || fact.objection === 'later') return []
  const verdict = 'drawback' in fact ? fact.drawback.verdict : null
  const step = verdict?.kind === 'order' ? verdict.order : 'step' in fact && fact.step
  const details: Reason[] = []
  if (verdict?.kind === 'criterion') {
    const cost = describeCost(voice, verdict)
    const supposed = fact.objection === 'loses' ? supposing(voice, fact) : text.supposing.plainOrder
    details.push({ ...cost, text: joined(supposed, cost.text) })
  }
  if (step) {
    const order = describeOrder(voice, step)
    details.push({ ...order, text: joined(supposing(voice, fact), text.asGoodOtherwise, order.text) })
  }
  return details
}

export function describeFact(voice: DutchVoice, fact: DutchFact): Reason[] {
  const { language, text, common, name, names, list, score, scoreOf } = voice
  const say = (sentence: string, rule?: RuleId): Reason[] => [voice.reason(sentence, rule)]
  const absentees = (ids: readonly PlayerId[]): string[] =>
    ids.length > 0 ? [text.absentToo({ names: names(ids), count: ids.length })] : []
  const both = ([one, two]: IdPair) => ({ one: name(one), two: name(two) })
  const pairedWith = ([mdp, opponent]: IdPair, top: PlayerId): string =>
    (opponent === top ? text.pairedWithTop : text.pairedWith)({ name: name(mdp), opponent: name(opponent) })
  switch (fact.fact) {
    case 'all-level':
      return say(text.allLevel, 'equal-scores')
    case 'own-rule':
      return say(joined(common.ownRuleApplied, fact.withheld ? common.askForMore : []))
    case 'same-score':
      return say(text.sameScore({ ...both(fact.players), score: score(fact.group) }), 'equal-scores')
    case 'virtual': {
      const scores = fact.players.map((each) => `${name(each.id)}: ${scoreOf(each.id, each.score)}.`)
      return say(joined(text.virtualCounts, scores), 'virtual')
    }
    case 'only-two':
      return say(joined(text.onlyTwo, absentees(fact.absent)))
    case 'only-two-left':
      return say(text.onlyTwoLeft)
    case 'halves': {
      const { size, place } = fact
      return say(text.halves({ size, place, upper: name(fact.upper), lower: name(fact.lower) }), 'halves')
    }
    case 'first-of-the-best':
      return say(text.firstOfTheBest(both(fact.players)), 'choice')
    case 'moved-down': {
      const [higher, lower] = [name(fact.higher.id), name(fact.lower.id)]
      const [high, low] = [score(fact.higher.score), score(fact.lower.score)]
      return say(text.movedDownTo({ higher, high, lower, low }), 'floats')
    }
    case 'paired-first':
    case 'paired-before': {
      const lead = fact.fact === 'paired-first' ? text.pairedFirst : text.pairedBefore
      const pairs = fact.pairs.map((pair) => pairedWith(pair, fact.top))
      return say(pairs.length > 0 ? `${lead}: ${list(pairs)}.` : `${lead}.`)
    }
    case 'top-taken':
      return say(text.topTaken({ top: name(fact.top), by: name(fact.by) }))
    case 'top-left':
      return say(text.topLeft({ top: name(fact.top), name: name(fact.player) }))
    case 'in-line':
      return fact.isTop
        ? say(text.topOfGroup({ name: name(fact.player), top: name(fact.other) }), 'halves')
        : say(text.nextInLine({ name: name(fact.player), next: name(fact.other) }), 'halves')
    case 'alone': {
      const lead = text.aloneInGroup({ name: name(fact.player), group: score(fact.group) })
      return say(joined(lead, absentees(fact.absent)), 'floats')
    }
    case 'nobody': {
      const lead = text.nobodyInGroup({ name: name(fact.player), group: score(fact.group) })
      return say(joined(lead, describeObstacles(voice, fact.obstacles), absentees(fact.absent)), 'floats')
    }
    case 'left-over': {
      const { size, count, fromAbove } = fact
      const opening = text.groupToPair({ group: score(fact.group), size, fromAbove })
      const lead = count === 1 ? text.oddGroup({ opening }) : text.severalLeft({ opening, size, count })
      return [...say(lead, 'C6'), ...absentees(fact.absent).flatMap((sentence) => say(sentence))]
    }
    case 'left-with': {
      const others = names(fact.obstacles.map(({ players }) => players[1]))
      return say(joined(text.leftWith({ name: name(fact.player), others }), describeObstacles(voice, fact.obstacles)))
    }
    case 'last-in-group':
      return say((fact.isVeryLast ? text.lastInGroup : text.amongTheLast)({ name: name(fact.player) }), 'halves')
    case 'passed-through':
      return say(text.movedFurther({ name: name(fact.player), group: score(fact.group) }))
    case 'odd-field':
      return say(common.oddField({ size: fact.size }), 'bye')
    case 'bye-score': {
      const { id, score: points } = fact.player
      return say(text.lowestScore({ name: name(id), score: scoreOf(id, points) }), 'C5')
    }
    case 'barred-from-bye':
      return say(text.barredFromBye({ names: names(fact.players) }), 'C2')
    case 'last-for-bye':
      return say(text.lastForBye({ name: name(fact.player) }), 'halves')
    case 'why-not':
      return [describeOption(voice, fact), describeObjection(voice, fact)]
    case 'colours-not-by-rule':
      return say(text.coloursNotByRule)
    case 'both-get-due':
      return say(text.bothGetDue({ white: name(fact.white), black: name(fact.black) }), '5.2.1')
    case 'only-one-due':
      return say(text.onlyOneDue({ name: name(fact.player), colour: fact.colour }), '5.2.1')
    case 'stronger-claim':
      return say(text.strongerClaim({ winner: name(fact.winner), colour: fact.colour }), '5.2.2')
    case 'last-difference': {
      const [round, loserRound] = fact.rounds
      const claim = { winner: name(fact.winner), colour: fact.colour, round }
      return round === loserRound
        ? say(text.lastDifference(claim), '5.2.3')
        : say(text.lastDifferenceInTwoRounds({ ...claim, loser: name(fact.loser), loserRound }), '5.2.3')
    }
    case 'higher-ranked':
      return say(text.higherRanked({ winner: name(fact.winner), colour: fact.colour }), '5.2.4')
    case 'by-lot': {
      const { place, initial, colour } = fact
      return say(text.byLot({ name: name(fact.player), place, isOdd: place % 2 === 1, initial, colour }), '5.2.5')
    }
    case 'due':
      return say(text.due[fact.because]({ name: name(fact.player), colour: fact.colour }), 'preference')
    case 'no-game-yet':
      return say(text.noGameYet({ name: name(fact.player) }), 'preference')
    case 'skipped': {
      const rounds = listOf(language, fact.rounds.map(String))
      return say(text.skipped({ name: name(fact.player), rounds, count: fact.rounds.length }), 'unplayed')
    }
  }
}

/** One player's round in words. */
export function dutchTopics(
  study: Study,
  voice: DutchVoice,
  id: PlayerId,
  stories: readonly Story<DutchFact>[],
  notes: readonly Note[] = [],
): Topic[] {
  const player = study.player(id)
  const board = [player, study.opponentOf(player) ?? player]
  const histories = board.map((each) => ({ name: voice.name(each.id), colours: pastColoursOf(study.input, each) }))
  const topics = stories.map(({ kind, facts }): Topic => {
    const details = facts.flatMap((fact) => detailsOf(voice, fact))
    return {
      kind,
      reasons: facts.flatMap((fact) => describeFact(voice, fact)),
      ...(details.length > 0 && { details }),
      ...(kind === 'colour' && study.input.round > 1 && { histories }),
    }
  })
  return withNotes(
    topics,
    notes.map((note) => describeNote(voice, note)),
  )
}
