import { env } from 'cloudflare:workers'
import { describe, expect, test } from 'vitest'
import { MAX_SECTIONS } from '../../core/model/limits'
import { PASSWORD } from '../organiser'
import { admit, invite } from '../staff'
import { idOf, outcome, socketOf } from './club-support'
import { signUp, visit } from './support'

const [owner, guest, outsider] = [await signUp(), await signUp(), await signUp()]
const guestId = await idOf(guest)

const fresh = (...labels) => labels.map((label) => ({ label, roundCount: 3 }))
const gather = async (sections, more = {}, maker = owner) => {
  const { id } = await maker.post('/festivals', { name: 'Winter Open', sections, ...more })
  const festival = await maker.get(`/festivals/${id}`)
  return { ...festival, path: `/festivals/${id}`, ids: festival.sections.map((section) => section.id) }
}
const labelsAt = async (path, reader = owner) => (await reader.get(path)).sections.map(({ label }) => label)
const roleIn = async (someone, id) => (await (await someone.request('GET', `/tournaments/${id}`)).json()).role
const rolesIn = (someone, ids) => Promise.all(ids.map((id) => roleIn(someone, id)))
const countOf = async (someone) => (await someone.get('/tournaments')).tournaments.length
const newCode = (maker, id) => maker.post(`/tournaments/${id}/phone-passes`, { role: 'steward', holder: 'Helper' })
const codeWorks = async ({ code }) => (await outcome(visit(`/enter/${code}/boards`))) === 200
const newClub = async () => (await owner.post('/clubs', { name: 'Rook Club' })).id

