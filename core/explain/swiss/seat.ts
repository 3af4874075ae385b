import type { DutchPlayer } from '../../pairing/dutch/players'
import type { Points } from '../../points'
import { nameList } from '../../text/facts'
import type { PlayerId } from '../../tournament/model'
import { advance } from '../../work'
import type { Reason, Topic } from '../rules'
import type { Voice } from '../voice'
import { alternativeWith } from './alternatives'
import { chipsOf, colourReasons } from './colours'
import { mayMeetAny, opponentsIn } from './obstacles'
import { halvesOf, mdpPairsOf } from './order'
import { type Question, questionsIn } from './questions'
import { membersOf, type Study } from './study'
import { isBetter } from './verdict'
import { describeAlternative } from './wording'

/** Anyone may open a seat's explanation, so each of its two trials at most is given up after this many steps. */
const TRIAL_STEPS = 1_000_000

interface Options {
  readonly steps?: number
  /** Those who were moved by hand. Where the engine had seated them may never have been published. */
  readonly reseated?: readonly PlayerId[]
}

/** One player's round in plain words. Whatever it says about another choice comes from pairing that choice. */
class Seat {
  readonly #study: Study
  readonly #voice: Voice
  readonly #steps: number
  readonly #reseated: readonly PlayerId[]

  constructor(study: Study, voice: Voice, { steps = TRIAL_STEPS, reseated = [] }: Options) {
    this.#study = study
    this.#voice = voice
    this.#steps = steps
    this.#reseated = reseated
  }

  /** A step of the fixed order names pairs of its bracket. */
  #wouldShowDraft(score: Points): boolean {
    return membersOf(this.#study.bracketOn(score)).some(({ id }) => this.#reseated.includes(id))
  }

