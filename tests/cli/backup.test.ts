import { cpSync, mkdtempSync, readFileSync, rmSync, truncateSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { convertV4MiniflareOptions, Miniflare } from 'miniflare'
import { afterAll, beforeAll, describe, expect, test, vi } from 'vitest'
import { writeBackup } from '../../cli/backup/folder'
import { prepareBackup } from '../../cli/backup/prepare'
import { holdsData, replace } from '../../cli/backup/replace'
import { refuseIfHalfRestored } from '../../cli/cloudflare/database'
import { club, D1, MIGRATIONS, OFFLINE, tournamentIn } from '../d1'

const scratch = mkdtempSync(join(tmpdir(), 'roundcall-backup-'))
const newFolder = () => mkdtempSync(join(scratch, 'folder-'))
const NAMES = ['source', 'old', 'whole', 'parts', 'upgraded', 'central']
const runtime = new Miniflare(
  convertV4MiniflareOptions({ ...OFFLINE, modules: true, script: 'export default {}', d1Databases: NAMES }),
)
const [source, old, whole, parts, upgraded, central] = NAMES.map((name) => new D1(() => runtime.getD1Database(name)))

const PROJECT = { bindings: [{ binding: 'DB', name: 'roundcall' }], migrationsFolder: 'migrations' }

const asDatabase = (d1, more = {}) => ({
  ...PROJECT.bindings[0],
  importBytes: Infinity,
  query: (sql) => d1.run(sql),
  exportTo: async (file) => writeFileSync(file, await d1.export()),
  importFrom: (file) => d1.run(readFileSync(file, 'utf8')),
  ...more,
})

async function restore(path, d1, more = {}) {
  const { copies } = await prepareBackup(path, PROJECT, newFolder())
  await replace(asDatabase(d1, more), copies[0].file, newFolder())
}

const TEXTS = [
  '',
  `O'Kelly's "open"; -- not a comment /* nor this`,
  'two\nlines\r\nand a typed \\n, \\r and \\\n',
  'BEGIN TRANSACTION; COMMIT;',
  `zero\0bytes${'\0'.repeat(1_500)}'`,
  '\ufeff𝔎𝔫𝔦𝔤𝔥𝔱 ♞ 🏆 \u2028 ə',
  '0012',
  "'".repeat(100_000),
  `a${'🏆'.repeat(60_000)}`,
]

const backup = newFolder()

beforeAll(async () => {
  vi.spyOn(console, 'log').mockImplementation(() => {})
  await source.migrate()
  for (const [index, about] of TEXTS.entries()) await source.insert('clubs', club(`club-${index}`, about))
  const data = `{"logo":"${"🏆'\\n;ə-".repeat(180_000)}"}`
  await source.insert('parts', { tournament_id: 't', name: 'logo', position: 0, data })
  const entry = { tournament_id: 't', pass_id: 'p', at: '', round: 1, board: 1, white: '', black: '', result: '' }
  for (const id of ['c', 'a', 'b']) await source.insert('phone_entries', { ...entry, id, state: 'waiting' })
  await source.insert('listing_words', { tournament_id: 't', word: 'open' })
  await source.run(`insert into players (tournament_id, position, data)
    with recursive n(i) as (select 0 union all select i + 1 from n where i < 349)
    select 't', i, hex(zeroblob(i * 3)) from n`)
  await writeBackup([asDatabase(source)], backup)
})

afterAll(async () => {
  vi.restoreAllMocks()
  await runtime.dispose()
  rmSync(scratch, { recursive: true })
})

test('any text, a row of 2 MB and the order of rows come back, in the place of what was there', async () => {
  await expect(whole.run(await source.export())).rejects.toThrow()
  await whole.migrate()
  await whole.insert('clubs', club('later'))
  expect(await holdsData(asDatabase(whole))).toBe(true)
  await restore(backup, whole)
  const content = await whole.content()
  expect(content.clubs.map(({ about }) => about)).toEqual(TEXTS)
  expect(content.phone_entries.map(({ id }) => id)).toEqual(['c', 'a', 'b'])
  expect(content).toEqual(await source.content())
})

test('a restore in several imports shows the app no table until the last, and can be run again', async () => {
  const database = asDatabase(parts)
  const importOnce = vi.fn(database.importFrom).mockImplementationOnce(database.importFrom)
  importOnce.mockRejectedValueOnce(new Error('lost'))
  await expect(restore(backup, parts, { importBytes: 3_000_000, importFrom: importOnce })).rejects.toThrow('lost')
  expect((await parts.tables()).filter((name) => /^(users|tournaments|clubs)$/.test(name))).toEqual([])
  await expect(refuseIfHalfRestored(database)).rejects.toThrow('has not finished')
  await restore(backup, parts, { importBytes: 3_000_000 })
  expect(await parts.content()).toEqual(await source.content())
})

describe('a plain export of the first version', () => {
  const file = join(scratch, 'roundcall.sql')
  let exported
  beforeAll(async () => {
    await old.migrate(MIGRATIONS.slice(0, 1))
    await old.insert('clubs', club('large', 'ə'.repeat(200_000)))
    exported = await old.export()
  })

  test('is migrated', async () => {
    writeFileSync(file, exported)
    await restore(file, upgraded)
    await old.migrate(MIGRATIONS.slice(1))
    expect(await upgraded.content()).toEqual(await old.content())
  })

  test.each([
    ['within a row', (text) => text.slice(0, text.indexOf('əəə') + 2), 'cut short'],
    ['before its last statement', (text) => text.slice(0, text.lastIndexOf('\n')), 'cut short'],
    ['to nothing', () => '', 'cut short'],
    ['by a newer version', (text) => text.replace(MIGRATIONS[0], '9999_later.sql'), 'newer version'],
  ])('is refused when it is cut or changed %s', async (_, change, reason) => {
    writeFileSync(file, change(exported))
    await expect(prepareBackup(file, PROJECT, newFolder())).rejects.toThrow(reason)
  })
})

test.each([
  ['a file cut short', (folder) => truncateSync(join(folder, 'DB.sqlite'), 8_192), 'cut short'],
  ['a file missing', (folder) => rmSync(join(folder, 'DB.sqlite')), 'cut short'],
  ['no list', (folder) => rmSync(join(folder, 'backup.json')), 'cut short'],
  ['half a list', (folder) => truncateSync(join(folder, 'backup.json'), 50), 'cut short'],
  ['a later format', (folder) => writeFileSync(join(folder, 'backup.json'), '{ "format": 2 }'), 'newer version'],
])('a backup with %s is refused', async (_, damage, reason) => {
  const folder = newFolder()
  cpSync(backup, folder, { recursive: true })
  damage(folder)
  await expect(prepareBackup(folder, PROJECT, newFolder())).rejects.toThrow(reason)
})

test('a backup is refused by an older version, and by a site that lacks one of its bindings', async () => {
  const migrationsFolder = newFolder()
  cpSync(`migrations/${MIGRATIONS[0]}`, join(migrationsFolder, MIGRATIONS[0]))
  await expect(prepareBackup(backup, { ...PROJECT, migrationsFolder }, scratch)).rejects.toThrow('newer version')
  const bindings = [{ binding: 'DB_2', name: 'roundcall' }]
  await expect(prepareBackup(backup, { ...PROJECT, bindings }, scratch)).rejects.toThrow('lacks it')
})

test('a plain export of a site with further databases is refused', async () => {
  await central.migrate()
  await central.insert('tournaments', tournamentIn('DB_2'))
  const file = join(scratch, 'central.sql')
  writeFileSync(file, await central.export())
  await expect(prepareBackup(file, PROJECT, newFolder())).rejects.toThrow('tournaments that are in DB_2')
})

test('a backup never overwrites another', async () => {
  await expect(writeBackup([asDatabase(source)], backup)).rejects.toThrow('not empty')
})
