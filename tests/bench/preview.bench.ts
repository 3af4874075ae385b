import type { Tournament } from '../../core/model'
import { basisOf } from '../../core/systems/dutch/preview/basis'
import { classify } from '../../core/systems/dutch/preview/classify'
import { pairingIn } from '../../core/systems/dutch/preview/enumerate'
import { questionOf } from '../../core/systems/dutch/preview/question'
import { slicesToPair } from '../../core/systems/dutch/preview/recall'
import { finish } from '../../core/work'
import { fingerprintOf } from '../../worker/base/fingerprint'
import { oneTurn } from '../../worker/jobs/pace'
import { inputOf, keyOf, previewJob } from '../../worker/preview/job'
import { joinParts, unpack } from '../../worker/preview/packing'
import type { KeyedSlice } from '../../worker/preview/store'
import { eventOf, KINDS, type Kind } from './dutch-events'
import { pairAgain, warmUp } from './dutch-rounds'
import { PLACINGS, withOpenGames } from './open-games'
import { largeCase, PEER, peerRoundTime, readCase } from './peer'
import { fastest, mean, ms, target } from './timing'

const MOST_PAIRINGS = 150
const ROUNDS = [2, 3, 5, 7, 9]
const FEW_ROUNDS = [2, 5]
const USUAL_KINDS = ['Baku', 'thirty clubs', 'a weak wish']
const HARD_KINDS = ['three clubs', 'ten clubs by rating', 'two wishes']

/** One job. Each turn starts from nothing, and the object checks the input first, at each lease and last. */
function rowOf(tournament: Tournament, slice: KeyedSlice): string {
  const checkedInput = (): ReturnType<typeof inputOf> => {
    const input = inputOf(tournament, slice)
    fingerprintOf(input)
    return input
  }
  checkedInput()
  const done: string[] = []
  for (let isLast = false; !isLast; ) {
    const parts = previewJob.parts(checkedInput())
    done.push(...finish(oneTurn(parts.slice(done.length))))
    isLast = done.length === parts.length
  }
  checkedInput()
  return joinParts(done)
}

/** On one thread, from the tournament through the jobs and their rows to the statuses. Gives the bytes stored. */
function previewOf(original: Tournament): number {
  // A copy, so that nothing is remembered from an earlier run.
  const tournament = { ...original }
  const question = questionOf(tournament)
  const slices = slicesToPair([], basisOf(tournament).results)
  const rows = slices.map((slice) => rowOf(tournament, { ...slice, key: keyOf(tournament) }))
  const seatings = slices.flatMap(({ combinations }, at) => {
    const all = unpack(rows[at]!)
    return combinations.map((_, index) => pairingIn(all, index, question.entrants.length))
  })
  classify(question, seatings)
  return rows.join('').length
}

/** The dearest preview of an event, in single pairings of the same round. */
function dearestIn(name: string, finished: Tournament, rounds: readonly number[], runs = 3): number {
  console.log(`  ${name}`)
  warmUp(finished, 10)
  const ratios = rounds.flatMap((round) => {
    const single = fastest(() => pairAgain(finished, round), 30)
    let bytes = 0
    const measured = Object.entries(PLACINGS).map(([where, placing]) => {
      const tournament = withOpenGames(finished, round, placing)
      const time = fastest(() => (bytes = Math.max(bytes, previewOf(tournament))), runs)
      return { ratio: time / single, text: `${where} ${ms(time)} (${Math.round(time / single)})` }
    })
    const times = measured.map(({ text }) => text).join(', ')
    console.log(`    round ${round}, one pairing ${ms(single)}: ${times}; up to ${Math.round(bytes / 1000)} kB stored`)
    return measured.map(({ ratio }) => ratio)
  })
  return Math.max(...ratios)
}

const generated = (kind: Kind, players: number): Tournament =>
  eventOf({ ...kind, recipe: { ...kind.recipe, RoundsNumber: 9 } }, players, 1)

function open(players: number): Tournament {
  const file = largeCase(`open-${players}`)
  return file ? readCase(file) : generated({}, players)
}

/** All 729 combinations may take as long as this many rounds of the peer. */
function beatsPeer(players: number, rounds: readonly number[], peerRounds: number): boolean {
  const finished = open(players)
  const previews = rounds.map((round) => withOpenGames(finished, round, PLACINGS.spread!))
  const slowest = Math.max(...previews.map((tournament) => fastest(() => previewOf(tournament), 3)))
  const peer = mean(rounds.map((round) => peerRoundTime(finished, round)))
  const label = `${players} players, ${ms(slowest)}; in percent of the peer's ${ms(peer)} a round`
  return target(label, (100 * slowest) / peer, 'at most', 100 * peerRounds)
}

export function benchPreview(): boolean {
  if (!largeCase('open-1000')) console.log('  The opens are generated. Set ROUNDCALL_CASES for the reference ones.')
  const dearest = Math.max(
    dearestIn('an open of 1,000', open(1000), ROUNDS),
    dearestIn('an open of 1,001', open(1001), ROUNDS),
    ...USUAL_KINDS.map((name) => dearestIn(name, generated(KINDS[name]!, 1000), FEW_ROUNDS)),
  )
  const holds = [target('the dearest preview, in single pairings', dearest, 'at most', MOST_PAIRINGS)]
  console.log('  Where rules or wishes keep much of a scoregroup apart, the target is known to be missed:')
  for (const name of HARD_KINDS) dearestIn(name, generated(KINDS[name]!, 1000), FEW_ROUNDS, 1)
  if (PEER) holds.push(beatsPeer(200, ROUNDS, 5), beatsPeer(1000, [5], 1))
  else console.log('  Set PEER_ENGINE to compare with bbpPairings.')
  return holds.every(Boolean)
}
