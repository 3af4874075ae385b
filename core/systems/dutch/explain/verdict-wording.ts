import type { PlayerId } from '../../../model'
import { nameList } from '../../../text/lists'
import type { Reason } from '../../explaining/topics'
import type { CriterionValue } from '../engine/account'
import { CRITERIA } from '../engine/criteria'
import type { Alternative } from './alternatives'
import type { Harm } from './causes'
import type { Drawback } from './facts'
import type { Obstacle, PairObstacle } from './obstacles'
import { type Exchange, halvesOf, type OrderStep } from './order'
import type { RuleId } from './rules'
import type { Study } from './study'
import type { CriterionDifference, Verdict } from './verdict'
import type { DutchVoice } from './voice'

/** The organiser's own rules have no article. */
const RULE_OF_OBSTACLE: Record<Obstacle['rule'], RuleId | undefined> = {
  C1: 'C1',
  C2: 'C2',
  C3: 'C3',
  C4: 'C4',
  'nobody-here': 'C4',
  'nobody-below': 'C4',
  'kept-apart': undefined,
  'never-bye': undefined,
}

const RULE_OF_STEP: Record<OrderStep['step'], RuleId> = {
  'moved-down': 'moved-down',
  opponent: 'transposition',
  transposition: 'transposition',
  exchange: 'exchange',
}

/** The rule or criterion that a verdict rests on; none for the organiser's own. */
export function ruleOf(verdict: Verdict): RuleId | undefined {
  if (verdict.kind === 'impossible') return RULE_OF_OBSTACLE[verdict.obstacle.rule]
  if (verdict.kind === 'order') return RULE_OF_STEP[verdict.order.step]
  return verdict.kind === 'criterion' ? verdict.costs[0].criterion : undefined
}

export function formatValue(
  { text, score }: DutchVoice,
  criterion: CriterionDifference['criterion'],
  value: CriterionValue,
): string {
  const isCount = CRITERIA.some(({ id, measure }) => id === criterion && measure === 'count')
  if (isCount) return String(value[0] ?? 0)
  return value.length > 0 ? nameList(value.map(score)) : text.none
}

function obstacleSentence({ text: { obstacles }, name }: DutchVoice, obstacle: Obstacle): string {
  const both = ([one, two]: PairObstacle['players']) => ({ one: name(one), two: name(two) })
  switch (obstacle.rule) {
    case 'C1':
      return obstacles.met({ ...both(obstacle.players), round: obstacle.round })
    case 'C3':
      return obstacles.bound({ ...both(obstacle.players), colour: obstacle.colour })
    case 'kept-apart':
      return obstacles.keptApart({ name: name(obstacle.players[0]), others: name(obstacle.players[1]) })
    case 'C2':
      return obstacles[obstacle.hadBye ? 'hadBye' : 'hadWin']({ name: name(obstacle.player), round: obstacle.round })
    case 'never-bye':
      return obstacles.neverBye({ name: name(obstacle.player) })
    case 'nobody-here':
      return obstacles.nobodyHere({ name: name(obstacle.player) })
    case 'nobody-below':
      return obstacles.nobodyBelow({ name: name(obstacle.player) })
    case 'C4':
      return obstacles.incomplete
  }
}

export const describeObstacle = (voice: DutchVoice, obstacle: Obstacle): Reason =>
  voice.reason(obstacleSentence(voice, obstacle), RULE_OF_OBSTACLE[obstacle.rule])

/** What stands in one player's way, in a sentence for each rule. */
export function describeObstacles(voice: DutchVoice, obstacles: readonly Obstacle[]): string[] {
  const { text, common, name, names, list } = voice
  return [...new Set(obstacles.map(({ rule }) => rule))].flatMap((rule) => {
    const alike = obstacles.filter((each) => each.rule === rule)
    const pairs = alike.filter((each): each is PairObstacle => 'players' in each)
    const [first, second] = pairs
    if (!first || !second) return alike.map((each) => obstacleSentence(voice, each))
    const [player, others] = [first.players[0], pairs.map(({ players }) => players[1])]
    if (first.rule === 'C3') return text.obstacles.allBound({ names: names([player, ...others]), colour: first.colour })
    if (first.rule === 'kept-apart') return text.obstacles.keptApart({ name: name(player), others: names(others) })
    const games = pairs.flatMap((each) =>
      each.rule === 'C1' ? common.inRound({ name: name(each.players[1]), round: each.round }) : [],
    )
    return text.obstacles.metAll({ name: name(player), games: list(games) })
  })
}

function stepSentence({ text: { steps }, name }: DutchVoice, order: OrderStep): string {
  if (order.step === 'exchange') {
    const swap = ({ down, up }: Exchange): string => `${nameList(down.map(name))} ↔ ${nameList(up.map(name))}`
    const [earlier, later] = [swap(order.earlier), swap(order.later)]
    return order.earlier.up.length > 0 ? steps.laterExchange({ earlier, later }) : steps.exchange({ swap: later })
  }
  const [earlier, later] = [name(order.earlier), name(order.later)]
  if (order.step === 'moved-down') return steps.movedDown({ earlier, later })
  return steps[order.step]({ player: name(order.player), earlier, later })
}

