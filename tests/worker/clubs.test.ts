import { env } from 'cloudflare:workers'
import { describe, expect, test, vi } from 'vitest'
import { placeSchema } from '../../schema/contracts/tournament'
import { PASSWORD } from '../organiser'
import { admit, invite } from '../staff'
import { auth } from './account-support'
import { idOf, outcome, socketOf } from './club-support'
import { listen, signUp, visit } from './support'

const [owner, guest, third] = [await signUp('Olga Owner'), await signUp('Gus Guest'), await signUp()]
const [ownerId, guestId] = [await idOf(owner), await idOf(guest)]
const result = { type: 'set-result', round: 1, board: 1, result: '1-0' } as const

async function newClub(name = 'Rook Club', founder = owner) {
  const { id, slug } = await founder.post('/clubs', { name })
  return { id, slug, path: `/clubs/${id}` }
}

async function newEvent(club?: string) {
  const id = await owner.createSample()
  await owner.send(id, { type: 'pair-round', round: 1 })
  if (club) await owner.request('PUT', `/tournaments/${id}/club`, { club })
  return { id, path: `/tournaments/${id}` }
}

describe('an invitation', () => {
  test('gives nothing until accepted, and lets in one of two who accept at once', async () => {
    const { path } = await newEvent()
    const invitation = await invite(owner, path, 'editor')
    expect(await guest.get(invitation)).toMatchObject({ name: 'Sample Open', role: 'editor', invitedBy: 'Olga Owner' })
    expect(await outcome(guest.request('GET', path))).toBe('not-found')
    const answers = await Promise.all(
      [guest, third].map((each) => outcome(each.request('POST', `${invitation}/accept`))),
    )
    expect(answers.sort()).toEqual([200, 'invitation-ended'])
    expect((await owner.get(`${path}/members`)).members).toHaveLength(2)
  })

  test('ends when withdrawn, when it expires, and when its sender is no longer an owner', async () => {
    const { id, path } = await newClub()
    const accept = (invitation) => outcome(third.request('POST', `${invitation}/accept`))
    const withdrawn = await invite(owner, path, 'owner')
    await owner.request('DELETE', `${path}/invitations/${(await owner.get(`${path}/members`)).invitations[0].id}`)
    expect(await accept(withdrawn)).toBe('invitation-ended')

    const expired = await invite(owner, path, 'owner')
    await env.DB.prepare("update invitations set expires_at = '2020-01-01' where scope_id = ?").bind(id).run()
    expect(await accept(expired)).toBe('invitation-ended')

    await admit(owner, path, guest, 'owner')
    const orphans = [await invite(guest, path, 'owner'), await invite(guest, (await newEvent(id)).path, 'owner')]
    await owner.request('PUT', `${path}/members/${guestId}`, { role: 'editor' })
    expect(await Promise.all(orphans.map(accept))).toEqual(['invitation-ended', 'invitation-ended'])
  })

  test('never lowers a role, and is not used up by someone who needs none', async () => {
    const { path } = await newEvent()
    const invitation = await invite(owner, path, 'arbiter')
    await owner.post(`${invitation}/accept`, {})
    await guest.post(`${invitation}/accept`, {})
    expect([(await owner.get(path)).role, (await guest.get(path)).role]).toEqual(['owner', 'arbiter'])
  })
})

describe('access ends at once', () => {
  test('for a member who is removed, whose socket closes while the others stay', async () => {
    const club = await newClub()
    const { id, path } = await newEvent(club.id)
    await admit(owner, club.path, guest, 'arbiter')
    const [his, hers] = [await socketOf(guest, path), await socketOf(owner, path)]
    await owner.request('DELETE', `${club.path}/members/${guestId}`)
    await owner.send(id, result)
    expect([await his.next(), (await hers.next()).type]).toEqual([undefined, 'update'])
    expect(await outcome(guest.command(id, result))).toBe('not-found')
  })

  test("for a club's staff when a tournament leaves it", async () => {
    const club = await newClub()
    const { path } = await newEvent(club.id)
    await admit(owner, club.path, guest, 'editor')
    const { next } = await socketOf(guest, path)
    await owner.request('PUT', `${path}/club`, { club: null })
    expect([await next(), await outcome(guest.request('GET', path))]).toEqual([undefined, 'not-found'])
    expect(await owner.get(path)).toMatchObject({ role: 'owner', club: null })
  })

  test('for a role that is lowered, so that the page asks what it may still do', async () => {
    const { id, path } = await newEvent()
    await admit(owner, path, guest, 'editor')
    const { next } = await socketOf(guest, path)
    await owner.request('PUT', `${path}/members/${guestId}`, { role: 'arbiter' })
    expect(await next()).toBeUndefined()
    expect(await outcome(guest.command(id, { type: 'unpair-round', round: 1 }))).toBe('forbidden')
  })

  test('on signing out', async () => {
    const leaver = await signUp()
    const { next } = await socketOf(leaver, `/tournaments/${await leaver.create()}`)
    await auth('sign-out', {}, { Cookie: leaver.cookie })
    expect(await next()).toBeUndefined()
  })
})

