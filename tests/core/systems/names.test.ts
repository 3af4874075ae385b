import { globSync, readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { PAIRING_SYSTEMS } from '../../../core/model'

const NAME = `'(${PAIRING_SYSTEMS.join('|')})'`
const COMPARISON = new RegExp(`[=!]== ${NAME}|case ${NAME}|system\\.(startsWith|endsWith|includes)\\(`)

const comparisonsIn = (files) =>
  files.flatMap((file) =>
    readFileSync(file, 'utf8')
      .split('\n')
      .flatMap((line, index) => (COMPARISON.test(line) ? `${file}:${index + 1}` : [])),
  )

// Such a comparison would silently give a new system some other system's behaviour.
test("only code under systems/ compares a system's name", () => {
  const files = globSync('{core,schema,worker,web,cli}/**/*.{ts,tsx}')
  const isInSystems = (file) => /[\\/]systems[\\/]/.test(file)
  expect(comparisonsIn(files.filter(isInSystems))).not.toEqual([])
  expect(comparisonsIn(files.filter((file) => !isInSystems(file)))).toEqual([])
})
