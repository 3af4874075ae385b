import type { PlayerId } from '../../../model'
import type { Story } from '../../explaining/topics'
import type { RankedPair } from '../engine/bracket'
import { type DutchPlayer, idsOf } from '../engine/players'
import { colourFacts } from './colours'
import type { DutchFact, GroupFact, Scored } from './facts'
import { absentOn } from './hindsight'
import { Inquiry, type InquiryOptions, idPair } from './inquiry'
import { mayMeetAny, obstacleBetween, obstaclesTo, opponentsIn } from './obstacles'
import { halvesOf, mdpPairsOf } from './order'
import { membersOf, type PairedBracket, type Study } from './study'

/** A page explains at most this many opponents who were passed over, and as many groups that were passed through. */
const MOST_PASSED = 3

const isOwnRule = ({ fact }: GroupFact): boolean => fact === 'own-rule'

export interface StoryOptions extends InquiryOptions {
  readonly absent?: readonly Scored[]
}

const scored = ({ id, score }: DutchPlayer): Scored => ({ id, score })

/** Finds the facts of one player's round. What they say of another choice comes from pairing the round with it. */
class FactFinder {
  readonly #study: Study
  readonly #inquiry: Inquiry
  readonly #options: StoryOptions

  constructor(study: Study, options: StoryOptions) {
    this.#study = study
    this.#inquiry = new Inquiry(study, options)
    this.#options = options
  }

  #absent({ score }: PairedBracket): PlayerId[] {
    return absentOn(this.#options.absent ?? [], score)
  }

  #virtual(...players: DutchPlayer[]): GroupFact[] {
    const hasAny = players.some(({ id }) => this.#study.input.virtualPoints[id])
    return hasAny ? [{ fact: 'virtual', players: players.map(scored) }] : []
  }

