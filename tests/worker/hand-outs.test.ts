import { applyD1Migrations } from 'cloudflare:test'
import { env } from 'cloudflare:workers'
import { describe, expect, test } from 'vitest'
import { newAddress, PASSWORD } from '../organiser'
import { admit, invite } from '../staff'
import { auth, openMailbox } from './account-support'
import { idOf, outcome, socketOf } from './club-support'
import { HAND_OUTS, STILL_WORKING } from './rights'
import { signUp, visit } from './support'

const mailbox = openMailbox()
const [owner, outsider] = [await signUp('Olga Owner'), await signUp()]
const NEW_PASSWORD = 'another long password'

const newClub = async () => (await owner.post('/clubs', { name: 'Rook Club' })).id
const newCode = (maker, id, holder = 'Helper') =>
  maker.post(`/tournaments/${id}/phone-passes`, { role: 'steward', holder })
const codeWorks = async ({ code }) => (await outcome(visit(`/enter/${code}/boards`))) === 200
const invitationWorks = async (path) => (await outcome(outsider.request('GET', path))) === 200
const roleIn = async (someone, id) => (await (await someone.request('GET', `/tournaments/${id}`)).json()).role

const CHANGES = {
  'nothing changes': () => {},
  'they are made an editor': ({ member }) => owner.request('PUT', member, { role: 'editor' }),
  'they are made an arbiter': ({ member }) => owner.request('PUT', member, { role: 'arbiter' }),
  'they are removed': ({ member }) => owner.request('DELETE', member),
  'they leave': ({ member, maker }) => maker.request('DELETE', member),
  'they change their password': ({ maker }) =>
    auth('change-password', { currentPassword: PASSWORD, newPassword: NEW_PASSWORD }, { Cookie: maker.cookie }),
  'they reset their password': async ({ maker }) =>
    auth('reset-password', { token: await mailbox.resetToken(maker), newPassword: NEW_PASSWORD }),
  'they delete their account': ({ maker }) => maker.request('POST', '/account/delete', { password: PASSWORD }),
}

describe.each(['clubs', 'festivals', 'tournaments'])('an owner of one of the %s', (kind) => {
  test.each(Object.entries(STILL_WORKING))('has handed out and been sent things, and %s', async (change, working) => {
    const maker = await mailbox.confirmed()
    const makerId = await idOf(maker)
    const club = kind === 'clubs' ? await newClub() : undefined
    const id = await owner.create({ club })
    const festival = kind === 'festivals' ? await owner.post('/festivals', { name: 'Open', sections: [id] }) : undefined
    const scopeId = club ?? festival?.id ?? id
    const scope = `/${kind}/${scopeId}`
    await admit(owner, scope, maker, 'owner')

    const code = await newCode(maker, id)
    const invitations = [await invite(maker, scope, 'editor'), await invite(maker, `/tournaments/${id}`, 'editor')]
    const passwordToken = await mailbox.resetToken(maker)
    const email = `${crypto.randomUUID()}@example.org`
    await maker.request('PUT', '/account/address', { email, password: PASSWORD }, { 'CF-Connecting-IP': newAddress() })
    const ofAnother = [await newCode(owner, id), await invite(owner, scope, 'arbiter')]
    const socket = await socketOf(maker, `/tournaments/${id}`)

    const answer = await CHANGES[change]({ maker, member: `${scope}/members/${makerId}` })
    expect(answer?.ok ?? true).toBe(true)
    await owner.send(id, { type: 'add-players', players: [{ name: 'Visser, Anna' }] })
    const hearsOfIt = (await socket.next()) !== undefined
    await env.DB.prepare("insert or replace into members select ?, id, 'owner' from users where id = ?")
      .bind(scopeId, makerId)
      .run()

    const [first, second] = await Promise.all(invitations.map(invitationWorks))
    expect(second).toBe(first)
    const works = {
      code: await codeWorks(code),
      invitation: first,
      socket: hearsOfIt,
      'address link':
        (await env.DB.prepare('select 1 from address_links where email = ?').bind(email).first()) !== null,
      'password link': (await auth('reset-password', { token: passwordToken, newPassword: PASSWORD })).ok,
    }
    expect(HAND_OUTS.filter((each) => works[each])).toEqual(working)
    expect([await codeWorks(ofAnother[0]), await invitationWorks(ofAnother[1])]).toEqual([true, true])
  })
})

