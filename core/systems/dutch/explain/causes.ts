import { type Colour, opposite, type PlayerId } from '../../../model'
import type { Points } from '../../../model/points'
import type { Outcome } from '../engine/account'
import { factsOf, type RankedPair } from '../engine/bracket'
import { allocateColours } from '../engine/colours'
import type { Constraints } from '../engine/constraints'
import { CRITERIA, type CriterionId } from '../engine/criteria'
import { type DutchPlayer, idsOf } from '../engine/players'
import { mayMeetAny, type Obstacle, obstaclesTo, obstacleToBye, opponentsIn } from './obstacles'
import { mdpPairsOf } from './order'
import { pastColoursOf } from './past-colours'
import type { PairedBracket, Study } from './study'
import type { CriterionDifference, Verdict } from './verdict'

/** What an alternative would have done to whom. `group` is the score of a bracket. */
export type Harm =
  | { readonly harm: 'bye-on-higher-score' | 'stranded'; readonly player: PlayerId }
  | { readonly harm: 'bye-after-missed-games'; readonly player: PlayerId; readonly missed: number }
  | { readonly harm: 'more-left-over'; readonly players: readonly PlayerId[]; readonly group: Points }
  | { readonly harm: 'higher-left-over' | 'passed-by'; readonly player: PlayerId; readonly group: Points }
  | { readonly harm: 'against-wish' | 'forced-together' | 'unpairable'; readonly players: readonly PlayerId[] }
  | { readonly harm: 'beyond-two' | 'third-running'; readonly player: PlayerId; readonly colour: Colour }
  | {
      readonly harm: 'same-colour' | 'same-strong-colour'
      readonly players: readonly PlayerId[]
      readonly colour: Colour
    }
  | { readonly harm: 'down-again'; readonly player: PlayerId; readonly round: number; readonly hadGame: boolean }
  | { readonly harm: 'up-again'; readonly player: PlayerId; readonly opponent: PlayerId; readonly round: number }

/** Why an alternative is worse. The obstacles all concern one player, and say why they could meet nobody else. */
export interface Cause {
  readonly harm?: Harm
  readonly obstacles: readonly Obstacle[]
}

/** The first bracket that an alternative pairs otherwise. If several players suffer there, the `subject` is named. */
interface ChangedBracket {
  readonly bracket: PairedBracket
  readonly outcome: Outcome
  readonly bye: DutchPlayer | null
  readonly subject: DutchPlayer
}

/** A longer list of players who cannot be paired among themselves would tell the reader nothing. */
const MOST_UNPAIRABLE = 8

const TWO_ROUNDS_AGO: readonly CriterionId[] = ['C16', 'C17', 'C20', 'C21']

/** Why a player is left over: they may meet nobody who is still `free`, or else nobody who is `left` over too. */
function whyLeftOver(
  study: Study,
  free: readonly DutchPlayer[],
  player: DutchPlayer,
  left: readonly DutchPlayer[],
): Obstacle[] {
  const others = mayMeetAny(study, player, free) ? left : [...new Set([...left, ...free])]
  return obstaclesTo(study.input, player, others)
}

/** Whether the real round leaves over this player, who is on the bracket's score or above. */
const floatsFrom = (study: Study, { score }: PairedBracket, player: DutchPlayer): boolean =>
  (study.opponentOf(player)?.score ?? -Infinity) < score

/** For a criterion that compares lists of scores: the alternative's first score that differs. */
const decidingValue = ({ real, other }: CriterionDifference): number | undefined =>
  other.find((value, at) => value !== real[at])

/** C6 to C8: more players, or a higher score, left over in this bracket or the next. */
function leftOverCause(
  study: Study,
  cost: CriterionDifference,
  { bracket, outcome, subject }: ChangedBracket,
): Cause | undefined {
  const isNext = cost.criterion === 'C8-count' || cost.criterion === 'C8-scores'
  const where = isNext && bracket.next[0] ? study.bracketOn(bracket.next[0].score) : bracket
  const left = isNext ? outcome.nextDownfloaters : outcome.downfloaters
  const isCount = cost.criterion === 'C6' || cost.criterion === 'C8-count'
  const deciding = decidingValue(cost)
  const newly = left.filter((each) => !floatsFrom(study, where, each) && (isCount || each.score === deciding))
  const player = newly.includes(subject) ? subject : newly[0]
  if (!player) return undefined
  const group = where.score
  const takenFromAbove = new Set(mdpPairsOf(outcome).map(([, opponent]) => opponent))
  const free = where.residents.filter((each) => !takenFromAbove.has(each))
  return {
    harm: isCount
      ? { harm: 'more-left-over', players: idsOf(left), group }
      : { harm: 'higher-left-over', player: player.id, group },
    obstacles: whyLeftOver(study, free, player, left),
  }
}