describe('sections', () => {
  test('that exist keep their order and get labels from their names', async () => {
    const ids = [await owner.create({ name: 'Winter Open – B' }), await owner.create({ name: 'Winter Open – A' })]
    const response = await owner.request('POST', '/festivals', { name: 'Winter Open', sections: ids })
    const { id, slug } = await response.json()
    expect([response.status, slug]).toEqual([201, expect.stringMatching(/^winter-open-\w{8}$/)])
    expect((await owner.get('/festivals')).festivals.find((each) => each.id === id)).toEqual({
      id,
      slug,
      name: 'Winter Open',
      role: 'owner',
      sections: ['B', 'A'].map((label, index) => ({ id: ids[index], label, role: 'owner' })),
    })
  })

  test('that are new take the shared facts and the public names of the first, and start private', async () => {
    const first = await owner.create({ roundCount: 2, firstDay: '2027-02-06', timeZone: 'Europe/Brussels' })
    const { settings } = await owner.read(first)
    const schedule = ['10:00', '14:00'].map((time) => ({ date: '2027-02-06', time }))
    await owner.send(
      first,
      { type: 'update-settings', changes: { details: { ...settings.details, city: 'Gent' }, schedule } },
      { type: 'set-publishing', visibility: 'listed', names: 'initial' },
    )
    const { ids } = await gather([first, { label: 'U12', roundCount: 3, system: 'keizer', conditions: { maxAge: 11 } }])
    expect(await owner.read(ids[1])).toMatchObject({
      settings: {
        name: 'Winter Open U12',
        system: 'keizer',
        details: { city: 'Gent' },
        timeZone: 'Europe/Brussels',
        conditions: { maxAge: 11 },
        schedule: [...schedule, { time: null }],
      },
      publishing: { visibility: 'private', names: 'initial' },
    })
  })

  test('that start together play together, whatever their systems would do alone', async () => {
    const { ids } = await gather(['swiss', 'keizer'].map((system) => ({ label: system, system, roundCount: 3 })))
    const [first, second] = await Promise.all(ids.map((id) => owner.read(id)))
    expect(second.settings.schedule).toEqual(first.settings.schedule)
  })

  test('are made once, however often and however fast a request is repeated', async () => {
    const maker = await signUp()
    const ask = async (path, body, key) => (await maker.request('POST', path, body, { 'Idempotency-Key': key })).json()
    const thrice = async (...request) => [
      ...(await Promise.all([ask(...request), ask(...request)])),
      await ask(...request),
    ]
    const made = await thrice('/festivals', { name: 'Open', sections: fresh('A', 'B') }, 'one')
    expect(made).toEqual(Array(3).fill({ id: made[0].id, slug: made[0].slug }))
    const added = await thrice(`/festivals/${made[0].id}/sections`, { sections: fresh('C') }, 'two')
    expect(added).toEqual(Array(3).fill({ ids: [added[0].ids[0]] }))
    expect(await ask('/festivals', { name: 'Other', sections: fresh('A') }, 'one')).toMatchObject({
      code: 'key-reused',
    })
    expect([await labelsAt(`/festivals/${made[0].id}`, maker), await countOf(maker)]).toEqual([['A', 'B', 'C'], 3])
  })

  test('belong to one festival, and a refusal makes none of the new ones', async () => {
    const maker = await signUp()
    const id = await maker.create({ name: 'Cup' })
    const ask = (sections) => outcome(maker.request('POST', '/festivals', { name: 'Open', sections }))
    expect((await Promise.all([ask([id]), ask([id])])).sort()).toEqual([201, 'in-another-festival'])
    expect(await ask([...fresh('A'), id])).toBe('in-another-festival')
    expect(await ask([...fresh('A'), await owner.create()])).toBe('not-found')
    expect(await ask([id, id])).toBe('invalid-request')
    const { festivals } = await maker.get('/festivals')
    const tooMany = { sections: fresh(...Array(MAX_SECTIONS).fill('A')) }
    expect(await outcome(maker.request('POST', `/festivals/${festivals[0].id}/sections`, tooMany))).toBe(
      'too-many-sections',
    )
    expect([festivals.length, await countOf(maker)]).toEqual([1, 1])
  })

  test('can be put in another order and relabelled, but never share a label', async () => {
    const { path, ids } = await gather(fresh('A', 'B', 'a'))
    expect(await labelsAt(path)).toEqual(['A', 'B', 'a 2'])
    const relabel = (label) => outcome(owner.request('PATCH', path, { sections: [{ id: ids[2], label }] }))
    expect([await relabel('b'), await relabel('C')]).toEqual(['label-taken', 204])
    expect(await labelsAt(path)).toEqual(['C', 'A', 'B'])
  })

  test('in the bin are left out until they come back, and the festival goes with its last one', async () => {
    const { id, path, ids } = await gather(fresh('A', 'B'))
    await admit(owner, path, guest, 'editor')
    await owner.request('DELETE', `/tournaments/${ids[0]}`)
    expect(await labelsAt(path)).toEqual(['B'])
    await owner.request('PUT', `/tournaments/${ids[0]}/status`, { status: 'active' })
    expect(await labelsAt(path)).toEqual(['A', 'B'])
    await owner.request('DELETE', `${path}/sections/${ids[0]}`)
    for (const end of ['', '/bin']) await owner.request('DELETE', `/tournaments/${ids[1]}${end}`)
    const left = 'select id from festivals where id = ?1 union select scope_id from members where scope_id = ?1'
    expect(await env.DB.prepare(left).bind(id).first()).toBeNull()
  })
})

