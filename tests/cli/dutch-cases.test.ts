import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { roundcall } from './pairing-support'

const folder = join(process.env.ROUNDCALL_CASES ?? 'tests/fixtures', 'dutch')
const all = readdirSync(folder, { recursive: true })
  .filter((name) => name.endsWith('.trf'))
  .sort()

function filesWhere(wanted) {
  const files = all.filter(wanted).map((name) => join(folder, name))
  expect(files).not.toEqual([])
  return files
}

test('every round of every reference tournament is paired the same, colours included', {
  timeout: 300_000,
}, async () => {
  const files = filesWhere((name) => !name.startsWith('unpairable'))
  const { exitCode, output } = await roundcall(...files, '-c')
  expect(output.split('\n')).toEqual(files.map((file) => `${file}: ok`))
  expect(exitCode).toBe(0)
})

test('a position with no legal pairing exits with 1', async () => {
  for (const file of filesWhere((name) => name.startsWith('unpairable'))) {
    const round = /-r(\d+)/.exec(file)[1]
    expect(await roundcall(file, '-p')).toMatchObject({
      exitCode: 1,
      output: '',
      errors: expect.stringContaining(`round ${round} has no legal pairing`),
    })
  }
})
