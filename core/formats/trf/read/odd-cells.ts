import type { Warn } from '../../findings'
import { isOwnFile, namesRoundRobin } from './event-type'
import { pairedRoundCount } from './games'
import { type Cell, cellOf, type PlayerLine, type PlayerLines } from './player-lines'
import { type Records, valueOf, wordsOf } from './records'

const KNOWN_LETTERS = '10=WDL+-UFHZ? '

function withCells(lines: PlayerLines, read: (cell: Cell, round: number, entry: PlayerLine) => Cell): PlayerLines {
  const withOwn = (entry: PlayerLine): PlayerLine => {
    const cells = entry.cells.map((cell, index) => read(cell, index + 1, entry))
    return cells.every((cell, index) => cell === entry.cells[index]) ? entry : { ...entry, cells }
  }
  return new Map([...lines].map(([rank, entry]) => [rank, withOwn(entry)]))
}

/** A player who was struck from the event may still be named in the rounds in which others were to meet them. */
function withoutStruckOpponents(lines: PlayerLines, warn: Warn): PlayerLines {
  const naming = new Map<number, Set<number>>()
  const cleared = withCells(lines, (cell, _, { line }) => {
    const { opponent, colour, letter } = cell
    if (opponent === 0 || lines.has(opponent) || colour !== null || !' -Z'.includes(letter)) return cell
    naming.set(opponent, (naming.get(opponent) ?? new Set<number>()).add(line))
    return { ...cell, opponent: 0 }
  })
  for (const [number, found] of naming) {
    warn({ code: 'opponent-struck-out', number, count: found.size, lines: [...found].slice(0, 20) })
  }
  return cleared
}

/** A sign that no version of the format has says as little as `?` does. The opponent's result, if known, decides. */
function withoutUnknownSigns(lines: PlayerLines, warn: Warn): PlayerLines {
  return withCells(lines, (cell, round, { line, rank }) => {
    if (KNOWN_LETTERS.includes(cell.letter)) return cell
    const other = lines.get(cell.opponent)
    const theirs = other && cellOf(other, round).letter
    if (!other || '10=WDL+-'.includes(theirs ?? '')) {
      warn({ code: 'value-left-out', line, found: cell.letter })
      return { ...cell, letter: other ? '?' : ' ' }
    }
    if (rank < other.rank || KNOWN_LETTERS.includes(theirs ?? '')) {
      warn({ code: 'result-unknown', line, otherLine: other.line, round, found: cell.letter })
    }
    return { ...cell, letter: '?' }
  })
}

/** The first round that may still be in play, or null in a file of an event that is over. */
function firstOpenRound(records: Records, lines: PlayerLines): number | null {
  const last = pairedRoundCount(lines)
  const lastWithResult = Math.max(
    0,
    ...[...lines.values()].map(
      ({ cells }) => 1 + cells.findLastIndex(({ colour, letter }) => colour && '10='.includes(letter)),
    ),
  )
  const planned = records('142', 'XXR').map((record) => Number(wordsOf(record)[0]))
  const isLichess = ['022', '032', '102'].some((tag) => /lichess/i.test(valueOf(records, tag)))
  const isOver = lastWithResult === last && valueOf(records, '052') !== '' && !planned.some((count) => count > last)
  if (isOver && !isLichess) return null
  // A round robin is paired ahead. In a Swiss a round is over once the next is paired.
  return namesRoundRobin(records) ? Math.min(last, lastWithResult) : last
}

/** Lichess writes a running game as `Z` for both. In a round that is over, that can only be a double forfeit. */
function withGamesInPlay(records: Records, lines: PlayerLines): PlayerLines {
  const from = isOwnFile(records) ? null : firstOpenRound(records, lines)
  if (from === null) return lines
  return withCells(lines, (cell, round) => {
    const other = lines.get(cell.opponent)
    const isRunning =
      round >= from && cell.colour && cell.letter === 'Z' && other && cellOf(other, round).letter === 'Z'
    return isRunning ? { ...cell, letter: ' ' } : cell
  })
}

/** Rewrites the cells that programs fill in their own way to what the format would have. */
export const withOddCellsRead = (records: Records, lines: PlayerLines, warn: Warn): PlayerLines =>
  withGamesInPlay(records, withoutUnknownSigns(withoutStruckOpponents(lines, warn), warn))
