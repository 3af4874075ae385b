import { execFileSync } from 'node:child_process'
import { readFileSync, rmSync } from 'node:fs'
import { expect, onTestFinished, test } from 'vitest'

const OUT = '.cache/library-types'

const tsc = (...args) => execFileSync(process.execPath, ['node_modules/typescript/bin/tsc', ...args]).toString()

test("the library's types name no other package, since its users have none of ours installed", () => {
  onTestFinished(() => rmSync(OUT, { recursive: true, force: true }))
  tsc('--project', 'cli/library', '--outDir', OUT)
  const entry = JSON.parse(readFileSync('package.json', 'utf8')).exports['.'].types.replace('./dist/library/types', OUT)
  const files = tsc('--ignoreConfig', '--listFilesOnly', '--noLib', entry).trim().split(/\r?\n/)
  expect(files.filter((file) => file.endsWith('model/types.d.ts'))).toHaveLength(1)
  expect(files.filter((file) => !file.includes(OUT))).toEqual([])
}, 120_000)
