/** Reads rounds as people write them: `3,5`, `2-4`, `1; 3 – 5`. Null if any part is not a round of the event. */
export function readRounds(text: string, roundCount: number): number[] | null {
  const parts = text.replace(/\s*\p{Pd}\s*/gu, '-').split(/[\s,;]+/)
  const rounds = new Set<number>()
  for (const part of parts.filter(Boolean)) {
    const match = /^(\d+)(?:-(\d+))?$/.exec(part)
    if (!match) return null
    const [first, last] = [Number(match[1]), Number(match[2] ?? match[1])]
    if (first < 1 || first > last || last > roundCount) return null
    for (let round = first; round <= last; round++) rounds.add(round)
  }
  return [...rounds].sort((one, other) => one - other)
}

/** Writes rounds with their runs joined: `1, 3–5`. */
export function writeRounds(rounds: readonly number[]): string {
  const sorted = rounds.toSorted((one, other) => one - other)
  const firsts = sorted.filter((round) => !sorted.includes(round - 1))
  const lasts = sorted.filter((round) => !sorted.includes(round + 1))
  return firsts.map((first, run) => (first === lasts[run] ? first : `${first}–${lasts[run]}`)).join(', ')
}
