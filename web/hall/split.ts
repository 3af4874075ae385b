/** For rows of these heights, the earliest row at which the last column can start, then the one before it, down to 0. */
function startsFromTheEnd(heights: readonly number[], room: number): number[] {
  const starts: number[] = []
  let [start, used] = [heights.length, 0]
  for (const height of heights.toReversed()) {
    if (used > 0 && used + height > room) {
      starts.push(start)
      used = 0
    }
    used += height
    start--
  }
  return [...starts, 0]
}

/**
 * Divides rows over as few screens as will hold them, as each screen's columns. The columns come out nearly
 * equally long, so that no screen is left with a single line.
 */
export function split<Row extends { readonly height: number }>(
  rows: readonly Row[],
  room: number,
  columnsPerScreen: number,
): Row[][][] {
  const heights = rows.map(({ height }) => height)
  const earliestStarts = startsFromTheEnd(heights, room)
  const screenCount = Math.ceil(earliestStarts.length / columnsPerScreen)
  const columns: Row[][] = []
  let [next, heightLeft] = [0, heights.reduce((sum, height) => sum + height, 0)]
  for (let later = screenCount * columnsPerScreen - 1; next < rows.length; later--) {
    const fairShare = heightLeft / (later + 1)
    const leastEnd = Math.max(next + 1, later > 0 ? (earliestStarts[later - 1] ?? 0) : rows.length)
    const start = next
    let used = 0
    for (const height of heights.slice(start)) {
      const isWelcome = used + height <= room && used + height / 2 <= fairShare
      if (next >= leastEnd && !isWelcome) break
      used += height
      next++
    }
    heightLeft -= used
    columns.push(rows.slice(start, next))
  }
  return Array.from({ length: Math.ceil(columns.length / columnsPerScreen) }, (_, screen) =>
    columns.slice(screen * columnsPerScreen, (screen + 1) * columnsPerScreen),
  )
}