export const describeOrder = (voice: DutchVoice, order: OrderStep): Reason =>
  voice.reason(stepSentence(voice, order), RULE_OF_STEP[order.step])

/** Both values of the deciding criterion. */
export function describeCost(voice: DutchVoice, { costs, score }: Extract<Verdict, { kind: 'criterion' }>): Reason {
  const { text } = voice
  const [{ criterion, real, other }] = costs
  const values = {
    measure: text.criteria[criterion].measure,
    other: formatValue(voice, criterion, other),
    real: formatValue(voice, criterion, real),
  }
  const sentence =
    criterion === 'C5' ? text.worseOn(values) : text.worseInGroupOn({ ...values, group: voice.score(score) })
  return voice.reason(sentence, criterion)
}

function describeHarm({ text: { harms }, name, names, score }: DutchVoice, harm: Harm): string {
  switch (harm.harm) {
    case 'bye-on-higher-score':
      return harms.byeOnHigherScore({ name: name(harm.player) })
    case 'bye-after-missed-games':
      return harms.byeAfterMissedGames({ name: name(harm.player), missed: harm.missed })
    case 'more-left-over':
      return harms.moreLeftOver({ names: names(harm.players), group: score(harm.group) })
    case 'higher-left-over':
      return harms.higherLeftOver({ name: name(harm.player), group: score(harm.group) })
    case 'passed-by':
      return harms.passedBy({ name: name(harm.player), group: score(harm.group) })
    case 'against-wish':
      return harms.againstWish({ names: names(harm.players) })
    case 'beyond-two':
    case 'third-running':
      return harms[harm.harm]({ name: name(harm.player), colour: harm.colour })
    case 'same-colour':
    case 'same-strong-colour':
      return harms[harm.harm]({ names: names(harm.players), colour: harm.colour })
    case 'down-again':
      return harms[harm.hadGame ? 'downAgain' : 'downAfterNoGame']({ name: name(harm.player), round: harm.round })
    case 'up-again':
      return harms.upAgain({ name: name(harm.player), opponent: name(harm.opponent), round: harm.round })
    case 'forced-together':
      return harms.forcedTogether({ names: names(harm.players) })
    case 'stranded':
      return harms.stranded({ name: name(harm.player) })
    case 'unpairable':
      return harms.unpairable({ names: names(harm.players) })
  }
}

/** How the sentence opens: on its own, against what was just supposed, or against a whole group in plain order. */
type Opening = keyof DutchVoice['text']['openings']

function firstPlayerIn(obstacle: Obstacle): PlayerId | null {
  if ('players' in obstacle) return obstacle.players[0]
  return 'player' in obstacle ? obstacle.player : null
}

function mainSentence(voice: DutchVoice, { verdict, cause }: Drawback, opening: Opening): string {
  const { language, text, name } = voice
  if (cause?.harm) return `${text.openings[opening]} ${describeHarm(voice, cause.harm)}`
  const uncapitalised = (sentence: string): string => sentence.charAt(0).toLocaleLowerCase(language) + sentence.slice(1)
  function opened(sentence: string, startsWithName = false): string {
    if (opening === 'plain') return sentence
    return text.but({ sentence: startsWithName ? sentence : uncapitalised(sentence) })
  }
  if (verdict.kind === 'impossible') {
    const [sentence, player] = [obstacleSentence(voice, verdict.obstacle), firstPlayerIn(verdict.obstacle)]
    return opened(sentence, player !== null && sentence.startsWith(`${name(player)} `))
  }
  if (verdict.kind === 'bye-preference') return opened(text.byePreference[verdict.better ? 'better' : 'worse'])
  if (verdict.kind === 'order') {
    return `${verdict.better ? text.equalButEarlier : text.equalButLater} ${stepSentence(voice, verdict.order)}`
  }
  const { measure, consequence } = text.criteria[verdict.costs[0].criterion]
  return verdict.better ? text.betterOn({ measure: uncapitalised(measure) }) : opened(`${consequence}.`)
}

/** Why an alternative lost, in players' names. The figures are left to `describeCost`. */
export function describeDrawback(voice: DutchVoice, drawback: Drawback, opening: Opening): Reason {
  const sentences = [
    mainSentence(voice, drawback, opening),
    ...describeObstacles(voice, drawback.cause?.obstacles ?? []),
  ]
  return voice.reason(sentences.join(' '), ruleOf(drawback.verdict))
}

/** A candidate's verdict on the arbiter's page. For an equally good one, it names the step of the order that decided. */
export function describeAlternative(study: Study, voice: DutchVoice, alternative: Alternative): Reason {
  const { player, verdict, change } = alternative
  if (verdict.kind !== 'order') return describeDrawback(voice, alternative, 'plain')
  const reason = describeDrawback(voice, { verdict }, 'plain')
  if (verdict.better || verdict.order.step !== 'transposition') return reason
  const [bracket, candidate] = [study.bracketOn(verdict.score), study.player(player)]
  const isLeftOver = change?.floaters.includes(player) && !bracket.downfloaters.includes(candidate)
  return isLeftOver && halvesOf(bracket, bracket).lower.includes(candidate)
    ? { ...reason, text: `${reason.text} ${voice.text.steps.leftOver({ name: voice.name(player) })}` }
    : reason
}
