import { globSync } from 'node:fs'
import { posix, sep } from 'node:path'

const GLOB = /import\.meta\.glob(?:<[^(]*>)?\(\s*(\[[^\]]*\]|'[^']*')?/g

/** The files that this source takes in by Vite's globs, as paths that an import in `folder` would name. */
export function globbedBy(source: string, folder: string): string[] {
  return [...source.matchAll(GLOB)].flatMap(([, argument]) => {
    if (!argument) throw new Error(`A glob in ${folder} must name its patterns in single quotes`)
    const patterns = argument.split("'").filter((_, index) => index % 2 === 1)
    const filesOf = (some: string[]): string[] =>
      globSync(some.map((pattern) => posix.join(folder, pattern))).map((file) => file.replaceAll(sep, '/'))
    const excluded = filesOf(patterns.filter((pattern) => pattern.startsWith('!')).map((pattern) => pattern.slice(1)))
    return filesOf(patterns.filter((pattern) => !pattern.startsWith('!')))
      .filter((file) => !excluded.includes(file))
      .map((file) => `./${posix.relative(folder, file)}`)
  })
}
