import { gzipSync } from 'node:zlib'
import { expect, test } from 'vitest'
import { MAX_UPLOAD_BYTES } from '../../core/model/limits'
import { fileOf } from '../core/formats/leagues'
import { MID_ROUND, swissManagerFile } from '../core/formats/swiss-manager-file'
import { signUp } from './support'

const FILE = [
  '012 Winter "Open"',
  '142 3',
  '001    1 m    Morgan, Michael                   2000 IRL                         1.0    1     2 w 1',
  '001    2 w    Visser, Anna                      1900 NED                         0.0    2     1 b 0',
].join('\r\n')

test('an import answers with its warnings, once for a key, and exports again', async () => {
  const organiser = await signUp()
  const upload = () => organiser.request('POST', '/tournaments/import', FILE, { 'Idempotency-Key': 'one' })
  const response = await upload()
  const { id, warnings } = await response.json()
  expect(response.status).toBe(201)
  expect(warnings.map(({ code }) => code)).toEqual(['tie-breaks-assumed', 'dates-assumed'])
  expect(warnings[0].message).toContain('BH/C1')
  expect((await (await upload()).json()).id).toBe(id)

  const exported = await organiser.request('GET', `/tournaments/${id}/export/itdx`)
  expect(exported.headers.get('Content-Disposition')).toBe('attachment; filename="winter-open-itdx.trf"')
  expect(await exported.text()).toContain(FILE.split('\r\n')[2])
})

test('a Swiss-Manager file is known by its content, and a team event is refused', async () => {
  const organiser = await signUp()
  const upload = (file) => organiser.request('POST', '/tournaments/import', file, { 'Content-Type': 'text/plain' })
  const { id } = await (await upload(swissManagerFile(MID_ROUND))).json()
  expect((await organiser.read(id)).players[4]).toMatchObject({ name: 'Ёлкина, Kim', club: 'SV De Toren', kFactor: 20 })
  const refused = await upload(swissManagerFile({ ...MID_ROUND, system: 2 }))
  expect([refused.status, (await refused.json()).code]).toEqual([422, 'saved-team-event'])
})

test('an import withdraws the leavers that it is given', async () => {
  const organiser = await signUp()
  const upload = (leavers) => organiser.request('POST', `/tournaments/import?leavers=${leavers}`, FILE)
  const { id } = await (await upload('2')).json()
  expect((await organiser.read(id)).players.map(({ status }) => status)).toEqual(['active', 'withdrawn'])
  expect(await (await upload('2,3')).json()).toMatchObject({ code: 'unknown-leaver', number: 3 })
  expect((await upload('Anna')).status).toBe(400)
})

test('an import takes a system that fits, and a value for a team’s bye', async () => {
  const organiser = await signUp()
  const league = fileOf(3, [[[1, 2]]], { teams: true, head: ['092 Team Swiss'] })
  const upload = (query) => organiser.request('POST', `/tournaments/import?${query}`, league)
  const settingsWith = async (query) => (await organiser.read((await (await upload(query)).json()).id)).settings
  expect(await settingsWith('system=team-round-robin')).toMatchObject({ system: 'team-round-robin', roundCount: 3 })
  expect((await settingsWith('byeMatchPoints=2&byeGamePoints=1.3')).team.bye).toEqual({
    matchPoints: 200,
    gamePoints: 130,
  })
  expect(await (await upload('system=swiss')).json()).toMatchObject({
    code: 'system-does-not-fit',
    reason: 'team-matches',
  })
  expect((await upload('byeMatchPoints=-1')).status).toBe(400)
})

test('a refusal names the line in the asker’s language, and saves nothing', async () => {
  const organiser = await signUp()
  const broken = FILE.replace('1 b 0', '1 w 0')
  const response = await organiser.request('POST', '/tournaments/import', broken, { 'Accept-Language': 'nl' })
  expect(response.status).toBe(422)
  expect(await response.json()).toMatchObject({
    code: 'colours-disagree',
    message: expect.stringMatching(/^Regels 3 en 4/),
  })
  expect((await organiser.get('/tournaments')).tournaments).toEqual([])
})

test('a backup imports as a new tournament with its receipts, and only its owner gets any file', async () => {
  const [organiser, stranger] = [await signUp(), await signUp()]
  const id = await organiser.import(FILE)
  await organiser.send(id, { type: 'declare-reporting' }, { type: 'send-report', rounds: [1] })
  const backup = await (await organiser.request('GET', `/tournaments/${id}/export/backup`)).text()
  const [original, copy] = [await organiser.read(id), await organiser.read(await organiser.import(backup))]
  const reporting = { ...original.reporting, reports: false }
  expect(copy).toEqual({ ...original, reporting, id: copy.id, slug: copy.slug, revision: 1 })

  for (const path of [
    'export/itdx',
    'export/backup',
    'export/pgn',
    'export/standings',
    'export/players',
    'receipts/1/file',
  ]) {
    const statusFor = async (account) => (await account.request('GET', `/tournaments/${id}/${path}`)).status
    expect([path, await statusFor(organiser), await statusFor(stranger)]).toEqual([path, 200, 404])
  }
})

test('a backup beyond the upload limit is compressed, and imports again', async () => {
  const organiser = await signUp()
  const backupOf = (id: string) => organiser.request('GET', `/tournaments/${id}/export/backup`)
  const backup = await (await backupOf(await organiser.import(FILE))).json()
  backup.tournament.reportNotes = [{ kind: 'import', round: 1, text: 'x'.repeat(MAX_UPLOAD_BYTES) }]
  const exported = await backupOf(await organiser.import(gzipSync(JSON.stringify(backup))))
  expect(exported.headers.get('Content-Disposition')).toContain('backup.json.gz')
  const copy = await organiser.read(await organiser.import(new Uint8Array(await exported.arrayBuffer())))
  expect(copy.reportNotes[0].text.length).toBe(MAX_UPLOAD_BYTES)
})
