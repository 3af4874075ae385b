import { env } from 'cloudflare:workers'
import { expect, test } from 'vitest'
import { admit } from '../staff'
import { outcome } from './club-support'
import { ORIGIN, signUp, visit } from './support'

const [owner, colleague] = [await signUp('Olga Owner'), await signUp('Cor Colleague')]
const players = ['Ana', 'Ben', 'Cai', 'Dev'].map((name) => ({ name }))

async function pairedFrom(firstBoard) {
  const id = await owner.create()
  const numbers = { type: 'update-settings', changes: { firstBoard } }
  await owner.send(id, numbers, { type: 'add-players', players }, { type: 'pair-round', round: 1 })
  return id
}

/** Section A has boards 1 and 2, and B has 11 and 12. */
async function festival() {
  const [a, b] = await Promise.all([1, 11].map(pairedFrom))
  const sections = [
    { id: a, label: 'A' },
    { id: b, label: 'B' },
  ]
  return { a, b, path: `/festivals/${(await owner.post('/festivals', { name: 'Easter', sections })).id}` }
}

async function phoneFor(path, more = {}, maker = owner) {
  const { id, code } = await maker.post(`${path}/phone-passes`, { role: 'steward', holder: 'Sam', ...more })
  const look = async (section = '') => (await visit(`/enter/${code}/boards?section=${section}`)).json()
  async function enter(section, { number, white, black }) {
    const entry = { id: `${section}${number}`, round: 1, board: number, white: white.id, black: black.id }
    const response = await visit(`/enter/${code}/results?section=${section}`, {
      method: 'POST',
      headers: { Origin: ORIGIN, 'Content-Type': 'application/json' },
      body: JSON.stringify({ ...entry, previous: null, result: '1-0' }),
    })
    return response.json()
  }
  return { id, code, look, enter }
}

const numbersIn = ({ boards }) => boards.map(({ number }) => number)
const helpersIn = async (id) => (await owner.get(`/tournaments/${id}/phone-entries`)).map(({ holder }) => holder)

test('one code reaches its range of boards in every section, also in one that is added later', async () => {
  const { a, b, path } = await festival()
  const phone = await phoneFor(path, { firstBoard: 2, lastBoard: 21 })
  const c = await pairedFrom(21)
  await owner.post(`${path}/sections`, { sections: [{ id: c, label: 'C' }] })
  expect(await phone.look()).toMatchObject({ tournament: 'Easter', sections: [{ id: a }, { id: b }, { id: c }] })
  const views = await Promise.all([a, b, c].map(phone.look))
  expect(views.map(numbersIn)).toEqual([[2], [11, 12], [21]])

  const [game] = views[1].boards
  expect((await phone.enter(b, game)).entries).toMatchObject([{ fate: 'saved' }])
  expect((await phone.enter(c, { ...game, number: 22, white: { id: 'p9' } })).code).toBe('board-not-covered')
  expect((await phone.enter('', game)).code).toBe('pass-needs-section')
  expect([await helpersIn(a), await helpersIn(b)]).toEqual([[], ['Sam']])
  expect(JSON.stringify(await owner.get(`/tournaments/${b}/log`))).toContain('Sam')

  expect(await outcome(owner.request('DELETE', `${path}/phone-passes/${phone.id}`))).toBe(204)
  expect(await phone.look()).toMatchObject({ code: 'pass-ended', cause: 'revoked' })
  expect(await phone.enter(b, views[1].boards[1])).toMatchObject({ cause: 'revoked', entries: [{ fate: 'received' }] })
})

test('it stops for a section that is archived, binned or taken out, and never reaches another tournament', async () => {
  const { a, b, path } = await festival()
  const phone = await phoneFor(path)
  const [first, second] = (await phone.look(b)).boards
  await phone.enter(b, first)
  const seen = async () => [(await phone.look()).sections.length, (await phone.look(b)).cause]
  await owner.request('PUT', `/tournaments/${b}/status`, { status: 'archived' })
  expect(await seen()).toEqual([1, 'archived'])
  await owner.request('DELETE', `/tournaments/${b}`)
  expect(await seen()).toEqual([1, 'binned'])
  await owner.request('PUT', `/tournaments/${b}/status`, { status: 'active' })
  expect(await seen()).toEqual([2, undefined])
  await owner.request('DELETE', `${path}/sections/${b}`)
  expect(await phone.enter(b, second)).toMatchObject({ cause: 'left', entries: [{ fate: 'received' }] })
  expect(await helpersIn(b)).toEqual(['Sam'])
  expect(numbersIn(await phone.look(a))).toEqual([1, 2])

  const ownCode = await phoneFor(`/tournaments/${a}`)
  expect(await ownCode.look(b)).toEqual(await ownCode.look('no-such-tournament'))
  expect((await ownCode.look(b)).code).toBe('pass-ended')
})

test('an editor of one section sees who holds a code but not the code, and a maker must edit them all', async () => {
  const { a, b, path } = await festival()
  const theirs = await phoneFor(path)
  await admit(owner, `/tournaments/${a}`, colleague, 'editor')
  const told = await colleague.get(`/tournaments/${a}/festival-phone-passes`)
  expect(told).toMatchObject([{ holder: 'Sam', maker: 'Olga Owner' }])
  expect(JSON.stringify([told, await colleague.get(`/tournaments/${a}/phone-passes`)])).not.toContain(theirs.code)
  expect(await outcome(colleague.request('GET', `${path}/phone-passes`))).toBe('forbidden')
  expect(await outcome(colleague.request('DELETE', `/tournaments/${a}/phone-passes/${theirs.id}`))).toBe('not-found')

  await admit(owner, `/tournaments/${b}`, colleague, 'editor')
  const phone = await phoneFor(path, { holder: 'Tess' }, colleague)
  const member = `/tournaments/${b}/members/${await colleague.id()}`
  await owner.request('PUT', member, { role: 'arbiter' })
  expect([(await phone.look(a)).cause, (await theirs.look(a)).cause]).toEqual(['revoked', undefined])
})

test('it ends with its festival, and its helper is named for as long as the sections exist', async () => {
  const { a, b, path } = await festival()
  const phone = await phoneFor(path)
  await phone.enter(b, (await phone.look(b)).boards[0])
  await owner.request('DELETE', path)
  expect([(await phone.look()).cause, (await phone.look(a)).cause]).toEqual(['revoked', 'revoked'])
  expect(await helpersIn(b)).toEqual(['Sam'])
  const { tournament_id: keptWith } = await env.DB.prepare('select * from phone_passes where id = ?')
    .bind(phone.id)
    .first()
  expect([a, b]).toContain(keptWith)
})
