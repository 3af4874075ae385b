export const START_POSITIONS = 960

/** Where the two knights go among the five squares left, in the order of the standard numbering. */
const KNIGHTS = ['NN---', 'N-N--', 'N--N-', 'N---N', '-NN--', '-N-N-', '-N--N', '--NN-', '--N-N', '---NN']

/** White's first rank from the a-file, for a position numbered 0 to 959: 518 is `RNBQKBNR`. */
export function firstRank(position: number): string {
  const lightBishop = 2 * (position % 4) + 1
  const darkBishop = 2 * (Math.floor(position / 4) % 4)
  const queen = Math.floor(position / 16) % 6
  const rookKingRook = ['R', 'K', 'R']
  const others = [...(KNIGHTS[Math.floor(position / 96)] ?? '')].map((piece) =>
    piece === 'N' ? piece : rookKingRook.shift(),
  )
  return others
    .toSpliced(queen, 0, 'Q')
    .toSpliced(Math.min(lightBishop, darkBishop), 0, 'B')
    .toSpliced(Math.max(lightBishop, darkBishop), 0, 'B')
    .join('')
}

export function startFen(position: number): string {
  const rank = firstRank(position)
  return `${rank.toLowerCase()}/pppppppp/8/8/8/8/PPPPPPPP/${rank} w KQkq - 0 1`
}
