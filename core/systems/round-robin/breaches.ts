import type { Warning } from '../../facts/warnings'
import type { Pairs, PlayerId, Round, Tournament } from '../../model'
import { pairsOf } from '../../tournament/boards'
import { type PlayerRound, roundsByPlayer } from '../../tournament/player-rounds'
import { playerOf } from '../../tournament/update'
import { pairKey } from '../berger/remaining'
import { cycleOf } from '../berger/schedule'
import { formatOf, tableRoundOf } from '../berger/tables'

/** The rounds of the same cycle, this one included. A swapped round stays in the cycle that it came from. */
export function roundsOfCycle({ rounds, players, settings }: Tournament, round: Round): Round[] {
  const cycle = (one: Round): number => cycleOf(players.length, formatOf(settings), tableRoundOf(one))
  return rounds.filter((other) => cycle(other) === cycle(round))
}

function numberedName(tournament: Tournament, id: PlayerId): string {
  const player = playerOf(tournament, id)
  return `${player?.name} (${player?.pairingNumber})`
}

function secondMeetings(tournament: Tournament, round: Round, { pairs }: Pairs<PlayerId>): Warning[] {
  const others = roundsOfCycle(tournament, round).filter(({ number }) => number !== round.number)
  const met = new Map(others.flatMap((other) => pairsOf(other).pairs.map((pair) => [pairKey(pair), other.number])))
  return pairs.flatMap((pair) => {
    const also = met.get(pairKey(pair))
    const names = pair.map((id) => numberedName(tournament, id))
    return also ? [{ code: 'second-meeting-in-cycle', names, round: also }] : []
  })
}

/** Only games give a colour. Later rounds count too, since a schedule is made ahead. */
function colourRun(history: readonly PlayerRound[], round: number): number[] {
  const games = history.flatMap((past, index) => (past.kind === 'game' ? [{ ...past, round: index + 1 }] : []))
  const own = games.find((game) => game.round === round)
  if (!own) return []
  const changes = games.filter(({ colour }) => colour !== own.colour).map((game) => game.round)
  const after = changes.findLast((change) => change < round) ?? 0
  const before = changes.find((change) => change > round) ?? Number.POSITIVE_INFINITY
  return games.map((game) => game.round).filter((number) => after < number && number < before)
}

function thirdColours(tournament: Tournament, round: Round, { pairs }: Pairs<PlayerId>): Warning[] {
  const histories = roundsByPlayer(tournament)
  return pairs.flatMap((pair) =>
    pair.flatMap((id, seat): Warning[] => {
      const rounds = colourRun(histories.get(id) ?? [], round.number)
      if (rounds.length < 3) return []
      const colour = seat === 0 ? 'white' : 'black'
      return [{ code: 'colour-three-times-running', name: numberedName(tournament, id), colour, rounds }]
    }),
  )
}

export const roundRobinBreaches = (tournament: Tournament, round: Round, pairs: Pairs<PlayerId>): Warning[] => [
  ...secondMeetings(tournament, round, pairs),
  ...thirdColours(tournament, round, pairs),
]
