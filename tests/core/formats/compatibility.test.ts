import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { BACKUP_VERSION, writeBackup } from '../../../core/formats/backup'
import { standingsGrids } from '../../../core/formats/grids'
import { importFile } from '../../../core/formats/import'
import { writeTrf } from '../../../core/formats/trf/write'
import { PAIRING_SYSTEMS } from '../../../core/model'
import { hasFixedSchedule } from '../../../core/systems/traits'
import { enterResults, pair } from '../support'
import { SAVED_EVENTS } from './saved-events'
import { NOW, read } from './support'

/** Backups as a release wrote them. Every later release must open them, so once released they never change. */
const FOLDER = 'tests/fixtures/compatibility'

const fileOf = (system) => `backup-${BACKUP_VERSION}-${system}.json`

if (process.env.ROUNDCALL_WRITE_BACKUPS) {
  mkdirSync(FOLDER, { recursive: true })
  for (const [system, make] of Object.entries(SAVED_EVENTS)) {
    writeFileSync(`${FOLDER}/${fileOf(system)}`, writeBackup(make(), NOW))
  }
}

const files = readdirSync(FOLDER).filter((name) => name.startsWith('backup-'))

/** Who leads in each file, and with how many points. */
const LEADERS = {
  'backup-1-swiss.json': ['Gus', 2],
  'backup-1-round-robin.json': ['Ben', 1.5],
  'backup-1-keizer.json': ['Eva', 19],
  'backup-1-team-swiss.json': ['Dun', 4],
  'backup-1-team-round-robin.json': ['Cob', 4],
}

test('there is a backup of the present format for every system', () => {
  expect(files).toEqual(expect.arrayContaining(PAIRING_SYSTEMS.map(fileOf)))
})

test.each(files)('%s opens whole, and the event goes on', async (name) => {
  const bytes = readFileSync(`${FOLDER}/${name}`)
  const saved = JSON.parse(bytes.toString()).tournament
  const { error, value } = await importFile(bytes, { now: NOW })
  expect(error).toBeUndefined()
  const { tournament } = value
  expect(tournament).toMatchObject({
    ...saved,
    publishing: { ...saved.publishing, visibility: 'private' },
    reporting: { ...saved.reporting, reports: false },
  })

  const [{ columns, rows }] = standingsGrids(tournament, { language: 'en' })
  const leader = ['name', 'points'].map((kind) => rows[0][columns.findIndex((column) => column.kind === kind)])
  expect(leader).toEqual(LEADERS[name])

  const next = enterResults(hasFixedSchedule(tournament.settings) ? tournament : pair(tournament), '0-1', 3)
  const games = ({ rounds }) => rounds[2].boards.filter(({ result }) => result === '0-1').length
  expect(games(next)).toBeGreaterThan(1)
  expect(games(read(writeTrf(next, 'itdx')).tournament)).toBe(games(next))
})
