import type { Board, Tournament } from '../../core/model'
import { basisOf } from '../../core/systems/dutch/preview/basis'
import { classify } from '../../core/systems/dutch/preview/classify'
import {
  joinPairings,
  type PackedPairing,
  pairCombinations,
  pairingIn,
} from '../../core/systems/dutch/preview/enumerate'
import { type Position, positionOf } from '../../core/systems/dutch/preview/position'
import { MAX_OPEN_GAMES, questionOf } from '../../core/systems/dutch/preview/question'
import { slicesToPair } from '../../core/systems/dutch/preview/recall'
import { withRound } from '../../core/tournament/update'
import { finish } from '../../core/work'
import { pack, unpack } from '../../worker/preview/packing'
import { laterRounds, warmUp } from './dutch-rounds'
import { before, largeCase, PEER, peerRoundTime, readCase } from './peer'
import { mean, ms, processorTime, target } from './timing'

/** The rounds of the peer that all 729 combinations may take, and the rounds to preview: all, unless named. */
const FILES: { name: string; peerRounds: number; rounds?: number[] }[] = [
  { name: 'open-200', peerRounds: 5 },
  { name: 'open-1000', peerRounds: 1, rounds: [5] },
]

/** Six games spread from the top board to the bottom one, so that most scoregroups differ between combinations. */
function withOpenGames(finished: Tournament, coming: number): Tournament {
  const tournament = before(finished, coming)
  const round = tournament.rounds.at(-1)!
  const played = round.boards.filter(({ result }) => !result?.includes('FF'))
  const open = Array.from(
    { length: MAX_OPEN_GAMES },
    (_, game) => played[Math.floor((game * played.length) / MAX_OPEN_GAMES)],
  )
  const boards = round.boards.map((board): Board => (open.includes(board) ? { ...board, result: null } : board))
  return withRound(tournament, { ...round, boards })
}

/** On one thread, from the tournament through the stored slices to the classes. Gives the bytes stored. */
function previewOf(tournament: Tournament): number {
  const position = JSON.stringify(positionOf(tournament))
  const question = questionOf(tournament)
  const seatings: PackedPairing[] = []
  let bytes = 0
  for (const slice of slicesToPair([], basisOf(tournament).results)) {
    const data = pack(joinPairings(pairCombinations(JSON.parse(position) as Position, slice).map(finish)))
    const all = unpack(data)
    seatings.push(...slice.combinations.map((_, index) => pairingIn(all, index, question.entrants.length)))
    bytes += data.length
  }
  classify(question, seatings)
  return bytes
}

function againstPeer({ name, peerRounds, rounds }: (typeof FILES)[number]): boolean {
  const finished = readCase(largeCase(name)!)
  warmUp(finished, 10)
  console.log(`  ${name}`)
  const measured = (rounds ?? laterRounds(finished)).map((round) => {
    const tournament = withOpenGames(finished, round)
    let bytes = 0
    const ours = processorTime(() => {
      bytes = previewOf(tournament)
    })
    const peer = PEER ? peerRoundTime(finished, round) : Number.NaN
    const compared = PEER ? `, the peer ${ms(peer)} for one` : ''
    console.log(`    round ${round}: ${ms(ours)} for 729${compared}; ${Math.round(bytes / 1000)} kB stored`)
    return { ours, peer }
  })
  if (!PEER) return true
  const slowest = Math.max(...measured.map(({ ours }) => ours))
  const share = (100 * slowest) / mean(measured.map(({ peer }) => peer))
  return target("  the slowest preview, in percent of the peer's mean round", share, 'at most', 100 * peerRounds)
}

export function benchPreview(): boolean {
  if (!PEER) console.log('  Set PEER_ENGINE to compare with bbpPairings.')
  if (largeCase('open-200')) return FILES.map(againstPeer).every(Boolean)
  console.log('  Set ROUNDCALL_CASES to time the reference opens.')
  return true
}