describe('roles', () => {
  test('that are given in a festival hold in every section, also in a later one, and in no other tournament', async () => {
    const { path, ids } = await gather(fresh('A', 'B'))
    await admit(owner, path, guest, 'arbiter')
    const later = await owner.post(`${path}/sections`, { sections: fresh('C') })
    expect(await rolesIn(guest, [...ids, ...later.ids, await owner.create()])).toEqual([
      'arbiter',
      'arbiter',
      'arbiter',
      undefined,
    ])
    expect((await guest.get('/tournaments')).tournaments.map(({ id }) => id)).toEqual(expect.arrayContaining(later.ids))
  })

  test('in one section show nothing of the others, and give no right in the festival', async () => {
    const { path, ids } = await gather(fresh('A', 'Secret'))
    await admit(owner, `/tournaments/${ids[0]}`, guest, 'owner')
    expect(await guest.get(path)).toMatchObject({ role: null, sections: [{ label: 'A' }] })
    expect(JSON.stringify([await guest.get('/festivals'), await guest.get('/account/export')])).not.toContain('Secret')
    // Its staff would get the section if that came back.
    await owner.request('DELETE', `/tournaments/${ids[1]}`)
    const asked = [
      guest.request('POST', `${path}/invitations`, { role: 'owner' }),
      guest.request('GET', `${path}/export/backup`),
      guest.request('PATCH', path, { name: 'Mine' }),
      guest.request('DELETE', `${path}/sections/${ids[1]}`),
    ]
    expect(await Promise.all(asked.map(outcome))).toEqual(['forbidden', 'forbidden', 'forbidden', 'not-found'])
  })

  test('do not grow by gathering, and only an owner brings a tournament to a festival with staff', async () => {
    const [id, other] = [await owner.create(), await owner.create()]
    const ask = () => outcome(guest.request('POST', '/festivals', { name: 'Open', sections: [id] }))
    await admit(owner, `/tournaments/${id}`, guest, 'arbiter')
    expect(await ask()).toBe('forbidden')
    for (const each of [id, other]) await admit(owner, `/tournaments/${each}`, guest, 'editor')
    const gathered = await gather([id, ...fresh('B')], {}, guest)
    expect([gathered.role, ...(await rolesIn(guest, gathered.ids))]).toEqual(['editor', 'editor', 'editor'])

    const { path } = await gather(fresh('A'), {}, guest)
    await invite(guest, path, 'owner')
    expect(await outcome(guest.request('POST', `${path}/sections`, { sections: [other] }))).toBe('festival-has-staff')
  })

  test("of the festival's owners reach a section that an editor adds, who gains nothing by it", async () => {
    const { path, ids } = await gather(fresh('A'))
    await admit(owner, path, guest, 'editor')
    const added = await guest.post(`${path}/sections`, { sections: fresh('B') })
    expect(await owner.get(path)).toMatchObject({ role: 'owner', sections: [{ label: 'A' }, { label: 'B' }] })
    expect(await rolesIn(guest, added.ids)).toEqual(['editor'])
    await owner.request('DELETE', `${path}/members/${guestId}`)
    expect(await rolesIn(guest, [...ids, ...added.ids])).toEqual([undefined, undefined])
  })

  test.each([
    ['is taken out', (path, id) => `${path}/sections/${id}`, ['editor', undefined]],
    ['is dissolved', (path) => path, [undefined, undefined]],
  ])('end with their codes and sockets where a section or the festival %s', async (_, target, roles) => {
    const { path, ids } = await gather(fresh('A', 'B'))
    await admit(owner, path, guest, 'editor')
    const codes = [await newCode(guest, ids[0]), await newCode(guest, ids[1]), await newCode(owner, ids[1])]
    const socket = await socketOf(guest, `/tournaments/${ids[1]}`)
    expect(await outcome(owner.request('DELETE', target(path, ids[1])))).toBe(204)
    await owner.send(ids[1], { type: 'add-players', players: [{ name: 'Visser, Anna' }] })
    expect([await rolesIn(guest, ids), await socket.next()]).toEqual([roles, undefined])
    expect(await Promise.all(codes.map(codeWorks))).toEqual([!!roles[0], false, true])
  })

  test("can be traced in a section's history, as can the festival's codes", async () => {
    const id = await owner.create()
    const { path } = await gather([id])
    const pass = await owner.post(`${path}/phone-passes`, { role: 'steward', holder: 'Sam' })
    for (const part of [`phone-passes/${pass.id}`, `phone-passes/${pass.id}`, `sections/${id}`]) {
      await owner.request('DELETE', `${path}/${part}`)
    }
    const { rows } = await owner.get(`/tournaments/${id}/log`)
    expect(rows.map(({ entry }) => entry.kind)).toEqual([
      'left-festival',
      'pass-revoked',
      'pass-issued',
      'joined-festival',
      'created',
    ])
  })

  test('that rest on every section take their invitations along when one ends', async () => {
    const { path, ids } = await gather(fresh('A', 'B'))
    for (const id of ids) await admit(owner, `/tournaments/${id}`, guest, 'owner')
    const invitation = await invite(guest, path, 'owner')
    expect(await outsider.get(invitation)).toMatchObject({ kind: 'festival', name: 'Winter Open' })
    await owner.request('PUT', `/tournaments/${ids[1]}/members/${guestId}`, { role: 'editor' })
    expect(await outcome(outsider.request('GET', invitation))).toBe('invitation-ended')
  })

  test("end with that in the sections' club, unless an owner keeps them", async () => {
    const club = await newClub()
    const [ended, kept] = [await gather(fresh('A'), { club }), await gather(fresh('A'), { club })]
    await admit(owner, `/clubs/${club}`, guest, 'arbiter')
    for (const { path } of [ended, kept]) await admit(owner, path, guest, 'editor')
    const member = `/clubs/${club}/members/${guestId}`
    const { tournaments: holdings } = await owner.get(`${member}/holdings`)
    expect(holdings.map(({ id, otherRole }) => [id, otherRole]).sort()).toEqual(
      [
        [ended.id, 'editor'],
        [kept.id, 'editor'],
      ].sort(),
    )
    await owner.request('DELETE', `${member}?keep=${kept.id}`)
    expect(await rolesIn(guest, [...ended.ids, ...kept.ids])).toEqual([undefined, 'editor'])
  })

  test("of a festival's owner save its sections when their only owner's account is deleted", async () => {
    const maker = await signUp()
    const { path, ids } = await gather(fresh('A', 'B'), {}, maker)
    await admit(maker, path, guest, 'owner')
    await maker.request('POST', '/account/delete', { password: PASSWORD })
    await guest.request('DELETE', path)
    expect(await rolesIn(guest, ids)).toEqual(['owner', 'owner'])
  })
})

