import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterAll, expect, test } from 'vitest'
import { writeBackup } from '../../core/formats/backup'
import { NOW } from '../core/formats/support'
import { MID_ROUND, swissManagerFile } from '../core/formats/swiss-manager-file'
import { event, play } from '../core/support'
import { roundcall } from './pairing-support'
import { csvRows, roundcallStandings } from './standings-support'

const folder = mkdtempSync(join(tmpdir(), 'roundcall-'))
afterAll(() => rmSync(folder, { recursive: true }))

function saved(name, content) {
  writeFileSync(join(folder, name), content)
  return join(folder, name)
}

const AFTER_ROUND_1 = saved('misnamed.trf', swissManagerFile({ ...MID_ROUND, rounds: MID_ROUND.rounds.with(1, {}) }))

test('standings reads a Swiss-Manager file under any name, and says what it assumed', async () => {
  const { output, errors } = await roundcallStandings(AFTER_ROUND_1, '--csv')
  expect(csvRows(output)[0]).toMatchObject({ name: 'Arden, Kim', PTS: '1' })
  expect(errors).toMatch(/scoring.*\n.*tie-breaks/)
  expect((await roundcallStandings(AFTER_ROUND_1, '--tie-breaks', 'SB')).errors).not.toContain('tie-breaks')
})

test('the pairing commands check it and pair on from it', async () => {
  expect(await roundcall(AFTER_ROUND_1, '-c')).toMatchObject({ exitCode: 0 })
  expect((await roundcall(AFTER_ROUND_1, '-p')).output.split('\n').slice(0, 2)).toEqual(['4', '2 1'])
  expect(await roundcall(AFTER_ROUND_1, '-b', '-p')).toMatchObject({ exitCode: 3, output: '' })
})

test('both refuse a team event by name', async () => {
  const file = saved('teams', swissManagerFile({ ...MID_ROUND, system: 2 }))
  for (const answer of [await roundcallStandings(file), await roundcall(file, '-p')]) {
    expect(answer).toMatchObject({ exitCode: 3, errors: expect.stringMatching(/team event.*TRF/) })
  }
})

test('a backup has standings, but no starting ranks to give a pairing in', async () => {
  const file = saved('backup', writeBackup(play(event()), NOW))
  expect(csvRows((await roundcallStandings(file, '--csv')).output)).toHaveLength(8)
  expect(await roundcall(file, '-p')).toMatchObject({ exitCode: 3, errors: expect.stringContaining('backup') })
})
