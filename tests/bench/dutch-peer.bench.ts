import { spawnSync } from 'node:child_process'
import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { type Dice, dice } from '../../cli/generator/dice'
import type { Recipe } from '../../cli/generator/recipe'
import { generateTournament } from '../../cli/generator/tournament'
import { writeTrf } from '../../core/formats/trf/write'
import type { Pairs, PlayerId, Tournament } from '../../core/model'
import { fieldsFor } from '../../core/systems/dutch/engine/fields'
import { dutchInput } from '../../core/systems/dutch/engine/input'
import { pairDutch } from '../../core/systems/dutch/engine/pair'
import { pairsOf, samePairs } from '../../core/tournament/boards'
import { finish } from '../../core/work'
import { pairAgain } from './dutch-rounds'
import { type Verdict, verdictOn } from './dutch-verdict'
import { before, inScratchFolder, PEER, readCase } from './peer'

const TOURNAMENTS = 1000 * Number(process.env.ROUNDCALL_DEPTH ?? 1)
const KEPT = join('.cache', 'peer-differences')

const byes = { HalfPointByeRate: 2, ZeroPointByeRate: 3, FullPointByeRate: 10 }
const comingAndGoing = { LateEntryRate: 5, RetiredRate: 5 }

/** The bye is always worth more than a loss: otherwise the peer is known to record no downfloat. */
const scoring = (roll: Dice): Recipe =>
  [
    { PointsForWin: 3, PointsForDraw: 1 },
    { PointsForWin: 2, PointsForDraw: 1, PointsForPAB: 1 },
    { PointsForWin: 3, PointsForDraw: 2, PointsForLoss: 1 },
    { PointsForPAB: 0.5 },
  ][roll.between(0, 3)]!

const AXES: Record<string, (roll: Dice) => Recipe> = {
  plain: () => ({ ForfeitRate: 0, RetiredRate: 0, HalfPointByeRate: 0 }),
  forfeits: (roll) => ({ ForfeitRate: roll.between(3, 10) }),
  byes: () => byes,
  'late-and-withdrawn': () => comingAndGoing,
  forbidden: (roll) => ({ ForbiddenGroups: roll.between(1, 8), ClubsNumber: roll.oneIn(2) ? roll.between(3, 9) : 0 }),
  baku: () => ({ Baku: 1 }),
  scoring,
  'no-draws': () => ({ DrawPercentage: 0, HalfPointByeRate: 0 }),
  long: (roll) => ({ PlayersNumber: roll.between(16, 34), RoundsNumber: roll.between(12, 18) }),
  tiny: (roll) => ({ PlayersNumber: roll.between(4, 10), RoundsNumber: roll.between(3, 8) }),
  everything: (roll) => ({ ...byes, ...comingAndGoing, ...scoring(roll), ForfeitRate: 8, ForbiddenGroups: 3, Baku: 1 }),
}

function recipeFor(seed: number): [axis: string, recipe: Recipe] {
  const roll = dice(seed)
  const [axis, recipe] = Object.entries(AXES)[seed % Object.keys(AXES).length]!
  const PlayersNumber = roll.oneIn(100) ? roll.between(60, 180) : roll.between(10, 40)
  return [axis, { PlayersNumber, RoundsNumber: roll.between(4, Math.min(11, PlayersNumber - 4)), ...recipe(roll) }]
}

function peer(...args: string[]): string | null {
  const run = spawnSync(PEER!, ['--dutch', ...args], { encoding: 'utf8' })
  if (run.status !== 0 && run.status !== 1) throw new Error(`The peer failed: ${run.error ?? run.stderr}`)
  return run.status === 0 ? run.stdout : null
}

function peerPairs(file: string): Pairs<PlayerId> | null {
  const lines = peer(file, '-p')?.trim().split(/\r?\n/).slice(1)
  const rows = lines?.map((line) => line.split(' ').map((number) => `p${number}`) as [PlayerId, PlayerId])
  if (!rows) return null
  return { pairs: rows.filter((row) => row[1] !== 'p0'), byes: rows.filter((row) => row[1] === 'p0').map(([id]) => id) }
}

