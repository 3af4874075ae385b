import type { Graph } from '../../../../matching'
import type { Points } from '../../../../model/points'
import type { Work } from '../../../../work'
import { allowedPairs } from '../../engine/absolute'
import { compareValues } from '../../engine/account'
import { byeCandidates } from '../../engine/bye'
import type { DutchInput } from '../../engine/input'
import type { Candidate } from '../../engine/pair'
import { type DutchPlayer, playerReader } from '../../engine/players'
import { type Bye, winnerByCounting } from './counting'
import { type PairedBracket, seated, seatsOf } from './paired-bracket'
import { Parts } from './parts'
import { type OpenScores, type Scoregroup, Scoregroups } from './scoregroups'

/** The bye as it is taken to be: for somebody with the best claim in the whole field. */
interface SupposedBye extends Bye {
  readonly key: string
}

/** A bracket's winner on the condition that the next bracket leaves over no more, and no higher, than these scores. */
interface Proposal extends PairedBracket {
  readonly nextLeaves: readonly Points[] | null
}

/** The brackets from one on, as if they were one: the bye is its downfloater. */
interface Rest extends PairedBracket {
  /** The scores of those whom the first of them leaves over. */
  readonly firstLeaves: readonly Points[]
}

const STEPS_PER_BRACKET = 400

/** A bracket with more is left to the engine, together with all below it. Keeping its winners would fill the memory. */
const MOST_DOWNFLOATERS = 16

const scoresOf = (players: readonly DutchPlayer[]): Points[] => players.map(({ score }) => score)

const keyOf = (mdps: readonly DutchPlayer[], groups: readonly Scoregroup[], bye: SupposedBye): string => {
  const movedDown = mdps.map(({ index, score }) => `${index}@${score}`).join()
  return `${movedDown} ${groups.map(({ key }) => key).join(' ')} ${reaches(groups.at(-1)!, bye) ? bye.key : ''}`
}

const reaches = ({ score }: Scoregroup, bye: Bye): boolean => bye.score !== null && score <= bye.score

/** Whether the bracket after a proposal does as well as that was taken to, on C8. */
function bearsOut(left: readonly Points[], proposal: Proposal | undefined): boolean {
  if (!proposal?.nextLeaves) return true
  return (left.length - proposal.nextLeaves.length || compareValues(left, proposal.nextLeaves)) <= 0
}

/** The engine's first bound for C8: every pair takes a player of the next scoregroup. */
function fewestLeftBy(downfloaters: readonly DutchPlayer[], next: Scoregroup): Points[] {
  if (downfloaters.length > next.size) return scoresOf(downfloaters.slice(next.size))
  return (downfloaters.length + next.size) % 2 === 1 ? [next.score] : []
}

function* once<Value>(known: Map<string, Value>, key: string, work: () => Work<Value>): Work<Value> {
  if (!known.has(key)) known.set(key, yield* work())
  return known.get(key) as Value
}

/**
 * Pairs one field for many outcomes, which differ only in a few players' scores. Each bracket is paired as if all below
 * it will fit, so it depends on its own players alone and serves every outcome that has them. docs/preview.md has the
 * proof that the checks afterwards make this the engine's own answer.
 */
export class Outcomes {
  private readonly input: DutchInput
  private readonly groups: Scoregroups
  private readonly parts: Parts
  private readonly allowed: Graph
  private readonly settledClaim: readonly DutchPlayer[]
  private readonly alone = new Map<string, PairedBracket | null>()
  private readonly withNext = new Map<string, Proposal | null>()
  private readonly rests = new Map<string, Rest | null>()

  /** `open` has the indices of those whose scores differ between outcomes. */
  constructor(input: DutchInput, open: ReadonlySet<number>) {
    const read = playerReader(input)
    this.input = input
    this.groups = new Scoregroups(input, read, open)
    this.parts = new Parts(input, read)
    // Whether C3 binds a player depends on the score, so this graph leaves it out.
    const unbound = input.ids.map((_, index) => ({ ...read(index, index, 0), preference: null }))
    this.allowed = allowedPairs(input, unbound, {})
    this.settledClaim = byeCandidates(this.groups.settled, {}).slice(0, 1)
  }

  /** White and Black of each board and then the bye, by their index in the input. Null if there is no legal pairing. */
  *pair(scores: OpenScores): Work<Uint16Array | null> {
    const arrivals = this.groups.arrivals(scores)
    const groups = this.groups.with(arrivals)
    const bye = this.supposedBye(arrivals)
    yield STEPS_PER_BRACKET * groups.length
    const brackets = bye && (yield* this.completed(yield* this.proposals(groups, bye), groups, bye))
    return brackets && seatsOf(brackets, this.input.ids.length)
  }

