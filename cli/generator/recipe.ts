import { RESULTS, type Tournament } from '../../core/model'
import { MAX_BOARDS, MAX_PLAYERS, MAX_ROUNDS } from '../../core/model/limits'
import { toDecimal } from '../../core/model/points'
import { EXIT, invalid, Stop } from '../exit'

const whole = (least: number, most = Infinity) => ({ least, most, step: 1 })
const points = { least: 0, most: 99.9, step: 0.1 }

/** The keys of a configuration file. A rate of n means one in n, and 0 means never. */
const KEYS = {
  PlayersNumber: whole(2),
  RoundsNumber: whole(1),
  DrawPercentage: whole(0, 100),
  ForfeitRate: whole(0),
  RetiredRate: whole(0),
  HalfPointByeRate: whole(0),
  HighestRating: whole(1, 4000),
  LowestRating: whole(1, 4000),
  PointsForWin: points,
  PointsForDraw: points,
  PointsForLoss: points,
  PointsForZPB: points,
  PointsForForfeitLoss: points,
  PointsForPAB: points,
  // The keys above are bbpPairings'; those below are Roundcall's own.
  ZeroPointByeRate: whole(0),
  FullPointByeRate: whole(0),
  LateEntryRate: whole(0),
  ClubsNumber: whole(0, MAX_PLAYERS),
  ForbiddenGroups: whole(0, MAX_PLAYERS),
  Baku: whole(0, 1),
}

type Key = keyof typeof KEYS

/** What is left out is drawn by lot, or has its usual value. */
export type Recipe = Readonly<Partial<Record<Key, number>>>

function keyNamed(name: string): Key | undefined {
  // bbpPairings also takes this spelling.
  const wanted = name.toLowerCase().replace('byterate', 'byerate')
  return (Object.keys(KEYS) as Key[]).find((key) => key.toLowerCase() === wanted)
}

/** Lines of `Key=value`; those starting with `#` are comments. */
export function readRecipe(text: string, file: string): Recipe {
  const recipe: Partial<Record<Key, number>> = {}
  for (const [index, line] of text.split(/\r\n?|\n/).entries()) {
    if (/^\s*(#|$)/.test(line)) continue
    const where = `${file}, line ${index + 1}`
    const [, name = '', spelled = ''] = /^\s*(\w+)\s*=\s*(\d+(?:[.,]\d+)?)\s*$/.exec(line) ?? []
    if (!name) throw invalid(`${where}: expected a key and a number, such as PlayersNumber=40.`)
    const key = keyNamed(name)
    if (!key) throw invalid(`${where}: unknown key ${name}. The keys are ${Object.keys(KEYS).join(', ')}.`)
    const { least, most, step } = KEYS[key]
    const value = Number(spelled.replace(',', '.'))
    if (value < least || value > most || Number(value.toFixed(step === 1 ? 0 : 1)) !== value) {
      const range = most === Infinity ? `at least ${least}` : `from ${least} to ${most}`
      throw invalid(`${where}: ${key} must be ${range}, in steps of ${step}.`)
    }
    recipe[key] = value
  }
  return recipe
}

export function checkSize(players: number, rounds: number): void {
  if (players <= MAX_PLAYERS && rounds <= MAX_ROUNDS && Math.floor(players / 2) * rounds <= MAX_BOARDS) return
  throw new Stop(
    EXIT.tooLarge,
    `A tournament takes ${MAX_PLAYERS} players, ${MAX_ROUNDS} rounds and ${MAX_BOARDS} games.`,
  )
}

/** The size, scoring, range of ratings and rates of a model tournament. */
export function recipeLike({ players, rounds, settings }: Tournament): Recipe {
  const games = rounds.flatMap(({ boards }) => boards).flatMap(({ result }) => (result ? [RESULTS[result]] : []))
  const played = games.filter((game) => game.played)
  const oneIn = (all: number, some: number): number => (some === 0 ? 0 : Math.max(1, Math.round(all / some)))
  const byeRate = (kind: string): number =>
    oneIn(players.length, rounds.flatMap(({ byes }) => byes).filter((bye) => bye.kind === kind).length)
  const ratings = players.flatMap(({ fideRating }) => fideRating ?? [])
  const { scoring } = settings
  return {
    PlayersNumber: players.length,
    RoundsNumber: settings.roundCount,
    DrawPercentage: Math.round((100 * played.filter(({ white }) => white === 'draw').length) / (played.length || 1)),
    ForfeitRate: oneIn(games.length, games.length - played.length),
    RetiredRate: 0,
    HalfPointByeRate: byeRate('half'),
    ZeroPointByeRate: byeRate('zero'),
    FullPointByeRate: byeRate('full'),
    ...(ratings.length > 0 && { HighestRating: Math.max(...ratings), LowestRating: Math.min(...ratings) }),
    PointsForWin: toDecimal(scoring.win),
    PointsForDraw: toDecimal(scoring.draw),
    PointsForLoss: toDecimal(scoring.loss),
    PointsForZPB: toDecimal(scoring.zeroPointBye),
    PointsForForfeitLoss: toDecimal(scoring.forfeitLoss),
    PointsForPAB: toDecimal(scoring.pairingAllocatedBye),
    Baku: Number(settings.baku),
  }
}
