import { posix } from 'node:path'

export interface Import {
  readonly from: string
  readonly to: string
}

/**
 * The folders that a file lies in, outermost first, and lastly its own folder's files as one part: `a/b/c.ts` gives
 * `a`, `a/b` and `a/b/*`.
 */
function partsOf(file: string): string[] {
  const names = [...posix.dirname(file).split('/'), '*']
  return names.map((_, depth) => names.slice(0, depth + 1).join('/'))
}

/** For each part, the parts beside it that it imports, each with one import as an example. */
function graphOf(imports: readonly Import[]): Map<string, Map<string, Import>> {
  const graph = new Map<string, Map<string, Import>>()
  for (const example of imports) {
    const [own, other] = [partsOf(example.from), partsOf(example.to)]
    const from = own.find((part) => !other.includes(part))
    const to = other.find((part) => !own.includes(part))
    if (from && to) graph.set(from, (graph.get(from) ?? new Map<string, Import>()).set(to, example))
  }
  return graph
}

/**
 * Rings of folders that import each other, each as a list of imports that close it. A folder counts with all its
 * subfolders, and must not form a ring with one of those either. dependency-cruiser's own folder rule sees neither.
 */
export function folderCycles(imports: readonly Import[]): Import[][] {
  const graph = graphOf(imports)
  const cycles: Import[][] = []
  const visited = new Set<string>()
  function visit(part: string, path: readonly (readonly [string, Import])[]): void {
    const start = path.findIndex(([earlier]) => earlier === part)
    if (start >= 0) cycles.push(path.slice(start).map(([, example]) => example))
    if (visited.has(part)) return
    visited.add(part)
    for (const [next, example] of graph.get(part) ?? []) visit(next, [...path, [part, example]])
  }
  for (const part of graph.keys()) visit(part, [])
  return cycles
}