  /** Null if the field is odd and nobody may take the bye. */
  private supposedBye(arrivals: readonly DutchPlayer[]): SupposedBye | null {
    if (this.input.ids.length % 2 === 0) return { score: null, key: '', mayGoTo: () => false }
    const [best] = byeCandidates(this.settledClaim.concat(arrivals), {})
    if (!best) return null
    const { score, byeWish } = best
    return {
      score,
      key: `${score} ${byeWish}`,
      mayGoTo: (player) => player.mayTakeBye && player.score === score && player.byeWish === byeWish,
    }
  }

  /** From the top down, for as long as each bracket has a winner that bears out the one before. */
  private *proposals(groups: readonly Scoregroup[], bye: SupposedBye): Work<Proposal[]> {
    const proposals: Proposal[] = []
    for (const [index, group] of groups.entries()) {
      const before = proposals.at(-1)
      const proposal = yield* this.propose(before?.downfloaters ?? [], group, groups[index + 1], bye)
      if (!proposal || !bearsOut(scoresOf(proposal.downfloaters), before)) break
      proposals.push(proposal)
    }
    return proposals
  }

  private *propose(
    mdps: readonly DutchPlayer[],
    group: Scoregroup,
    next: Scoregroup | undefined,
    bye: SupposedBye,
  ): Work<Proposal | null> {
    const winner = yield* this.pairAlone(mdps, group, bye)
    if (!winner) return null
    const { runs, downfloaters } = winner
    // Without a downfloater, or with one who takes the bye, the next bracket is the same for all candidates.
    if (downfloaters.length === 0 || reaches(group, bye)) return { runs, downfloaters, nextLeaves: null }
    if (!next) return null
    const proposal = { runs, downfloaters, nextLeaves: fewestLeftBy(downfloaters, next) }
    const following = yield* this.pairAlone(downfloaters, next, bye)
    if (following && bearsOut(scoresOf(following.downfloaters), proposal)) return proposal
    if (reaches(next, bye)) return null
    return yield* once(this.withNext, keyOf(mdps, [group, next], bye), () => this.lookAhead(mdps, group, next, bye))
  }

  private pairAlone(mdps: readonly DutchPlayer[], group: Scoregroup, bye: SupposedBye): Work<PairedBracket | null> {
    return once(this.alone, keyOf(mdps, [group], bye), () => this.winnerAlone(mdps, group, bye))
  }

  private *winnerAlone(mdps: readonly DutchPlayer[], group: Scoregroup, bye: Bye): Work<PairedBracket | null> {
    const bracket = { mdps, residents: group.players(), next: [] }
    const winner =
      (yield* winnerByCounting(bracket, this.allowed, bye)) ?? (yield* this.parts.shortWinner(bracket, bye))?.winner
    return winner && winner.downfloaters.length <= MOST_DOWNFLOATERS ? this.seated(winner) : null
  }

  private *lookAhead(
    mdps: readonly DutchPlayer[],
    group: Scoregroup,
    next: Scoregroup,
    bye: Bye,
  ): Work<Proposal | null> {
    const found = yield* this.parts.shortWinner({ mdps, residents: group.players(), next: next.players() }, bye)
    return found && { ...this.seated(found.winner), nextLeaves: found.nextLeaves }
  }

  /** Has the engine pair what the proposals leave, and drops the last ones until that bears the others out. */
  private *completed(
    proposals: readonly Proposal[],
    groups: readonly Scoregroup[],
    bye: SupposedBye,
  ): Work<readonly PairedBracket[] | null> {
    if (proposals.length === groups.length) return proposals
    for (let kept = proposals.length, dropped = 1; kept > 0; kept -= dropped, dropped *= 2) {
      const last = proposals[kept - 1]!
      const lower = groups.slice(kept)
      const key = keyOf(last.downfloaters, lower, bye)
      const rest = yield* once(this.rests, key, () => this.pairRest(last.downfloaters, lower))
      const fits = rest && bearsOut(rest.firstLeaves, last) && rest.downfloaters.every(bye.mayGoTo)
      if (fits) return [...proposals.slice(0, kept), rest]
    }
    const whole = yield* this.pairRest([], groups)
    return whole && [whole]
  }

  private *pairRest(mdps: readonly DutchPlayer[], groups: readonly Scoregroup[]): Work<Rest | null> {
    const winners = yield* this.parts.rest(
      mdps,
      ([] as DutchPlayer[]).concat(...groups.map((group) => group.players())),
    )
    if (!winners) return null
    return {
      runs: winners.flatMap((winner) => this.seated(winner).runs),
      downfloaters: winners.at(-1)!.downfloaters,
      firstLeaves: scoresOf(winners[0]!.downfloaters),
    }
  }

  private seated(winner: Candidate): PairedBracket {
    return seated(winner, this.input.initialColour)
  }
}
