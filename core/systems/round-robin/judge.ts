import type { Warning } from '../../facts/warnings'
import type { Bye, Pairs, PlayerId, Round, Tournament } from '../../model'
import { pairsOf, seatedPlayers } from '../../tournament/boards'
import { inPairingOrder } from '../../tournament/numbers'
import { playerOf } from '../../tournament/update'
import { type Completion, completeCycle, missingGames } from '../berger/completion'
import { roundsPerCycle } from '../berger/table'
import { formatOf, tablePairs, tableRoundOf } from '../berger/tables'
import type { Judge } from '../contract/judge'
import { roundRobinBreaches, roundsOfCycle } from './breaches'

const field = (tournament: Tournament): PlayerId[] => inPairingOrder(tournament).map(({ id }) => id)

const reference = (tournament: Tournament, round: Round): Pairs<PlayerId> =>
  tablePairs({ category: null, participants: field(tournament) }, formatOf(tournament.settings), tableRoundOf(round))

const withAllByes = (round: Round): Pairs<PlayerId> => ({
  pairs: pairsOf(round).pairs,
  byes: round.byes.map(({ player }) => player),
})

/** Whoever is left out scores a zero-point bye, which is the free round if nobody else is left out. */
function settle(tournament: Tournament, round: Round): Round {
  const seated = new Set(seatedPlayers(round))
  const leftOut = field(tournament).filter((id) => !seated.has(id))
  const byes = leftOut.map((player): Bye => {
    const given = round.byes.find((bye) => bye.player === player)
    if (given && given.kind !== 'rest' && given.kind !== 'zero') return given
    return { player, kind: leftOut.length === 1 ? 'rest' : 'zero' }
  })
  return { ...round, byes }
}

/** The cycle's other rounds are taken as they stand, so the missing games must fit in those not yet paired. */
export function restOfCycle(tournament: Tournament, round: Round, steps?: number): Completion {
  const order = field(tournament)
  const numberOf = (id: PlayerId): number => order.indexOf(id) + 1
  const rounds = roundsOfCycle(tournament, round)
  const played = rounds.flatMap((one) => pairsOf(one).pairs.map(([a, b]) => [numberOf(a), numberOf(b)] as const))
  const left = Math.max(0, roundsPerCycle(order.length) - rounds.length)
  return completeCycle(missingGames(order.length, played), left, steps)
}

/** As arbiters write a round: `1-4 2-3 5=BYE`. */
function inNumbers(tournament: Tournament, { pairs, byes }: Pairs<PlayerId>): string {
  const number = (id: PlayerId): string => String(playerOf(tournament, id)?.pairingNumber)
  return [...pairs.map((pair) => pair.map(number).join('-')), ...byes.map((id) => `${number(id)}=BYE`)].join(' ')
}

function objections(tournament: Tournament, round: Round): Warning[] {
  const difference: Warning = {
    code: 'differs-from-berger-table',
    table: inNumbers(tournament, reference(tournament, round)),
    actual: inNumbers(tournament, withAllByes(round)),
  }
  const { verdict } = restOfCycle(tournament, round)
  if (verdict === 'possible') return [difference]
  return [difference, { code: verdict === 'impossible' ? 'cycle-cannot-be-completed' : 'cycle-is-undecided' }]
}

/** For one table outside match format. */
export const roundRobinJudge: Judge = {
  breaches: roundRobinBreaches,
  reference,
  pairsOf: withAllByes,
  settle,
  objections,
}
