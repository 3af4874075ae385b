import { nameList } from '../../../text/facts'
import type { Voice } from '../../explaining/voice'
import type { CriterionValue } from '../engine/account'
import { CRITERIA } from '../engine/criteria'
import type { Alternative } from './alternatives'
import type { Harm } from './causes'
import type { Loss } from './facts'
import type { Obstacle, PairObstacle } from './obstacles'
import { type Exchange, halvesOf, type OrderStep } from './order'
import type { Reason, RuleId } from './rules'
import type { Study } from './study'
import type { Cost, Verdict } from './verdict'

export function formatValue({ text, score }: Voice, criterion: Cost['criterion'], value: CriterionValue): string {
  const isCount = CRITERIA.some(({ id, measure }) => id === criterion && measure === 'count')
  if (isCount) return String(value[0] ?? 0)
  return value.length > 0 ? nameList(value.map(score)) : text.none
}

export function describeObstacle({ text, name }: Voice, obstacle: Obstacle): Reason {
  const { obstacles } = text
  switch (obstacle.rule) {
    case 'C1':
      return { text: obstacles.met(name(obstacle.players[0]), name(obstacle.players[1]), obstacle.round), rule: 'C1' }
    case 'C3':
      return {
        text: obstacles.bound(name(obstacle.players[0]), name(obstacle.players[1]), obstacle.colour),
        rule: 'C3',
      }
    case 'kept-apart':
      return { text: obstacles.keptApart(name(obstacle.players[0]), name(obstacle.players[1])) }
    case 'C2':
      return {
        text: obstacles[obstacle.hadBye ? 'hadBye' : 'hadWin'](name(obstacle.player), obstacle.round),
        rule: 'C2',
      }
    case 'never-bye':
      return { text: obstacles.neverBye(name(obstacle.player)) }
    case 'nobody-here':
      return { text: obstacles.nobodyHere(name(obstacle.player)), rule: 'C4' }
    case 'nobody-below':
      return { text: obstacles.nobodyBelow(name(obstacle.player)), rule: 'C4' }
    case 'C4':
      return { text: obstacles.incomplete, rule: 'C4' }
  }
}

/** What stands in one player's way, in a sentence for each rule. */
export function describeObstacles(voice: Voice, obstacles: readonly Obstacle[]): string[] {
  const { text, name, names, list } = voice
  return [...new Set(obstacles.map(({ rule }) => rule))].flatMap((rule) => {
    const alike = obstacles.filter((each) => each.rule === rule)
    const pairs = alike.filter((each): each is PairObstacle => 'players' in each)
    const [first, second] = pairs
    if (!first || !second) return alike.map((each) => describeObstacle(voice, each).text)
    const [player, others] = [first.players[0], pairs.map(({ players }) => players[1])]
    if (first.rule === 'C3') return text.obstacles.allBound(names([player, ...others]), first.colour)
    if (first.rule === 'kept-apart') return text.obstacles.keptApart(name(player), names(others))
    const games = pairs.flatMap((each) => (each.rule === 'C1' ? text.inRound(name(each.players[1]), each.round) : []))
    return text.obstacles.metAll(name(player), list(games))
  })
}

export function describeOrder({ text, name }: Voice, order: OrderStep): Reason {
  const { steps } = text
  if (order.step === 'moved-down') {
    return { text: steps.movedDown(name(order.earlier), name(order.later)), rule: 'moved-down' }
  }
  if (order.step !== 'exchange') {
    return {
      text: steps[order.step](name(order.player), name(order.earlier), name(order.later)),
      rule: 'transposition',
    }
  }
  const swap = ({ down, up }: Exchange): string => `${nameList(down.map(name))} ↔ ${nameList(up.map(name))}`
  const { earlier, later } = order
  const sentence = earlier.up.length > 0 ? steps.laterExchange(swap(earlier), swap(later)) : steps.exchange(swap(later))
  return { text: sentence, rule: 'exchange' }
}

/** The rule or criterion that a verdict rests on; none for the organiser's own. */
export function ruleOf(voice: Voice, verdict: Verdict): RuleId | undefined {
  if (verdict.kind === 'impossible') return describeObstacle(voice, verdict.obstacle).rule
  if (verdict.kind === 'order') return describeOrder(voice, verdict.order).rule
  return verdict.kind === 'criterion' ? verdict.costs[0].criterion : undefined
}

