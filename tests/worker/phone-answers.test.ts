import { afterEach, expect, test, vi } from 'vitest'
import { newAddress } from '../organiser'
import { finish, organiser, pass, underWay } from './public-support'
import { visit } from './support'

afterEach(() => vi.useRealTimers())

async function phoneOf(id: string) {
  const base = `/tournaments/${id}`
  const issued = await organiser.post(`${base}/phone-passes`, { role: 'steward', holder: 'Sam' })
  const headers = { 'CF-Connecting-IP': newAddress() }
  const answerOf = async (response) => ({ status: response.status, ...(await response.json()) })
  const boards = () => visit(`/enter/${issued.code}/boards`, { headers }).then(answerOf)
  const [{ white, black }] = (await organiser.read(id)).rounds[0].boards
  const entry = { round: 1, board: 1, white, black, previous: null, result: '1-0' }
  const send = (entryId: string) => {
    const body = JSON.stringify({ ...entry, id: entryId })
    return visit(`/enter/${issued.code}/results`, { method: 'POST', headers, body }).then(answerOf)
  }
  const setStatus = (status: string) => organiser.request('PUT', `${base}/status`, { status })
  const revoke = () => organiser.request('DELETE', `${base}/phone-passes/${issued.id}`)
  const setResult = (result) => organiser.send(id, { type: 'set-result', round: 1, board: 1, result })
  return { id, base, boards, send, setStatus, revoke, setResult }
}

const newPhone = async () => phoneOf((await underWay()).id)

test.each([
  ['revoked', (phone) => phone.revoke()],
  ['expired', () => pass(24 * 60 * 60)],
  ['archived', (phone) => phone.setStatus('archived')],
])('a code that is %s says so, and gets a receipt for its stored entry and nothing else', async (cause, end) => {
  const phone = await newPhone()
  await phone.send('stored')
  await phone.setResult('0-1')
  await end(phone)
  const entries = [{ id: 'stored', fate: 'received' }]
  expect(await phone.send('stored')).toEqual({
    status: 200,
    ended: cause,
    entries,
    tournament: '',
    pass: { role: 'steward', holder: 'Sam', firstBoard: null, lastBoard: null },
    rounds: [],
    started: [],
    round: null,
    inPlay: null,
    boards: [],
  })
  const refusal = { status: 403, code: 'pass-ended', cause, entries, message: expect.stringContaining(cause) }
  expect([await phone.send('new'), await phone.boards()]).toEqual([refusal, refusal])
})

test("an ended code gets no receipt for another code's entry", async () => {
  const phone = await newPhone()
  const other = await phoneOf(phone.id)
  await phone.send('stored')
  await other.revoke()
  expect(await other.send('stored')).toMatchObject({ status: 403, entries: [] })
})

test('the code of a tournament in the bin says so, and is unknown once that is deleted for good', async () => {
  const phone = await newPhone()
  await organiser.request('DELETE', phone.base)
  expect(await phone.boards()).toMatchObject({ status: 403, code: 'pass-ended', cause: 'binned' })
  await organiser.request('DELETE', `${phone.base}/bin`)
  expect(await phone.boards()).toMatchObject({ status: 404, code: 'no-such-pass' })
})

test('a repeat in the next round is told as saved', async () => {
  const phone = await newPhone()
  await phone.send('stored')
  await organiser.send(
    phone.id,
    finish(1, '1-0'),
    { type: 'pair-round', round: 2 },
    { type: 'publish-round', round: 2 },
  )
  expect(await phone.send('stored')).toMatchObject({ round: 2, entries: [{ id: 'stored', fate: 'saved' }] })
})

test('an entry that the board had already needs no check, and its repeat does not undo the arbiter', async () => {
  const phone = await newPhone()
  await phone.setResult('1-0')
  expect((await phone.send('same')).entries).toEqual([{ id: 'same', fate: 'saved' }])
  expect(await organiser.get(`${phone.base}/phone-entries`)).toEqual([])
  await phone.setResult(null)
  expect((await phone.send('same')).entries).toEqual([{ id: 'same', fate: 'corrected', result: null }])
})

test('a blank board is marked as rejected only if its last entry was', async () => {
  const phone = await newPhone()
  const firstBoard = async () => (await phone.boards()).boards[0]
  await phone.send('first')
  await organiser.request('POST', `${phone.base}/phone-entries/first/reject`, {})
  expect(await firstBoard()).toMatchObject({ result: null, rejected: true })
  await phone.send('second')
  await phone.setResult(null)
  expect(await firstBoard()).toMatchObject({ result: null, rejected: false })
})