describe('a backup', async () => {
  const { path, ids } = await gather([{ id: await owner.createSample(), label: 'A' }, ...fresh('<B>')])
  await owner.send(ids[0], { type: 'pair-round', round: 1 }, { type: 'set-result', round: 1, board: 1, result: '0-1' })
  await owner.send(ids[1], { type: 'set-publishing', visibility: 'listed', names: 'initial' })
  const file = await (await owner.request('GET', `${path}/export/backup`)).text()

  test('comes back as a private copy of every section', async () => {
    const { id } = await outsider.post('/festivals/import', file)
    const copy = await outsider.get(`/festivals/${id}`)
    expect(copy).toMatchObject({ name: 'Winter Open', role: 'owner', sections: [{ label: 'A' }, { label: '<B>' }] })
    for (const [index, section] of copy.sections.entries()) {
      const {
        id: _id,
        slug: _slug,
        revision: _revision,
        publishing,
        reporting,
        ...saved
      } = await owner.read(ids[index])
      expect(await outsider.read(section.id)).toMatchObject({
        ...saved,
        publishing: { ...publishing, visibility: 'private' },
        reporting: { ...reporting, reports: false },
      })
    }
  })

  test('that is damaged, too new or of another kind is refused by name, and makes nothing', async () => {
    const importer = await signUp()
    const changed = (change) => JSON.stringify(change(JSON.parse(file)))
    const damaged = changed((json) => (delete json.sections[1].backup.tournament.rounds, json))
    const asked = [
      ['/festivals/import', damaged],
      ['/festivals/import', file.slice(0, -10)],
      ['/festivals/import', changed((json) => ({ ...json, version: 2 }))],
      ['/festivals/import', changed((json) => json.sections[0].backup)],
      ['/tournaments/import', file],
    ].map(async ([route, body]) => (await importer.request('POST', route, body)).json())
    expect(await Promise.all(asked)).toMatchObject([
      { code: 'backup-damaged', path: '<B>: rounds' },
      { code: 'backup-cut-short' },
      { code: 'backup-too-new' },
      { code: 'not-a-festival-backup' },
      { code: 'backup-of-festival' },
    ])
    expect(await countOf(importer)).toBe(0)
  })
})