describe('a phone code', () => {
  test('names its maker, and lasts while either of their roles may make it', async () => {
    const [club, maker] = [await newClub(), await signUp('Max Maker')]
    const id = await owner.create({ club })
    await admit(owner, `/tournaments/${id}`, maker, 'editor')
    await admit(owner, `/clubs/${club}`, maker, 'editor')
    const code = await newCode(maker, id)
    const listed = async () => (await owner.get(`/tournaments/${id}/phone-passes`)).map((pass) => pass.maker)
    await owner.request('DELETE', `/tournaments/${id}/members/${await idOf(maker)}`)
    expect([await codeWorks(code), await listed()]).toEqual([true, ['Max Maker']])
    await owner.request('PUT', `/clubs/${club}/members/${await idOf(maker)}`, { role: 'arbiter' })
    expect([await codeWorks(code), await listed()]).toEqual([false, []])
  })

  test('with no known maker runs to its expiry', async () => {
    const maker = await signUp()
    const id = await owner.create({ club: await newClub() })
    await admit(owner, `/tournaments/${id}`, maker, 'editor')
    const code = await newCode(maker, id)
    await env.DB.prepare('update phone_passes set made_by = null where id = ?').bind(code.id).run()
    await maker.request('POST', '/account/delete', { password: PASSWORD })
    await owner.request('PUT', `/tournaments/${id}/club`, { club: null })
    expect(await codeWorks(code)).toBe(true)
    expect(await owner.get(`/tournaments/${id}/phone-passes`)).toMatchObject([{ maker: null }])
  })

  test('that is made while its maker is removed does not outlast the removal', async () => {
    const maker = await signUp()
    const [id, makerId] = [await owner.create(), await idOf(maker)]
    await admit(owner, `/tournaments/${id}`, maker, 'editor')
    const making = Array.from({ length: 8 }, () =>
      outcome(maker.request('POST', `/tournaments/${id}/phone-passes`, { role: 'steward', holder: 'Helper' })),
    )
    await making[0]
    await Promise.all([...making, owner.request('DELETE', `/tournaments/${id}/members/${makerId}`)])
    expect(await owner.get(`/tournaments/${id}/phone-passes`)).toEqual([])
  })
})

test.each(['no', 'another'])(
  "a move to %s club ends what the old club's staff handed out, also if it moves back",
  async (to) => {
    const [club, maker] = [await newClub(), await signUp()]
    const id = await owner.create({ club })
    await admit(owner, `/clubs/${club}`, maker, 'owner')
    const [theirs, own] = [await newCode(maker, id), await newCode(owner, id)]
    const invitation = await invite(maker, `/tournaments/${id}`, 'owner')
    await owner.request('PUT', `/tournaments/${id}/club`, { club: to === 'no' ? null : await newClub() })
    await owner.request('PUT', `/tournaments/${id}/club`, { club })
    expect([await codeWorks(theirs), await invitationWorks(invitation), await codeWorks(own)]).toEqual([
      false,
      false,
      true,
    ])
  },
)

