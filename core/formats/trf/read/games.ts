import { type Board, RESULT_CODES, type Result } from '../../../model'
import { PLAIN_POSTPONEMENT } from '../../../tournament/boards'
import { giveUp, type Warn } from '../../findings'
import { RESULT_LETTERS } from '../codes'
import { cellOf, type PlayerLine, type PlayerLines } from './player-lines'

export interface Game {
  readonly white: PlayerLine
  readonly black: PlayerLine
  readonly outcome: Pick<Board, 'result' | 'postponed' | 'coloursUnknown'>
}

const BY_LETTERS = new Map(RESULT_CODES.map((result) => [RESULT_LETTERS[result], result]))

/** Letters that agree on the score but mix their kinds, or that stand on one side only. */
const NEAREST_RESULTS: readonly [Result, readonly string[]][] = [
  ['1-0', ['1 ', ' 0']],
  ['0-1', [' 1', '0 ']],
  ['1/2-1/2', ['= ', ' =']],
  ['1-0 U', ['W0', '1L']],
  ['0-1 U', ['0W', 'L1']],
  ['1/2-1/2 U', ['D=', '=D']],
  ['1/2-0', ['DL', 'D0', '=L']],
  ['0-1/2', ['LD', '0D', 'L=']],
  ['0-0', ['LL', 'L0', '0L']],
  ['1-0 FF', ['+0', '1-', '+ ', '+Z']],
  ['0-1 FF', ['0+', '-1', ' +', 'Z+']],
  ['0-0 FF', ['-0', '0-', 'ZZ']],
]

function outcomeOf(white: PlayerLine, black: PlayerLine, round: number, warn: Warn): Game['outcome'] {
  const letters = cellOf(white, round).letter + cellOf(black, round).letter
  const exact = BY_LETTERS.get(letters)
  if (exact) return { result: exact }
  if (letters === '  ') return { result: null }
  if (letters.trim().replace('??', '?') === '?') return { result: null, postponed: PLAIN_POSTPONEMENT }
  const where = { line: white.line, otherLine: black.line, round }
  const result = NEAREST_RESULTS.find(([, spellings]) => spellings.includes(letters.replace('?', ' ')))?.[0]
  if (!result) return giveUp({ code: 'results-disagree', ...where })
  warn({ code: 'result-assumed', ...where, result })
  return { result }
}

function gameBetween(one: PlayerLine, other: PlayerLine, round: number, warn: Warn): Game {
  const [mine, theirs] = [cellOf(one, round).colour, cellOf(other, round).colour]
  const [white, black] = mine === 'black' || theirs === 'white' ? [other, one] : [one, other]
  const outcome = outcomeOf(white, black, round, warn)
  if (mine !== theirs) return { white, black, outcome }
  if (mine === null && outcome.result?.endsWith('FF')) {
    return { white, black, outcome: { ...outcome, coloursUnknown: true } }
  }
  return giveUp({ code: 'colours-disagree', line: one.line, otherLine: other.line, round })
}

/** A round's games, each confirmed by the lines of both its players. */
export function gamesOf(lines: PlayerLines, round: number, warn: Warn): Game[] {
  const games: Game[] = []
  for (const entry of lines.values()) {
    const { line, rank } = entry
    const { opponent } = cellOf(entry, round)
    if (opponent === 0) continue
    const other = lines.get(opponent)
    if (!other || other === entry) giveUp({ code: 'unknown-opponent', line, round, number: opponent })
    if (cellOf(other, round).opponent !== rank) giveUp({ code: 'one-sided-game', line, otherLine: other.line, round })
    if (rank < opponent) games.push(gameBetween(entry, other, round, warn))
  }
  return games
}

/** Cells past the last round that has a game or a pairing-allocated bye only announce byes. */
export function pairedRoundCount(lines: PlayerLines): number {
  const lastPaired = ({ cells }: PlayerLine): number =>
    cells.findLastIndex(({ opponent, letter }) => opponent !== 0 || letter === 'U') + 1
  return Math.max(0, ...[...lines.values()].map(lastPaired))
}

export const boardOf = ({ white, black, outcome }: Game, number: number): Board => ({
  number,
  white: white.player.id,
  black: black.player.id,
  ...outcome,
})