  /** Says who was first in line, and why it did not go that way. */
  #whyNot(firstInLine: string, question: Question, other: DutchPlayer, conclusion?: Reason): Reason[] {
    const { text, name } = this.#voice
    const lead: Reason = { text: firstInLine, rule: 'halves' }
    const tried = advance(alternativeWith(this.#study, question, other), this.#steps)
    if (!tried.done || isBetter(tried.answer.verdict)) return [lead, { text: text.askTheArbiter }]
    const { verdict } = tried.answer
    const reason: Reason =
      verdict.kind === 'order' && this.#wouldShowDraft(verdict.score)
        ? { text: text.equalButLater, rule: 'choice' }
        : describeAlternative(this.#study, this.#voice, question, tried.answer)
    const opensWithName = [question.player, other.id].some((id) => reason.text.startsWith(`${name(id)} `))
    const objection = verdict.kind === 'order' ? reason : { ...reason, text: text.but(reason.text, opensWithName) }
    return [lead, objection, ...(conclusion ? [conclusion] : [])]
  }

  #chosen(one: DutchPlayer, other: DutchPlayer): Reason {
    const { text, name } = this.#voice
    return { text: text.firstOfTheBest(name(one.id), name(other.id)), rule: 'choice' }
  }

  #virtual(...players: DutchPlayer[]): Reason[] {
    const hasAny = players.some(({ id }) => this.#study.input.virtualPoints[id])
    return hasAny ? [{ text: this.#voice.text.virtualCounts, rule: 'virtual' }] : []
  }

  equalOpponent(player: DutchPlayer, opponent: DutchPlayer): Reason[] {
    const study = this.#study
    const { text, name, score, scoreOf } = this.#voice
    const bracket = study.bracketOn(player.score)
    const isStart = study.input.round === 1 && study.brackets.length === 1
    const level = isStart ? text.allLevel : text.sameScore(name(player.id), name(opponent.id), score(player.score))
    const virtual = this.#virtual(player, opponent)
    const scores = [player, opponent].map((each) => `${name(each.id)}: ${scoreOf(each.id, each.score)}.`).join(' ')
    const lead: Reason[] = [{ text: level, rule: 'equal-scores' }, ...virtual]
    if (virtual.length > 0) lead.push({ text: scores })

    const { upper, lower } = halvesOf(bracket, bracket)
    const size = upper.length + lower.length
    if (size === 2) return [...lead, { text: bracket.residents.length === 2 ? text.onlyTwo : text.onlyTwoLeft }]
    const [own, others] = upper.includes(player) ? [upper, lower] : [lower, upper]
    const place = own.indexOf(player)
    const due = others[place]
    if (due === opponent) {
      const [first, second] = own === upper ? [player, opponent] : [opponent, player]
      return [...lead, { text: text.halves(size, name(first.id), name(second.id), place + 1), rule: 'halves' }]
    }
    const chosen = this.#chosen(player, opponent)
    if (due) {
      const question: Question = { kind: 'pair', player: player.id, other: due.id }
      return [...lead, ...this.#whyNot(text.halvesWouldGive(name(player.id), name(due.id)), question, due, chosen)]
    }
    const question = questionsIn(study, bracket).findLast((each) => study.player(each.player).score === player.score)
    const leftOver = text.halvesWouldLeave(name(player.id))
    if (!question || this.#reseated.includes(question.player)) return [...lead, chosen]
    return [...lead, ...this.#whyNot(leftOver, question, player, chosen)]
  }

  unequalOpponent(higher: DutchPlayer, lower: DutchPlayer): Reason[] {
    const { text, name, scoreOf } = this.#voice
    const [high, low] = [name(higher.id), name(lower.id)]
    const moved = text.movedDownTo(high, scoreOf(higher.id, higher.score), low, scoreOf(lower.id, lower.score))
    const lead: Reason[] = [{ text: moved, rule: 'floats' }, ...this.#virtual(higher, lower)]
    const bracket = this.#study.bracketOn(lower.score)
    const due = bracket.residents[mdpPairsOf(bracket).findIndex(([mdp]) => mdp === higher)] ?? lower
    if (due === lower) return [...lead, { text: text.firstInLine(high, low), rule: 'halves' }]
    const question: Question = { kind: 'pair', player: higher.id, other: due.id }
    return [
      ...lead,
      ...this.#whyNot(text.wasFirstInLine(high, name(due.id)), question, due, this.#chosen(higher, lower)),
    ]
  }

  float(player: DutchPlayer, opponent: DutchPlayer): Reason[] {
    const { text, name, score } = this.#voice
    const bracket = this.#study.bracketOn(player.score)
    const [size, group] = [membersOf(bracket).length, score(bracket.score)]
    const further = bracket.next.includes(opponent) ? [] : [{ text: text.movedFurther(name(player.id)) }]
    if (size === 1) return [{ text: text.aloneInGroup(name(player.id), group), rule: 'floats' }, ...further]
    if (!mayMeetAny({ ...this.#study.input, apart: [] }, player, opponentsIn(bracket, player))) {
      return [{ text: text.nobodyInGroup(name(player.id), group), rule: 'floats' }, ...further]
    }
    const { length } = bracket.downfloaters
    const counted = length === 1 ? text.oddGroup(group, size) : text.severalLeft(group, size, length)
    const lead: Reason = {
      text: bracket.mdps.length > 0 ? `${counted} ${text.countingThoseAbove}` : counted,
      rule: 'C6',
    }
    const rival = bracket.residents.findLast((each) => each.rank > player.rank && !bracket.downfloaters.includes(each))
    if (!rival) return [lead, { text: text.lastInGroup(name(player.id)), rule: 'halves' }, ...further]
    const question: Question = { kind: 'float', player: player.id, from: bracket.score }
    return [lead, ...this.#whyNot(text.wouldMoveDown(name(rival.id), name(player.id)), question, rival), ...further]
  }

  bye(player: DutchPlayer): Reason[] {
    const { text, name, scoreOf } = this.#voice
    const { players } = this.#study
    const below = players.slice(player.rank + 1)
    const barred = below.filter(({ mayTakeBye }) => !mayTakeBye).map(({ id }) => name(id))
    const rival = below.findLast(({ mayTakeBye }) => mayTakeBye)
    const reasons: Reason[] = [
      { text: text.oddField(players.length), rule: 'bye' },
      { text: text.lowestScore(name(player.id), scoreOf(player.id, player.score)), rule: 'C5' },
      ...(barred.length > 0 ? [{ text: text.barredFromBye(nameList(barred)), rule: 'C2' as const }] : []),
    ]
    if (!rival) return [...reasons, { text: text.lastForBye(name(player.id)), rule: 'halves' }]
    const question: Question = { kind: 'bye', player: player.id }
    return [...reasons, ...this.#whyNot(text.wouldGetBye(name(rival.id), name(player.id)), question, rival)]
  }
}

export function swissTopics(study: Study, voice: Voice, id: PlayerId, options: Options = {}): Topic[] {
  const seat = new Seat(study, voice, options)
  const player = study.player(id)
  const opponent = study.opponentOf(player)
  if (!opponent) return [{ kind: 'bye', reasons: seat.bye(player) }]
  const histories = [player, opponent].map((each) => ({ name: voice.name(each.id), chips: chipsOf(study.input, each) }))
  const colour: Topic = {
    kind: 'colour',
    reasons: colourReasons(study, voice, player, opponent),
    ...(study.input.round > 1 && { histories }),
  }
  if (player.score === opponent.score) {
    return [{ kind: 'opponent', reasons: seat.equalOpponent(player, opponent) }, colour]
  }
  const [higher, lower] = player.score > opponent.score ? [player, opponent] : [opponent, player]
  return [
    { kind: 'opponent', reasons: seat.unequalOpponent(higher, lower) },
    { kind: 'float', reasons: seat.float(higher, lower) },
    colour,
  ]
}