describe('a club', () => {
  test('keeps an owner, even when both leave at once', async () => {
    const { path } = await newClub()
    expect(await outcome(owner.request('PUT', `${path}/members/${ownerId}`, { role: 'editor' }))).toBe('last-owner')
    await admit(owner, path, guest, 'owner')
    const leave = (member, id) => outcome(member.request('DELETE', `${path}/members/${id}`))
    expect((await Promise.all([leave(owner, ownerId), leave(guest, guestId)])).sort()).toEqual([204, 'last-owner'])
  })

  test('takes tournaments from its editors only, and cannot go while it has any', async () => {
    const club = await newClub()
    const own = await guest.create()
    const tries = async () => [
      await outcome(guest.request('POST', '/tournaments', { name: 'Blitz', roundCount: 3, club: club.id })),
      await outcome(guest.request('POST', `/tournaments/${own}/copy`, { name: 'Blitz', club: club.id })),
      await outcome(guest.request('PUT', `/tournaments/${own}/club`, { club: club.id })),
    ]
    expect(await tries()).toEqual(Array(3).fill('not-found'))
    await admit(owner, club.path, guest, 'arbiter')
    expect(await tries()).toEqual(Array(3).fill('forbidden'))
    await admit(owner, club.path, guest, 'editor')
    expect(await tries()).toEqual([201, 201, 204])
    expect([(await guest.read(own)).role, (await owner.read(own)).role]).toEqual(['editor', 'owner'])
    expect(await outcome(owner.request('DELETE', club.path))).toBe('club-has-tournaments')
  })

  test('keeps someone hidden on its list until told otherwise in so many words', async () => {
    const list = `${(await newClub()).path}/players`
    const mia = { name: 'Keller, Mia' }
    const stored = async () => (await owner.get(list)).players[0]
    for (const hidden of [true, false]) await owner.post(list, { players: [{ ...mia, hidden }] })
    const address = `${list}/${(await stored()).id}`
    await owner.request('PUT', address, { ...mia, fideRating: 1500 })
    expect(await stored()).toMatchObject({ fideRating: 1500, hidden: true })
    await owner.request('PUT', address, { ...mia, hidden: false })
    expect(await stored()).not.toHaveProperty('hidden')
  })

  test('merges players into its list without doubling them, up to its limit', async () => {
    const list = `${(await newClub()).path}/players`
    await owner.post(list, { players: [{ name: 'Visser, Anna', fideRating: 1800, birthDate: '2001-05-06' }] })
    const players = [{ name: 'Anna Visser', fideRating: 1850 }, { name: 'Məmmədov, İlqar' }]
    expect(await owner.post(list, { players })).toEqual({ added: 1, updated: 1 })
    expect(await owner.post(list, { players })).toEqual({ added: 0, updated: 0 })
    const crowd = Array.from({ length: 2_999 }, (_, index) => ({ name: `Player ${index}` }))
    expect(await outcome(owner.request('POST', list, { players: crowd }))).toBe('club-list-full')
    expect(await owner.post(list, { players: crowd.slice(1) })).toEqual({ added: 2_998, updated: 0 })
    expect((await owner.get(list)).players).toContainEqual(
      expect.objectContaining({ name: 'Anna Visser', fideRating: 1850, birthDate: '2001-05-06' }),
    )
  })

  test('takes the word of a list’s preview on who is who', async () => {
    const list = `${(await newClub()).path}/players`
    await owner.post(list, { players: [{ name: 'Viser, Anna', club: 'North' }] })
    const [{ id }] = (await owner.get(list)).players
    const players = [
      { name: 'Viser, Anna', id: null },
      { name: 'Visser, Anna', id },
    ]
    expect(await outcome(owner.request('POST', list, { players: [...players, { name: 'Gone', id: 'x' }] }))).toBe(
      'stale',
    )
    expect(await owner.post(list, { players })).toEqual({ added: 1, updated: 1 })
    expect((await owner.get(list)).players).toContainEqual(
      expect.objectContaining({ id, name: 'Visser, Anna', club: 'North' }),
    )
  })

  test('shows the public its listed tournaments and nothing else, with its name as text', async () => {
    const club = await newClub('<script>Club')
    for (const [name, visibility] of Object.entries({ Open: 'listed', Hidden: 'link', Binned: 'listed' })) {
      const id = await owner.create({ name: `${name} Cup`, club: club.id })
      await owner.send(id, { type: 'set-publishing', visibility })
      if (name === 'Binned') await owner.request('DELETE', `/tournaments/${id}`)
    }
    const page = await (await visit(`/c/${club.slug}`)).text()
    expect(page).toContain('Open Cup')
    expect(page).toContain('<h1>&lt;script>Club')
    expect(page).not.toMatch(/Hidden Cup|Binned Cup|Olga/)
    expect((await visit('/c/no-such-club')).status).toBe(404)
  })
})

