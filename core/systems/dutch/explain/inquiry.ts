import { rememberedPer } from '../../../maps'
import type { Points } from '../../../model/points'
import { advance, type Work } from '../../../work'
import type { RankedPair } from '../engine/bracket'
import type { Constraints } from '../engine/constraints'
import type { DutchPlayer } from '../engine/players'
import { type Alternative, alternativeUnder, alternativeWith } from './alternatives'
import type { Drawback, GroupFact, IdPair, Objection, Supposition } from './facts'
import { hasOwnRules } from './field'
import { obstacleBetween } from './obstacles'
import { halvesOf, mdpPairsOf } from './order'
import { type PairedBracket, Study } from './study'
import { type Trial, tryFrom } from './trial'
import { isBetter } from './verdict'

/** Anyone may open a player's page, so its trial pairings are given up after this many steps in all. */
const PAGE_STEPS = 2_000_000

/** A bracket is paired without the organiser's rules once for the pages of all its players, so that may take longer. */
const BRACKET_STEPS = 10_000_000

export interface InquiryOptions {
  readonly steps?: number
  /** The round was paired with rules of the organiser that the study's input leaves out. */
  readonly withheld?: boolean
}

const UNKNOWN: Objection = { objection: 'unknown' }

export const idPair = ([one, other]: RankedPair): IdPair => [one.id, other.id]

const isPickOfFloater = ({ option }: Supposition): boolean => option === 'in-line' || option === 'first-pick'

const drawbackOf = ({ verdict, cause }: Alternative): Drawback => ({ verdict, ...(cause && { cause }) })

/** The same boards, judged by FIDE's rules alone. */
const byFideAlone = rememberedPer(
  (study: Study): Study =>
    hasOwnRules(study.input)
      ? new Study({ ...study.field, input: { ...study.input, apart: [], byeWishes: {} } })
      : study,
)

const plainTrials = new WeakMap<PairedBracket, Trial | null>()

/** How FIDE's rules alone pair from a bracket down; null if that takes too long. */
function plainTrial(plain: Study, score: Points): Trial | null {
  const bracket = plain.bracketOn(score)
  if (!plainTrials.has(bracket)) {
    const tried = advance(tryFrom(plain, bracket, {}, plain.bye?.score === score ? null : score), BRACKET_STEPS)
    plainTrials.set(bracket, tried.done ? tried.answer : null)
  }
  return plainTrials.get(bracket) ?? null
}

/** Finds out for one player's page why an option was not taken, by pairing the round with it. */
export class Inquiry {
  readonly #study: Study
  readonly #withheld: boolean
  #stepsLeft: number

  constructor(study: Study, { steps = PAGE_STEPS, withheld = false }: InquiryOptions) {
    this.#study = study
    this.#withheld = withheld
    this.#stepsLeft = steps
  }