describe('removal from a club', async () => {
  const member = await signUp()
  const memberId = await idOf(member)

  async function withRoles() {
    const club = await newClub()
    const [blitz, open] = [await owner.create({ club, name: 'Blitz' }), await owner.create({ club, name: 'Open' })]
    const elsewhere = await owner.create()
    for (const id of [blitz, open, elsewhere]) await admit(owner, `/tournaments/${id}`, member, 'editor')
    await admit(owner, `/clubs/${club}`, member, 'arbiter')
    const roles = () => Promise.all([blitz, open, elsewhere].map((id) => roleIn(member, id)))
    return { club, blitz, open, roles, path: `/clubs/${club}/members/${memberId}` }
  }

  test('ends the roles in its tournaments too, and no other', async () => {
    const { path, roles } = await withRoles()
    await owner.request('DELETE', path)
    expect(await roles()).toEqual([undefined, undefined, 'editor'])
  })

  test('lists those roles and the codes beforehand, and keeps the ones that it is told to', async () => {
    const { path, blitz, open, roles } = await withRoles()
    const codes = [await newCode(member, blitz, 'Kees'), await newCode(member, open, 'Leyla')]
    const startDate = expect.stringMatching(/^\d{4}-/)
    const tournaments = [
      { id: blitz, name: 'Blitz', startDate, otherRole: 'editor', codes: ['Kees'] },
      { id: open, name: 'Open', startDate, otherRole: 'editor', codes: ['Leyla'] },
    ]
    expect([await owner.get(`${path}/holdings`), await member.get(`${path}/holdings`)]).toEqual([
      { tournaments },
      { tournaments },
    ])
    expect((await owner.get(`/tournaments/${open}/members/${memberId}/holdings`)).tournaments).toEqual([
      { ...tournaments[1], otherRole: 'arbiter' },
    ])
    await owner.request('DELETE', `${path}?keep=${open}`)
    expect(await roles()).toEqual([undefined, 'editor', 'editor'])
    expect(await Promise.all(codes.map(codeWorks))).toEqual([false, true])
  })

  test('lets only an owner say which roles stay', async () => {
    const { path, open, roles } = await withRoles()
    expect(await outcome(member.request('DELETE', `${path}?keep=${open}`))).toBe('forbidden')
    await member.request('DELETE', path)
    expect(await roles()).toEqual([undefined, undefined, 'editor'])
  })

  test('withdraws the invitations in their name', async () => {
    const { club, blitz, path } = await withRoles()
    const addressed = (scope, email) => owner.post(`${scope}/invitations`, { role: 'owner', email })
    await addressed(`/clubs/${club}`, member.email.toUpperCase())
    await addressed(`/tournaments/${blitz}`, member.email)
    await addressed(`/clubs/${club}`, outsider.email)
    await owner.request('DELETE', path)
    const open = async (scope) => (await owner.get(`${scope}/members`)).invitations.map(({ email }) => email)
    expect([await open(`/clubs/${club}`), await open(`/tournaments/${blitz}`)]).toEqual([[outsider.email], []])
  })

  test('changes nothing when it is refused', async () => {
    const { club, path, roles } = await withRoles()
    await owner.request('PUT', path, { role: 'owner' })
    await owner.request('DELETE', `/clubs/${club}/members/${await idOf(owner)}`)
    expect(await outcome(member.request('DELETE', path))).toBe('last-owner')
    expect(
      await env.DB.prepare(
        'select count(*) n from members where user_id = ? and scope_id in (select id from tournaments where club_id = ?)',
      )
        .bind(memberId, club)
        .first('n'),
    ).toBe(2)
    expect(await roles()).toEqual(['owner', 'owner', 'editor'])
  })
})

test('the upgrade from 0.1.0 deletes the invitations whose sender is no longer an owner, and no others', async () => {
  const [club, former] = [await newClub(), await signUp()]
  const scopes = [`/clubs/${club}`, `/tournaments/${await owner.create({ club })}`]
  await admit(owner, scopes[0], former, 'owner')
  const invitations = await Promise.all(
    [owner, former].flatMap((sender) => scopes.map((scope) => invite(sender, scope, 'owner'))),
  )
  await env.DB.prepare("update members set role = 'editor' where user_id = ?")
    .bind(await idOf(former))
    .run()
  const { queries } = env.MIGRATIONS.find(({ name }) => name === '0001_access.sql')
  await applyD1Migrations(env.DB, [{ name: 'again', queries: queries.filter((query) => query.includes('DELETE')) }])
  expect(await Promise.all(invitations.map(invitationWorks))).toEqual([true, true, false, false])
})