/** Both values of the deciding criterion. */
export function describeCost(voice: Voice, { costs, score }: Extract<Verdict, { kind: 'criterion' }>): Reason {
  const [{ criterion, ...values }] = costs
  const [other, real] = [formatValue(voice, criterion, values.other), formatValue(voice, criterion, values.real)]
  const group = criterion === 'C5' ? null : voice.score(score)
  return { text: voice.text.worseOn(voice.text.criteria[criterion][0], other, real, group), rule: criterion }
}

function describeHarm({ text, name, names, score }: Voice, harm: Harm): string {
  const { harms } = text
  switch (harm.harm) {
    case 'bye-on-higher-score':
      return harms.byeOnHigherScore(name(harm.player))
    case 'bye-after-missed-games':
      return harms.byeAfterMissedGames(name(harm.player), harm.missed)
    case 'more-left-over':
      return harms.moreLeftOver(names(harm.players), score(harm.group))
    case 'higher-left-over':
      return harms.higherLeftOver(name(harm.player), score(harm.group))
    case 'passed-by':
      return harms.passedBy(name(harm.player), score(harm.group))
    case 'against-wish':
      return harms.againstWish(names(harm.players))
    case 'beyond-two':
    case 'third-running':
      return harms[harm.harm](name(harm.player), harm.colour)
    case 'same-colour':
    case 'same-strong-colour':
      return harms[harm.harm](names(harm.players), harm.colour)
    case 'down-again':
      return harms[harm.hadGame ? 'downAgain' : 'downAfterNoGame'](name(harm.player), harm.round)
    case 'up-again':
      return harms.upAgain(name(harm.player), name(harm.opponent), harm.round)
    case 'forced-together':
      return harms.forcedTogether(names(harm.players))
    case 'stranded':
      return harms.stranded(name(harm.player))
    case 'unpairable':
      return harms.unpairable(names(harm.players))
  }
}

/** How the sentence opens: on its own, against what was just supposed, or against a whole group in plain order. */
type Opening = keyof Voice['text']['openings']

function mainSentence(voice: Voice, { verdict, cause }: Loss, opening: Opening): string {
  const { text, name } = voice
  if (cause?.harm) return `${text.openings[opening]} ${describeHarm(voice, cause.harm)}`
  const joined = (sentence: string, opensWithName = false): string =>
    opening === 'plain' ? sentence : text.but(sentence, opensWithName)
  if (verdict.kind === 'impossible') {
    const { obstacle } = verdict
    const sentence = describeObstacle(voice, obstacle).text
    const named = 'players' in obstacle ? obstacle.players[0] : 'player' in obstacle && obstacle.player
    return joined(sentence, named !== false && sentence.startsWith(`${name(named)} `))
  }
  if (verdict.kind === 'bye-preference') return joined(text.byePreference[verdict.better ? 'better' : 'worse'])
  if (verdict.kind === 'order') {
    return `${verdict.better ? text.equalButEarlier : text.equalButLater} ${describeOrder(voice, verdict.order).text}`
  }
  const [measure, consequence] = text.criteria[verdict.costs[0].criterion]
  return verdict.better ? text.betterOn(measure) : joined(`${consequence}.`)
}

/** Why an alternative lost, in players' names. The figures are left to `describeCost`. */
export function describeLoss(voice: Voice, loss: Loss, opening: Opening): Reason {
  const sentences = [mainSentence(voice, loss, opening), ...describeObstacles(voice, loss.cause?.obstacles ?? [])]
  return { text: sentences.join(' '), rule: ruleOf(voice, loss.verdict) }
}

/** A candidate's verdict on the arbiter's page. One that costs nothing is told the step of the order that it lost on. */
export function describeAlternative(study: Study, voice: Voice, alternative: Alternative): Reason {
  const { player, verdict, change } = alternative
  if (verdict.kind !== 'order') return describeLoss(voice, alternative, 'plain')
  const reason = describeLoss(voice, { verdict }, 'plain')
  if (verdict.better || verdict.order.step !== 'transposition') return reason
  const [bracket, candidate] = [study.bracketOn(verdict.score), study.player(player)]
  const isLeftOver = change?.floaters.includes(player) && !bracket.downfloaters.includes(candidate)
  return isLeftOver && halvesOf(bracket, bracket).lower.includes(candidate)
    ? { ...reason, text: `${reason.text} ${voice.text.steps.leftOver(voice.name(player))}` }
    : reason
}
