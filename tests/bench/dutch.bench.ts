import { generateTournament } from '../../cli/generator/tournament'
import { laterRounds, meanRoundTime, warmUp } from './dutch-rounds'
import { largeCase, PEER, peerRoundTime, readCase } from './peer'
import { mean, ms, target } from './timing'

/** How many times the peer's speed each file asks for. The peer needs minutes for a file of 1,000. */
const FILES = { 'open-200': 150, 'open-401': null, 'open-600-baku': null, 'open-1000': 2000, 'open-1001': 2000 }

function againstPeer([name, times]: [string, number | null]): boolean {
  const tournament = readCase(largeCase(name)!)
  warmUp(tournament, 30)
  const ours = meanRoundTime(tournament, 20)
  console.log(`  ${name}: ${ms(ours)} a round`)
  if (!PEER || times === null) return true
  const peer = mean(laterRounds(tournament).map((round) => peerRoundTime(tournament, round)))
  return target(`  the peer takes ${ms(peer)}; times its speed`, peer / ours, 'at least', times)
}

function growth(): boolean {
  const [thousand, twoThousand, threeThousand] = [1000, 2000, 3000].map((PlayersNumber) => {
    const events = [1, 2, 3].map((seed) => generateTournament({ PlayersNumber, RoundsNumber: 9 }, seed))
    return mean(events.map((tournament) => meanRoundTime(tournament, 10)))
  }) as [number, number, number]
  console.log(
    `  generated events of 1,000, 2,000 and 3,000: ${[thousand, twoThousand, threeThousand].map(ms).join(', ')}`,
  )
  return target('  2,000 players against 1,000', twoThousand / thousand, 'at most', 5)
}

export function benchDutch(): boolean {
  const files = largeCase('open-200') ? Object.entries(FILES) : []
  if (files.length === 0) console.log('  Set ROUNDCALL_CASES to time the reference opens.')
  if (!PEER) console.log('  Set PEER_ENGINE to compare with bbpPairings.')
  return [...files.map(againstPeer), growth()].every(Boolean)
}
