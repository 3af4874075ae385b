import type { CriterionValue } from '../../pairing/dutch/account'
import { CRITERIA } from '../../pairing/dutch/criteria'
import type { Float } from '../../pairing/dutch/history'
import type { DutchPlayer } from '../../pairing/dutch/players'
import { nameList } from '../../text/facts'
import type { Reason } from '../rules'
import type { Voice } from '../voice'
import type { Alternative } from './alternatives'
import { chipsOf } from './colours'
import type { Obstacle } from './obstacles'
import { type Exchange, halvesOf, type OrderStep } from './order'
import type { Question } from './questions'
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

function describeOrder({ text, name }: Voice, order: OrderStep): Reason {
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

export function describeVerdict(voice: Voice, verdict: Verdict): Reason {
  const { text, score } = voice
  if (verdict.kind === 'impossible') return describeObstacle(voice, verdict.obstacle)
  if (verdict.kind === 'bye-preference') return { text: text.byePreference[verdict.better ? 'better' : 'worse'] }
  if (verdict.kind === 'order') {
    const step = describeOrder(voice, verdict.order)
    return { ...step, text: `${verdict.better ? text.equalButEarlier : text.equalButLater} ${step.text}` }
  }
  const [{ criterion, ...values }] = verdict.costs
  const [other, real] = [formatValue(voice, criterion, values.other), formatValue(voice, criterion, values.real)]
  const [measure, consequence] = text.criteria[criterion]
  const group = criterion === 'C5' ? null : score(verdict.score)
  return {
    text: verdict.better ? text.betterOn(measure, other, real) : text.worseOn(consequence, other, real, group),
    rule: criterion,
  }
}

/** The float criteria, with the float that each looks for and how many rounds ago. */
const EARLIER_FLOATS: Partial<Record<Cost['criterion'], readonly [Float, 1 | 2]>> = {
  C14: ['down', 1],
  C15: ['up', 1],
  C16: ['down', 2],
  C17: ['up', 2],
  C18: ['down', 1],
  C19: ['up', 1],
  C20: ['down', 2],
  C21: ['up', 2],
}

/** What in the past of the players named bears on the deciding criterion. The fault may also lie on other boards. */
function circumstance(
  { input }: Study,
  { text, name }: Voice,
  criterion: Cost['criterion'],
  named: readonly DutchPlayer[],
): string | null {
  const [one, other] = named
  if (criterion === 'C12' || criterion === 'C13') {
    const colour = one?.preference?.colour
    return colour && colour === other?.preference?.colour ? text.bothDue(name(one.id), name(other.id), colour) : null
  }
  const [float, ago] = EARLIER_FLOATS[criterion] ?? []
  const player = named.find((each) => (ago === 1 ? each.lastFloat : each.floatBeforeLast) === float)
  if (!player || !ago) return null
  const round = input.round - ago
  if (float === 'up') return text.earlierFloat.up(name(player.id), round)
  const hadGame = chipsOf(input, player)[round - 1]?.colour
  return text.earlierFloat[hadGame ? 'down' : 'unplayed'](name(player.id), round)
}

function remarkOn(
  study: Study,
  voice: Voice,
  question: Question,
  { player, verdict, change }: Alternative,
): string | null {
  const candidate = study.player(player)
  if (verdict.kind === 'criterion' && !verdict.better) {
    const { criterion } = verdict.costs[0]
    const [float] = EARLIER_FLOATS[criterion] ?? []
    const named = question.kind === 'pair' ? [study.player(question.player), candidate] : [candidate]
    // A downfloat counts against whom the alternative leaves over, an upfloat against the lower of two it pairs.
    const isLeftOver = ({ id }: DutchPlayer): boolean => change?.floaters.includes(id) ?? false
    const isPairedUp = ({ score }: DutchPlayer): boolean =>
      score === verdict.score && named.some((each) => each.score > score)
    return circumstance(
      study,
      voice,
      criterion,
      float ? named.filter(float === 'down' ? isLeftOver : isPairedUp) : named,
    )
  }
  if (verdict.kind !== 'order' || verdict.better || verdict.order.step !== 'transposition') return null
  const bracket = study.bracketOn(verdict.score)
  const isLeftOver = change?.floaters.includes(player) && !bracket.downfloaters.includes(candidate)
  return isLeftOver && halvesOf(bracket, bracket).lower.includes(candidate)
    ? voice.text.steps.leftOver(voice.name(player))
    : null
}

/** Why an alternative lost, with what the candidate has to do with that. */
export function describeAlternative(study: Study, voice: Voice, question: Question, alternative: Alternative): Reason {
  const reason = describeVerdict(voice, alternative.verdict)
  const remark = remarkOn(study, voice, question, alternative)
  return remark ? { ...reason, text: `${reason.text} ${remark}` } : reason
}
