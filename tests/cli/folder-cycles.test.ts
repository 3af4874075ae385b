import { expect, test } from 'vitest'
import { folderCycles } from '../../cli/checks/folder-cycles'

const ringsIn = (...lines) =>
  folderCycles(lines.map((line) => line.split(' > ')).map(([from, to]) => ({ from, to }))).map((ring) => ring.length)

test('layers make no ring, also where two paths meet', () => {
  expect(ringsIn('a/x.ts > b/x.ts', 'a/x.ts > c/x.ts', 'b/x.ts > d/x.ts', 'c/x.ts > d/y.ts')).toEqual([])
  expect(ringsIn('a/x.ts > a/y.ts', 'a/x.ts > a/b/x.ts', 'a/b/x.ts > a/c/x.ts')).toEqual([])
})

test.for([
  ['two folders', ['a/x.ts > b/x.ts', 'b/y.ts > a/y.ts']],
  ['three folders', ['a/x.ts > b/x.ts', 'b/y.ts > c/x.ts', 'c/y.ts > a/y.ts']],
  ['a folder and its subfolder', ['a/x.ts > a/b/x.ts', 'a/b/y.ts > a/y.ts']],
  ['two folders through different subfolders', ['a/c/x.ts > b/d/x.ts', 'b/e/x.ts > a/f/x.ts']],
])('%s that import each other are a ring', ([, lines]) => {
  expect(ringsIn(...lines)).toEqual([lines.length])
})