  /** Null once the page has used up its steps. */
  #run<Answer>(work: Work<Answer>): Answer | null {
    while (this.#stepsLeft > 0) {
      const next = work.next()
      if (next.done) return next.value
      this.#stepsLeft -= next.value
    }
    return null
  }

  /** Whether FIDE's rules alone, from this bracket down, would have treated the player otherwise in it. */
  ownRuleMoved(bracket: PairedBracket, player: DutchPlayer): boolean {
    const study = this.#study
    if (!this.#withheld && !hasOwnRules(study.input)) return false
    const plain = byFideAlone(study)
    const trial = plainTrial(plain, bracket.score)
    if (!trial) return false
    const [real, other] = [study.opponentOf(player), trial.opponentOf(plain.player(player.id))]
    if (player === study.bye) return other !== null
    const inBracket = (opponent: DutchPlayer | null) =>
      opponent && opponent.score >= bracket.score ? opponent.id : null
    return inBracket(real) !== inBracket(other)
  }

  /** If the option is better than the real round, a private rule must have barred it, and the fact names no player. */
  whyNot(bracket: PairedBracket, option: Supposition): GroupFact {
    const tried = this.#alternative(bracket, option)
    const objection = tried ? this.#objection(bracket, option, tried) : UNKNOWN
    if (objection !== 'better') return { fact: 'why-not', ...option, ...objection }
    return this.#withheld ? { fact: 'own-rule', withheld: true } : { fact: 'why-not', ...option, ...UNKNOWN }
  }

  #alternative(bracket: PairedBracket, option: Supposition): Alternative | null {
    const study = this.#study
    const player = study.player(option.player)
    if (option.option === 'stop') {
      return this.#run(alternativeUnder(study, bracket, { stays: [{ player: player.id, on: bracket.score }] }, player))
    }
    const other = study.player(option.other)
    if (option.option === 'bye') return this.#run(alternativeWith(study, { kind: 'bye', player: player.id }, other))
    if (option.option === 'move-down' || option.option === 'left-over') {
      return this.#run(alternativeWith(study, { kind: 'float', player: player.id, from: bracket.score }, other))
    }
    const obstacle = obstacleBetween(study.input, player, other)
    if (obstacle) return { player: other.id, verdict: { kind: 'impossible', obstacle }, change: null }
    // Moved-down players take their opponents in order of rank, so those ahead of this one keep theirs.
    const ahead = isPickOfFloater(option) ? mdpPairsOf(bracket).filter(([mdp]) => mdp.rank < player.rank) : []
    const forcedPairs = [...ahead.map(idPair), idPair([player, other])]
    return this.#run(alternativeUnder(study, bracket, { forcedPairs }, other))
  }

  #objection(bracket: PairedBracket, option: Supposition, tried: Alternative): Objection | 'better' {
    const { verdict } = tried
    if (isBetter(verdict)) return 'better'
    if (verdict.kind !== 'order' || tried.cause) return { objection: 'loses', drawback: drawbackOf(tried) }
    const later: Objection = { objection: 'later', step: verdict.order }
    if (option.option === 'stop' || option.option === 'together' || isPickOfFloater(option)) return later
    const other = this.#study.player(option.other)
    const taker = mdpPairsOf(bracket).find(([, opponent]) => opponent === other)?.[0]
    if (taker) return { objection: 'taken', by: taker.id, step: verdict.order }

    const pairs = this.#plainPairs(bracket, option)
    if (!pairs) return later
    const plain = this.#plainDrawback(bracket, pairs, option.option === 'bye' ? { bye: other.id } : {}, other)
    if (!plain) return UNKNOWN
    if (isBetter(plain.verdict)) return 'better'
    if (plain.verdict.kind === 'order') return later
    return { objection: 'plain-order-fails', pairs: pairs.map(idPair), drawback: plain, step: verdict.order }
  }

  /** Upper half against lower half with the option in it; null if that is how the bracket was paired anyway. */
  #plainPairs(bracket: PairedBracket, option: Extract<Supposition, { other: unknown }>): RankedPair[] | null {
    const { upper, lower } = halvesOf(bracket, bracket)
    const isLeftOver = (each: DutchPlayer): boolean =>
      each.id === option.other || (each.id !== option.player && bracket.downfloaters.includes(each))
    const playing = [...upper, ...lower].filter((each) => option.option === 'halves' || !isLeftOver(each))
    const pairs = upper.map(
      (_, at): RankedPair => [playing[at] as DutchPlayer, playing[upper.length + at] as DutchPlayer],
    )
    const isWhole = playing.length >= 2 * upper.length
    return isWhole && pairs.some(([one, other]) => this.#study.opponentOf(one) !== other) ? pairs : null
  }

  #plainDrawback(
    bracket: PairedBracket,
    pairs: readonly RankedPair[],
    condition: Constraints,
    subject: DutchPlayer,
  ): Drawback | null {
    for (const pair of pairs) {
      const obstacle = obstacleBetween(this.#study.input, ...pair)
      if (!obstacle) continue
      const cause = { harm: { harm: 'forced-together', players: obstacle.players }, obstacles: [obstacle] } as const
      return { verdict: { kind: 'impossible', obstacle }, cause }
    }
    const forcedPairs = [...mdpPairsOf(bracket), ...pairs].map(idPair)
    const tried = this.#run(alternativeUnder(this.#study, bracket, { ...condition, forcedPairs }, subject))
    return tried && drawbackOf(tried)
  }
}