/** Has both engines pair the next round, and keeps the position if they differ. */
function compare(position: Tournament, name: string, folder: string): Verdict[] {
  const round = position.rounds.length + 1
  const [field] = fieldsFor(position, round)
  if (!field) return []
  const text = writeTrf(position, 'engine')
  writeFileSync(join(folder, 'position.trf'), text)
  const input = dutchInput(position, field)
  const [ours, theirs] = [finish(pairDutch(input)), peerPairs(join(folder, 'position.trf'))]
  if (samePairs(ours, theirs)) return []
  const verdict = verdictOn(input, ours, theirs)
  const kept = join(KEPT, `${name}-r${round}.trf`)
  mkdirSync(KEPT, { recursive: true })
  writeFileSync(kept, text)
  console.log(`  ${kept}: ${verdict.peerIsWrong ? 'the peer is wrong on' : 'UNSETTLED:'} ${verdict.reason}`)
  return [verdict]
}

/** Roundcall generates and the peer checks. Its checker prints something under a round's heading only if it differs. */
function checkedByPeer(recipe: Recipe, seed: number, file: string): [Tournament, number[]] {
  const tournament = generateTournament(recipe, seed)
  writeFileSync(file, writeTrf(tournament, 'engine'))
  const reports =
    tournament.rounds.length > 0
      ? peer(file, '-c')!
          .split(/^.*Round #\d+/m)
          .slice(1)
      : []
  if (reports.length !== tournament.rounds.length) throw new Error(`The peer skipped a round of seed ${seed}`)
  return [tournament, reports.flatMap((report, index) => (report.trim() ? [index + 1] : []))]
}

/** The peer generates, from the keys that it knows, and Roundcall checks. It writes nothing if it gets stuck. */
function generatedByPeer(recipe: Recipe, seed: number, file: string): [Tournament, number[]] | null {
  const known = Object.entries(recipe).filter(([key]) => /^(Players|Rounds|Draw|Forfeit|Retired|Half|Points)/.test(key))
  const lines = known.map(([key, value]) => `${key}=${key.endsWith('Rate') ? value || 1_000_000 : value}\n`)
  writeFileSync(`${file}.cfg`, lines.join(''))
  if (peer('-g', `${file}.cfg`, '-o', file, '-s', String(seed)) === null) return null
  const tournament = readCase(file)
  const differing = tournament.rounds.filter((round) => !samePairs(pairAgain(tournament, round.number), pairsOf(round)))
  return [tournament, differing.map(({ number }) => number)]
}

/** FIDE's test of a pairing program, in both directions: every fourth tournament is the peer's. */
export function benchPeer(): boolean {
  if (!PEER) {
    console.log('  Set PEER_ENGINE to compare pairings with bbpPairings.')
    return true
  }
  const count = { tournaments: 0, byPeer: 0, rounds: 0, unpairable: 0 }
  const verdicts: Verdict[] = []
  inScratchFolder((folder) => {
    for (let seed = 1; count.tournaments < TOURNAMENTS; seed++) {
      const [axis, recipe] = recipeFor(seed)
      const byPeer = seed % 4 === 0
      const played = (byPeer ? generatedByPeer : checkedByPeer)(recipe, seed, join(folder, 'event.trf'))
      if (!played) continue
      const [tournament, differing] = played
      const name = `${axis}-${seed}`
      for (const round of differing) {
        const found = compare(before(tournament, round), name, folder)
        if (found.length === 0) console.log(`  ${name}, round ${round}: UNSETTLED: differs only when checked`)
        verdicts.push(found[0] ?? { peerIsWrong: false, reason: 'differs only when checked' })
      }
      const isStuck = tournament.rounds.length < tournament.settings.roundCount
      if (isStuck) verdicts.push(...compare(tournament, name, folder))
      count.tournaments++
      count.byPeer += Number(byPeer)
      count.rounds += tournament.rounds.length
      count.unpairable += Number(isStuck)
      if (count.tournaments % 1000 === 0) console.log(`  ${count.tournaments} tournaments`)
    }
  })
  const unsettled = verdicts.filter(({ peerIsWrong }) => !peerIsWrong).length
  console.log(
    `  ${count.byPeer} generated by the peer; ${count.rounds} rounds; ${count.unpairable} unpairable positions`,
  )
  console.log(`  ${verdicts.length} differences, ${unsettled} of them not shown to be the peer's fault`)
  return unsettled === 0
}
