import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { writeTrf } from '../../core/formats/trf/write'
import { ladder } from '../core/keizer/support'
import { play } from '../core/support'
import { csvRows, roundcallStandings } from './standings-support'

test('a Keizer file is ranked by its ladder, with a note on the values that a TRF lacks', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'roundcall-'))
  onTestFinished(() => rmSync(folder, { recursive: true }))
  const file = join(folder, 'ladder.trf')
  writeFileSync(file, writeTrf(play(ladder(5), 1, ['0-1', '1-0']), 'itdx'))

  const { output, errors } = await roundcallStandings(file, '--csv')
  const lines = csvRows(output).map(({ rank, name, PTS }) => `${rank} ${name} ${PTS}`)
  expect(lines).toEqual(['1 Ana 7', '2 Dev 6', '3 Eva 4', '4 Ben 0', '5 Cai 0'])
  expect(errors).toContain('the default values apply')
})
