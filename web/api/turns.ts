import type { Unsent } from './unsent'

/**
 * Enough for ten results a second when each takes half a second. It leaves one of the six connections that a browser
 * opens to a server without HTTP/2.
 */
const MOST_UNDER_WAY = 5

/**
 * The results at the head of the line that have not had to wait, as long as they are of one round. Results of different
 * rounds do bear on each other, since the last one of a round closes an earlier round.
 */
function leadingResults(line: readonly Unsent[]): { unsent: Unsent; board: number }[] {
  const results = []
  let round: number | undefined
  for (const unsent of line) {
    const { command, state } = unsent
    if (state || command.type !== 'set-result') break
    round ??= command.round
    if (command.round !== round) break
    results.push({ unsent, board: command.board })
  }
  return results
}

/**
 * The commands that may be sent now, beside those whose keys are `underWay`. Results for different boards of a round
 * come to the same in any order, so they go together. Anything else goes alone, when it is the first in the line.
 */
export function whoseTurn(line: readonly Unsent[], underWay: readonly string[]): Unsent[] {
  const results = leadingResults(line)
  if (results.length === 0) return underWay.length === 0 ? line.slice(0, 1) : []
  const firstOfBoard = new Map<number, Unsent>()
  for (const { unsent, board } of results) if (!firstOfBoard.has(board)) firstOfBoard.set(board, unsent)
  const together = [...firstOfBoard.values()]
  if (!underWay.every((key) => together.some((one) => one.key === key))) return []
  return together.filter(({ key }) => !underWay.includes(key)).slice(0, MOST_UNDER_WAY - underWay.length)
}
