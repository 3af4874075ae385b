import { combinationCount, ENDINGS, type Ending, strideOf } from './results'

/** Something that may depend on the open games, as a number for each combination. */
export type Column = ArrayLike<number>

function decides(column: Column, stride: number): boolean {
  for (let block = 0; block < column.length; block += ENDINGS.length * stride) {
    for (let at = block; at < block + stride; at++) {
      if (column[at] !== column[at + stride] || column[at] !== column[at + 2 * stride]) return true
    }
  }
  return false
}

/** A game decides when another result in it, with all the others the same, can change the value. */
export function decidingGames(column: Column, games: number): number[] {
  return Array.from({ length: games }, (_, game) => game).filter((game) => decides(column, strideOf(game, games)))
}

export interface Case {
  /** For each open game, the endings that this case covers. */
  readonly endings: readonly (readonly Ending[])[]
  readonly combinations: readonly number[]
}

interface Branching {
  readonly game: number
  readonly branches: readonly { readonly endings: readonly Ending[]; readonly tree: Tree }[]
}

interface Tree {
  readonly leaves: number
  readonly split?: Branching
}

/** The decision tree with the fewest leaves. Endings of a game that lead to the same values share a branch. */
function smallestTree(values: readonly number[], games: readonly number[], known: Map<string, Tree>): Tree {
  if (values.every((value) => value === values[0])) return { leaves: 1 }
  const key = `${games.join('')}:${values.join()}`
  const remembered = known.get(key)
  if (remembered) return remembered
  const trees = games.map((game, index): Tree => {
    const stride = strideOf(index, games.length)
    const after = (ending: Ending): number[] =>
      values.filter((_, at) => ENDINGS[Math.floor(at / stride) % ENDINGS.length] === ending)
    const alike = new Map<string, Ending[]>()
    for (const ending of ENDINGS) {
      const outcome = after(ending).join()
      alike.set(outcome, [...(alike.get(outcome) ?? []), ending])
    }
    const branches = [...alike.values()].map((endings) => ({
      endings,
      tree: smallestTree(after(endings[0]!), games.toSpliced(index, 1), known),
    }))
    return { leaves: branches.reduce((sum, { tree }) => sum + tree.leaves, 0), split: { game, branches } }
  })
  const best = trees.reduce((one, other) => (other.leaves < one.leaves ? other : one))
  known.set(key, best)
  return best
}

function leavesOf({ split }: Tree, endings: Case['endings']): Case['endings'][] {
  if (!split) return [endings]
  return split.branches.flatMap((branch) => leavesOf(branch.tree, endings.with(split.game, branch.endings)))
}

const combinationsOf = (endings: Case['endings']): number[] =>
  endings.reduce(
    (starts, some) => starts.flatMap((start) => some.map((ending) => start * ENDINGS.length + ENDINGS.indexOf(ending))),
    [0],
  )

/** Few cases, each with one value, that between them cover every combination once. */
export function casesOf(column: Column, games: number): Case[] {
  const all = Array.from({ length: games }, (_, game) => game)
  const values = Array.from({ length: combinationCount(games) }, (_, combination) => column[combination]!)
  const anything = all.map(() => ENDINGS)
  return leavesOf(smallestTree(values, all, new Map()), anything).map((endings) => ({
    endings,
    combinations: combinationsOf(endings),
  }))
}