describe('the archive and the bin', () => {
  test('archiving cancels a pairing under way, and stops phones until the tournament reopens', async () => {
    const id = await owner.create()
    const path = `/tournaments/${id}`
    const players = Array.from({ length: 300 }, (_, index) => ({ name: `Player ${index}` }))
    await owner.send(id, { type: 'add-players', players })
    const { code } = await owner.post(`${path}/phone-passes`, { role: 'steward', holder: 'Steward' })
    const lost = vi.spyOn(env.PAIRING_QUEUE, 'send').mockResolvedValueOnce(undefined)
    const { job } = await (await owner.command(id, { type: 'pair-round', round: 1 })).json()
    await owner.request('PUT', `${path}/status`, { status: 'archived' })
    await env.PAIRING_QUEUE.send(lost.mock.calls[0][0])
    lost.mockRestore()
    expect((await owner.endOf(id, job.id)).error).toEqual({ code: 'job-cancelled' })
    expect(await owner.read(id)).toMatchObject({ status: 'archived', rounds: [], job: null })
    expect(await outcome(visit(`/enter/${code}/boards`))).toBe('pass-ended')
    await owner.request('PUT', `${path}/status`, { status: 'active' })
    expect(await outcome(visit(`/enter/${code}/boards`))).toBe(200)
  })

  test('the bin hides a tournament from spectators and staff, and only an owner brings it back whole', async () => {
    const { id, path } = await newEvent()
    await owner.send(id, { type: 'set-publishing', visibility: 'link' })
    await admit(owner, path, guest, 'editor')
    const { slug, rounds } = await owner.read(id)
    const spectator = listen(await visit(`/t/${slug}/live`, { headers: { Upgrade: 'websocket' } }))
    await spectator.next()
    await owner.request('DELETE', path)
    expect(await spectator.next()).toEqual({ revision: null })
    expect((await visit(`/t/${slug}`)).status).toBe(404)
    const statusFor = async (someone) =>
      (await someone.get('/tournaments')).tournaments.find((t) => t.id === id)?.status
    expect([await statusFor(owner), await statusFor(guest)]).toEqual(['binned', undefined])
    const reopen = (someone) => outcome(someone.request('PUT', `${path}/status`, { status: 'active' }))
    expect([await reopen(guest), await reopen(owner)]).toEqual(['not-found', 204])
    expect(await guest.read(id)).toMatchObject({ slug, rounds, publishing: { visibility: 'link' } })
  })
})

describe('an account', () => {
  test('exports what it owns, and goes without leaving a club or tournament ownerless', async () => {
    const leaver = await signUp('Lea Leaver')
    const leaverId = await idOf(leaver)
    const club = await newClub('Knights', leaver)
    const [own, shared] = [await leaver.createSample('Own'), await leaver.create()]
    const clubs = await leaver.create({ club: club.id })
    await admit(leaver, `/tournaments/${shared}`, guest, 'owner')
    await admit(owner, (await newEvent()).path, leaver, 'arbiter')

    await leaver.request('DELETE', `/tournaments/${own}`)
    const { account, tournaments } = await leaver.get('/account/export')
    expect(account).toMatchObject({ name: 'Lea Leaver', email: leaver.email })
    expect(tournaments.map(({ backup }) => backup !== null).sort()).toEqual([false, true, true, true])
    const { backup } = tournaments.find(({ summary }) => summary.id === own)
    expect(Object.keys(backup.tournament).filter((key) => key in placeSchema.shape)).toEqual([])
    expect((await third.read(await third.import(JSON.stringify(backup)))).players).toHaveLength(15)

    const leave = (password) => outcome(leaver.request('POST', '/account/delete', { password }))
    expect([await leave('mistyped'), await leave(PASSWORD)]).toEqual(['wrong-password', 'sole-owner-of-club'])
    await admit(leaver, club.path, guest, 'owner')
    expect(await leave(PASSWORD)).toBe(204)
    expect([(await guest.read(shared)).role, (await guest.read(clubs)).role]).toEqual(['owner', 'owner'])
    const count = (from, id) => env.DB.prepare(`select count(*) n from ${from} = ?`).bind(id).first('n')
    expect([await count('tournaments where id', own), await count('users where id', leaverId)]).toEqual([0, 0])
    for (const table of ['sessions', 'accounts', 'members', 'listeners']) {
      expect(await count(`${table} where user_id`, leaverId), table).toBe(0)
    }
  })
})