function harmOfPair({ input }: Study, criterion: CriterionId, pair: RankedPair, round: number): Harm {
  const [higher, lower] = pair
  const players = idsOf(pair)
  const due = higher.preference?.colour ?? 'white'
  if (criterion === 'strong-wish' || criterion === 'weak-wish') return { harm: 'against-wish', players }
  if (criterion === 'C12') return { harm: 'same-colour', players, colour: due }
  if (criterion === 'C13') return { harm: 'same-strong-colour', players, colour: due }
  if (criterion !== 'C10' && criterion !== 'C11')
    return { harm: 'up-again', player: lower.id, opponent: higher.id, round }
  const denied = allocateColours(higher, lower, input.initialColour).colour === due ? lower : higher
  return { harm: criterion === 'C10' ? 'beyond-two' : 'third-running', player: denied.id, colour: opposite(due) }
}

/** C9 and later: a fault of the alternative that the real round does not have. */
function faultHarm(
  study: Study,
  cost: CriterionDifference,
  { bracket, outcome, bye, subject }: ChangedBracket,
): Harm | undefined {
  const criterion = CRITERIA.find(({ id }) => id === cost.criterion)
  if (!criterion) return undefined
  const facts = factsOf(bracket, outcome.downfloaters.length, bye?.score ?? null)
  const round = study.input.round - (TWO_ROUNDS_AGO.includes(criterion.id) ? 2 : 1)
  const deciding = decidingValue(cost)
  const decides = ({ score }: DutchPlayer): boolean =>
    criterion.measure === 'count' || score - bracket.score === deciding
  if (criterion.judges === 'pairs') {
    const faulty = outcome.pairs.filter(
      ([higher, lower]) =>
        study.opponentOf(higher) !== lower && decides(higher) && criterion.faults(higher, lower, facts) > 0,
    )
    const pair = faulty.find((each) => each.includes(subject)) ?? faulty[0]
    return pair && harmOfPair(study, criterion.id, pair, round)
  }
  const faulty = outcome.downfloaters.filter(
    (each) => !floatsFrom(study, bracket, each) && decides(each) && criterion.faults(each, facts) > 0,
  )
  const player = faulty.includes(subject) ? subject : faulty[0]
  if (!player) return undefined
  if (criterion.id === 'C9') return { harm: 'bye-after-missed-games', player: player.id, missed: player.unplayedRounds }
  return {
    harm: 'down-again',
    player: player.id,
    round,
    hadGame: Boolean(pastColoursOf(study.input, player)[round - 1]?.colour),
  }
}

/** Who would have been worse off under a legal alternative, and how. Undefined if nobody would. */
export function causeOfDrawback(study: Study, verdict: Verdict, changed: ChangedBracket): Cause | undefined {
  const only = (harm: Harm | null | undefined): Cause | undefined => (harm ? { harm, obstacles: [] } : undefined)
  if (verdict.kind === 'order' && verdict.order.step === 'moved-down' && !verdict.better) {
    return only({ harm: 'passed-by', player: verdict.order.earlier, group: verdict.score })
  }
  if (verdict.kind !== 'criterion' || verdict.better) return undefined
  const [cost] = verdict.costs
  if (cost.criterion === 'C5') return only(changed.bye && { harm: 'bye-on-higher-score', player: changed.bye.id })
  if (['C6', 'C7', 'C8-count', 'C8-scores'].includes(cost.criterion)) return leftOverCause(study, cost, changed)
  return only(faultHarm(study, cost, changed))
}

/** Those who must be paired in the bracket and have only one possible opponent there, with those opponents. */
function pairsImplied(
  study: Study,
  bracket: PairedBracket,
  { stays = [], downfloaters = [] }: Constraints,
): PlayerId[] {
  return stays.flatMap(({ player: id }) => {
    const player = study.player(id)
    const possible = opponentsIn(bracket, player).filter(
      (each) => mayMeetAny(study, player, [each]) && !downfloaters.some((floater) => floater.player === each.id),
    )
    return possible.length === 1 ? [id, ...idsOf(possible)] : []
  })
}

/** For a condition that leaves no legal pairing: who could not be paired, if that is one player or a small group. */
export function causeOfDeadEnd(study: Study, bracket: PairedBracket, condition: Constraints): Cause | undefined {
  const { input, players } = study
  const settled = new Set([
    ...(condition.forcedPairs?.flat() ?? []),
    ...pairsImplied(study, bracket, condition),
    condition.bye,
  ])
  const left = [...bracket.mdps, ...players.filter(({ score }) => score <= bracket.score)].filter(
    ({ id }) => !settled.has(id),
  )
  const hasBye = left.length % 2 === 1
  const barsFromBye = (player: DutchPlayer): Obstacle | null => (hasBye ? obstacleToBye(input, player) : null)
  const stranded = left.find((player) => !mayMeetAny(study, player, left) && (!hasBye || barsFromBye(player)))
  if (stranded) {
    const obstacles = [...obstaclesTo(input, stranded, left), barsFromBye(stranded)].filter((each) => each !== null)
    return { harm: { harm: 'stranded', player: stranded.id }, obstacles }
  }
  return left.length <= MOST_UNPAIRABLE
    ? { harm: { harm: 'unpairable', players: idsOf(left) }, obstacles: [] }
    : undefined
}
