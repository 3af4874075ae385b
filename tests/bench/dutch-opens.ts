import { laterRounds, meanRoundTime, warmUp } from './dutch-rounds'
import { largeCase, PEER, peerRoundTime, readCase } from './peer'
import { mean, ms, target } from './timing'

/** Times a reference open. With `times`, it must be that many times as fast as the peer. */
export function timeOpen(name: string, times?: number): boolean {
  const file = largeCase(name)
  if (!file) {
    console.log(`  Set ROUNDCALL_CASES to time ${name}.`)
    return true
  }
  const tournament = readCase(file)
  warmUp(tournament, 30)
  const ours = meanRoundTime(tournament, 20)
  console.log(`  ${name}: ${ms(ours)} a round`)
  if (!times) return true
  if (!PEER) {
    console.log('    Set PEER_ENGINE to compare with bbpPairings.')
    return true
  }
  const peer = mean(laterRounds(tournament).map((round) => peerRoundTime(tournament, round)))
  return target(`  the peer takes ${ms(peer)}; times its speed`, peer / ours, 'at least', times)
}
