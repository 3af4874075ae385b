/** C.04.3 Articles 3 and 4: every candidate of a bracket, in the order of the sequence. */

export function compareLists(a, b) {
  const at = a.findIndex((value, index) => index < b.length && value !== b[index])
  return at < 0 ? a.length - b.length : a[at] - b[at]
}

const without = (all, some) => all.filter((item) => !some.includes(item))
const sum = (numbers) => numbers.reduce((total, number) => total + number, 0)

/** In lexicographic order, which is that of 4.4.2. */
function* subsets(items, size) {
  if (size === 0) return yield []
  for (const [index, item] of items.entries()) {
    for (const rest of subsets(items.slice(index + 1), size - 1)) yield [item, ...rest]
  }
}

/** 4.2, leaving out those that break an absolute criterion. */
function* transpositions(s1, s2, mayMeet) {
  if (s1.length === 0) return yield { pairs: [], rest: s2 }
  for (const opponent of s2.filter((player) => mayMeet(s1[0], player))) {
    for (const { pairs, rest } of transpositions(s1.slice(1), without(s2, [opponent]), mayMeet)) {
      yield { pairs: [[s1[0], opponent].sort((a, b) => a.rank - b.rank), ...pairs], rest }
    }
  }
}

/** 4.3, on bracket sequence numbers. The first is no exchange at all. */
function exchanges(s1, s2) {
  const all = []
  for (let size = 0; size <= s1.length; size++) {
    for (const leaving of subsets(s1, size)) {
      for (const entering of subsets(s2, size)) {
        const key = [size, sum(entering) - sum(leaving), ...leaving.toReversed().map((bsn) => -bsn), ...entering]
        all.push({ leaving, entering, key })
      }
    }
  }
  return all.sort((a, b) => compareLists(a.key, b.key))
}

/** 3.6. */
function* homogeneous(players, pairCount, mayMeet) {
  const numbers = players.map((_, index) => index + 1)
  const [s1, s2] = [numbers.slice(0, pairCount), numbers.slice(pairCount)]
  const sorted = (bsns) => bsns.sort((a, b) => a - b).map((bsn) => players[bsn - 1])
  for (const { leaving, entering } of exchanges(s1, s2)) {
    const [first, second] = [
      [...without(s1, leaving), ...entering],
      [...without(s2, entering), ...leaving],
    ]
    yield* transpositions(sorted(first), sorted(second), mayMeet)
  }
}

/** 3.7, for the given MaxPairs and M1. */
export function* candidates(mdps, residents, maxPairs, m1, mayMeet) {
  for (const s1 of subsets(mdps, m1)) {
    for (const mdpPairing of transpositions(s1, residents, mayMeet)) {
      for (const { pairs, rest } of homogeneous(mdpPairing.rest, maxPairs - m1, mayMeet)) {
        const downfloaters = [...without(mdps, s1), ...rest].sort((a, b) => a.rank - b.rank)
        yield { pairs: [...mdpPairing.pairs, ...pairs], downfloaters }
      }
    }
  }
}