  /**
   * If a rule of the organiser changed what the player got in this bracket, that is given as the cause. If the rule is
   * private nothing else is said, since the other facts would show whom it concerns.
   */
  #unlessOwnRule(bracket: PairedBracket, player: DutchPlayer, explain: () => GroupFact[]): GroupFact[] {
    const { withheld = false } = this.#options
    const ownRule: GroupFact[] = this.#inquiry.ownRuleMoved(bracket, player) ? [{ fact: 'own-rule', withheld }] : []
    if (withheld && ownRule.length > 0) return ownRule
    const facts = explain()
    const found = facts.find(isOwnRule)
    return found ? [found] : [...ownRule, ...facts]
  }

  equalOpponent(player: DutchPlayer, opponent: DutchPlayer): GroupFact[] {
    const study = this.#study
    const bracket = study.bracketOn(player.score)
    const isStart = study.input.round === 1 && study.brackets.length === 1
    const lead: GroupFact[] = [
      isStart ? { fact: 'all-level' } : { fact: 'same-score', players: [player.id, opponent.id], group: player.score },
      ...this.#virtual(player, opponent),
    ]
    if (bracket.residents.length === 2) return [...lead, { fact: 'only-two', absent: this.#absent(bracket) }]
    return [
      ...lead,
      ...this.#unlessOwnRule(bracket, player, () => [
        ...pairedFirst(bracket),
        ...this.#byHalves(bracket, player, opponent),
      ]),
    ]
  }

  #byHalves(bracket: PairedBracket, player: DutchPlayer, opponent: DutchPlayer): GroupFact[] {
    const { upper, lower } = halvesOf(bracket, bracket)
    const size = upper.length + lower.length
    if (size === 2) return [{ fact: 'only-two-left' }]
    const [own, others] = upper.includes(player) ? [upper, lower] : [lower, upper]
    const place = own.indexOf(player)
    const due = others[place]
    if (due === opponent) {
      const [first, second] = own === upper ? [player, opponent] : [opponent, player]
      return [{ fact: 'halves', size, upper: first.id, lower: second.id, place: place + 1 }]
    }
    const chosen: GroupFact = { fact: 'first-of-the-best', players: [player.id, opponent.id] }
    if (due) return [this.#inquiry.whyNot(bracket, { option: 'halves', player: player.id, other: due.id }), chosen]
    const inPlainPairs = [...upper, ...lower.slice(0, upper.length)]
    const floater = inPlainPairs.findLast((each) => bracket.downfloaters.includes(each))
    if (!floater) return [chosen]
    return [this.#inquiry.whyNot(bracket, { option: 'left-over', player: floater.id, other: player.id }), chosen]
  }

  unequalOpponent(higher: DutchPlayer, lower: DutchPlayer): GroupFact[] {
    const bracket = this.#study.bracketOn(lower.score)
    return [
      { fact: 'moved-down', higher: scored(higher), lower: scored(lower) },
      ...this.#virtual(higher, lower),
      ...this.#unlessOwnRule(bracket, higher, () => this.#byLine(bracket, higher, lower)),
    ]
  }

  /** Moved-down players take their opponents in order of rank, each from the top of those who are still free. */
  #byLine(bracket: PairedBracket, higher: DutchPlayer, lower: DutchPlayer): GroupFact[] {
    const [top = lower] = bracket.residents
    const pairs = mdpPairsOf(bracket)
    const before = pairs.filter(([mdp]) => mdp.rank < higher.rank)
    const taken = new Set(before.map(([, opponent]) => opponent))
    const passed = bracket.residents.filter((each) => each.rank < lower.rank && !taken.has(each))
    const inLine = (other: DutchPlayer) => ({ player: higher.id, other: other.id, isTop: other === top })
    const takerOfTop = pairs.find(([mdp, opponent]) => opponent === top && mdp.rank > higher.rank)?.[0]
    const choice: GroupFact =
      lower === top && before.length > 0
        ? { fact: 'top-left', top: top.id, player: higher.id }
        : { fact: 'in-line', ...inLine(lower) }
    return [
      ...(before.length > 0 ? [{ fact: 'paired-before', pairs: before.map(idPair), top: top.id } as const] : []),
      ...[...new Set([top, lower])].flatMap((each) => this.#passedByEarlier(bracket, before, each)),
      ...passed
        .slice(0, MOST_PASSED)
        .map((other) => this.#inquiry.whyNot(bracket, { option: 'in-line', ...inLine(other) })),
      passed.length > MOST_PASSED ? { fact: 'first-of-the-best', players: [higher.id, lower.id] } : choice,
      ...(takerOfTop ? [{ fact: 'top-taken', top: top.id, by: takerOfTop.id } as const] : []),
    ]
  }

  /** Why the moved-down players who were paired `before` got lower-ranked opponents than `left`. */
  #passedByEarlier(bracket: PairedBracket, before: readonly RankedPair[], left: DutchPlayer): GroupFact[] {
    const takenAt = before.findIndex(([, opponent]) => opponent === left)
    return (takenAt < 0 ? before : before.slice(0, takenAt))
      .filter(([, opponent]) => opponent.rank > left.rank)
      .slice(0, MOST_PASSED)
      .map(([mdp, { id }]) =>
        this.#inquiry.whyNot(bracket, { option: 'first-pick', player: mdp.id, other: left.id, instead: id }),
      )
  }

  float(player: DutchPlayer, opponent: DutchPlayer): GroupFact[] {
    const own = this.#study.bracketOn(player.score)
    const between = this.#study.brackets.filter(({ score }) => score < player.score && score > opponent.score)
    const facts = [
      ...this.#unlessOwnRule(own, player, () => this.#leftOver(own, player)),
      ...between.flatMap((bracket, at) => this.#passedThrough(bracket, player, at < MOST_PASSED)),
    ]
    return facts.filter((fact, at) => !isOwnRule(fact) || at === facts.findIndex(isOwnRule))
  }

  #nobody(bracket: PairedBracket, player: DutchPlayer): GroupFact | null {
    const { input } = this.#study
    const others = opponentsIn(bracket, player)
    if (mayMeetAny(this.#study, player, others)) return null
    const obstacles = obstaclesTo(input, player, others)
    return { fact: 'nobody', player: player.id, group: bracket.score, obstacles, absent: this.#absent(bracket) }
  }

  #leftOver(bracket: PairedBracket, player: DutchPlayer): GroupFact[] {
    const { input } = this.#study
    const { score: group, downfloaters, mdps, residents } = bracket
    const [size, absent] = [membersOf(bracket).length, this.#absent(bracket)]
    if (size === 1) return [{ fact: 'alone', player: player.id, group, absent }]
    const nobody = this.#nobody(bracket, player)
    if (nobody) return [nobody]

    const facts: GroupFact[] = [
      { fact: 'left-over', group, size, count: downfloaters.length, fromAbove: mdps.length, absent },
    ]
    const obstacles = obstaclesTo(input, player, downfloaters)
    if (obstacles.length > 0) facts.push({ fact: 'left-with', player: player.id, obstacles })
    const possible = downfloaters.find((each) => each !== player && !obstacleBetween(input, player, each))
    if (possible)
      facts.push(this.#inquiry.whyNot(bracket, { option: 'together', player: player.id, other: possible.id }))

    const rival = residents.findLast((each) => each.rank > player.rank && !downfloaters.includes(each))
    if (rival)
      return [...facts, this.#inquiry.whyNot(bracket, { option: 'move-down', player: player.id, other: rival.id })]
    if (residents.every((each) => downfloaters.includes(each))) return facts
    return [...facts, { fact: 'last-in-group', player: player.id, isVeryLast: residents.at(-1) === player }]
  }

  #passedThrough(bracket: PairedBracket, player: DutchPlayer, isTried: boolean): GroupFact[] {
    const nobody = this.#nobody(bracket, player)
    if (nobody) return [nobody]
    const where = { player: player.id, group: bracket.score }
    if (!isTried) return [{ fact: 'passed-through', ...where }]
    const facts = this.#unlessOwnRule(bracket, player, () => [
      this.#inquiry.whyNot(bracket, { option: 'stop', ...where }),
    ])
    return facts.some(isOwnRule) ? [{ fact: 'passed-through', ...where }, ...facts] : facts
  }

  bye(player: DutchPlayer): GroupFact[] {
    const { players } = this.#study
    const bracket = this.#study.bracketOn(player.score)
    const below = players.slice(player.rank + 1)
    const barred = idsOf(below.filter(({ mayTakeBye }) => !mayTakeBye))
    const rival = below.findLast(({ mayTakeBye }) => mayTakeBye)
    const explain = (): GroupFact[] => [
      { fact: 'bye-score', player: scored(player) },
      ...(barred.length > 0 ? [{ fact: 'barred-from-bye', players: barred } as const] : []),
      rival
        ? this.#inquiry.whyNot(bracket, { option: 'bye', player: player.id, other: rival.id })
        : { fact: 'last-for-bye', player: player.id },
    ]
    return [{ fact: 'odd-field', size: players.length }, ...this.#unlessOwnRule(bracket, player, explain)]
  }
}

function pairedFirst(bracket: PairedBracket): GroupFact[] {
  const pairs = mdpPairsOf(bracket).map(idPair)
  const [top] = bracket.residents
  return top && pairs.length > 0 ? [{ fact: 'paired-first', pairs, top: top.id }] : []
}

export function dutchStories(study: Study, id: PlayerId, options: StoryOptions = {}): Story<DutchFact>[] {
  const finder = new FactFinder(study, options)
  const player = study.player(id)
  const opponent = study.opponentOf(player)
  if (!opponent) return [{ kind: 'bye', facts: finder.bye(player) }]
  const colour: Story<DutchFact> = { kind: 'colour', facts: colourFacts(study, player, opponent) }
  if (player.score === opponent.score)
    return [{ kind: 'opponent', facts: finder.equalOpponent(player, opponent) }, colour]
  const [higher, lower] = player.score > opponent.score ? [player, opponent] : [opponent, player]
  return [
    { kind: 'opponent', facts: finder.unequalOpponent(higher, lower) },
    { kind: 'float', facts: finder.float(higher, lower) },
    colour,
  ]
}
