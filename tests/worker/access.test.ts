import { env } from 'cloudflare:workers'
import { describe, expect, test } from 'vitest'
import { z } from 'zod'
import { COMMANDS } from '../../core/commands'
import { PHONE_ROLES } from '../../core/facts/phone'
import { hasRole, ROLES } from '../../core/tournament/decision'
import worker from '../../worker'
import { publicRoutes } from '../../worker/public/routes'
import { newAddress, Organiser, PASSWORD } from '../organiser'
import { admit } from '../staff'
import { auth } from './account-support'
import { idOf, outcome } from './club-support'
import { exampleOf } from './examples'
import { ARBITER_COMMANDS, BODIES, COMMAND_EXAMPLES, PHONE_ROUTES, ROUTES } from './rights'
import { ORIGIN, signUp, visit } from './support'

const [arbiter, editor, owner, stranger] = [await signUp(), await signUp(), await signUp(), await signUp()]
const staff = { arbiter, editor, owner }
const { paths } = await (await visit('/api/v1/openapi.json')).json()

async function staffed(kind, id) {
  for (const role of ['arbiter', 'editor']) await admit(owner, `/${kind}/${id}`, staff[role], role)
  return id
}

const newClub = async () => staffed('clubs', (await owner.post('/clubs', { name: 'Rook Club' })).id)

async function pairedSample() {
  const id = await owner.createSample()
  await owner.send(id, { type: 'pair-round', round: 1 })
  return id
}

const club = await newClub()
const id = await staffed('tournaments', await pairedSample())
const [inClub, archived, binned] = [await pairedSample(), await pairedSample(), await pairedSample()]
await owner.request('PUT', `/tournaments/${inClub}/club`, { club })
await owner.request('PUT', `/tournaments/${archived}/status`, { status: 'archived' })
await owner.request('DELETE', `/tournaments/${binned}`)

const twoSections = ['A', 'B'].map((label) => ({ label, roundCount: 3 }))
const newFestival = async () => (await owner.post('/festivals', { name: 'Open', sections: twoSections, club })).id
const festival = await newFestival()

const formerOwner = await signUp()
for (const scope of [`/clubs/${club}`, `/tournaments/${id}`]) {
  await admit(owner, scope, formerOwner, 'owner')
  await owner.request('DELETE', `${scope}/members/${await idOf(formerOwner)}`)
}

const newPass = (role, scope = id) => owner.post(`/tournaments/${scope}/phone-passes`, { role, holder: 'Helper' })
const [revoked, expired, working] = [await newPass('deputy'), await newPass('deputy'), await newPass('deputy')]
await owner.request('DELETE', `/tournaments/${id}/phone-passes/${revoked.id}`)
await env.DB.prepare("update phone_passes set expires_at = '2020-01-01' where id = ?").bind(expired.id).run()

const withCode = ({ code }) => new Organiser(visit, '', `__Secure-better-auth.session_token=${code}`)
const withoutAccount = [new Organiser(visit, '', ''), withCode(revoked), withCode(working)]

const before = await owner.read(id)

async function call(someone, route, scope, body = BODIES[route]) {
  const sections = async () =>
    route.includes(' /festivals/') ? (await owner.get(`/festivals/${scope}`)).sections.map((each) => each.id) : []
  const given = typeof body === 'function' ? body((await idOf(someone)) ?? '', await sections()) : body
  const [method, template] = route.split(' ')
  const { parameters = [], requestBody } = paths[template][method.toLowerCase()]
  const example = (name) => exampleOf(parameters.find((each) => each.name === name).schema)
  const path = template.replace(/\{(\w+)\}/g, (_, name) => (name === 'id' ? scope : example(name)))
  const required = parameters.filter((each) => each.in === 'query' && each.required)
  const query = new URLSearchParams(required.map(({ name }) => [name, example(name)]))
  const schema = requestBody?.content['application/json']?.schema
  const headers = template.endsWith('/socket') ? { Upgrade: 'websocket' } : {}
  return outcome(someone.request(method, `${path}?${query}`, given ?? (schema && exampleOf(schema)), headers))
}

async function expectOutsidersRefused(route, scope, body?) {
  const outsiders = [...withoutAccount, stranger, formerOwner]
  const outcomes = await Promise.all(outsiders.map((each) => call(each, route, scope, body)))
  expect(outcomes).toEqual(['signed-out', 'signed-out', 'signed-out', 'not-found', 'not-found'])
}

/** Getting past the guard is enough: the rules may still refuse, and an invented job or member is not found. */
function expectLetIn(answer, route) {
  const namesAnItem = /\{(?!id\})/.test(route)
  const refusals = ['signed-out', 'forbidden', 'invalid-request', 'server-error', ...(namesAnItem ? [] : ['not-found'])]
  expect(refusals).not.toContain(answer)
}

const guarded = ROLES.flatMap((least) => ROUTES[least].map((route) => [route, least]))
const ofTournaments = guarded.filter(([route]) => route.includes(' /tournaments/'))

test('the table of rights has every route that needs an account', () => {
  const described = Object.entries(paths).flatMap(([path, methods]) =>
    Object.entries(methods).flatMap(([method, { security }]) => (security ? [] : `${method.toUpperCase()} ${path}`)),
  )
  expect(Object.values(ROUTES).flat().sort()).toEqual(described.sort())
})

test.each(ROUTES.account)('%s needs an account', async (route) => {
  for (const someone of withoutAccount) expect(await call(someone, route)).toBe('signed-out')
})

describe.each(guarded)('%s', (route, least) => {
  const kind = route.split('/')[1]
  const unchanging = { clubs: [club], festivals: [festival], tournaments: [id, inClub] }[kind]
  const fresh = { clubs: newClub, festivals: newFestival, tournaments: () => owner.create({ club }) }[kind]

  test(`is refused to all below an ${least}, and changes nothing`, async () => {
    for (const scope of unchanging) {
      await expectOutsidersRefused(route, scope)
      for (const role of ROLES.filter((each) => !hasRole(each, least))) {
        expect(await call(staff[role], route, scope), role).toBe('forbidden')
      }
    }
    expect(await owner.read(id)).toEqual(before)
  })

  test(`is open to an ${least} and above`, async () => {
    const scope = route.startsWith('GET') ? unchanging[0] : await fresh()
    for (const role of ROLES.filter((each) => hasRole(each, least))) {
      expectLetIn(await call(staff[role], route, scope), route)
    }
  })
})

describe('every command', async () => {
  const changing = await owner.create({ club })
  const route = 'POST /tournaments/{id}/commands'
  const smallest = COMMANDS.map(({ schema }) =>
    exampleOf(z.toJSONSchema(schema, { io: 'input', unrepresentable: 'any' })),
  )
  const commands = smallest.map((command) => ({ ...command, ...COMMAND_EXAMPLES[command.type] }))

  test.each(commands)('$type is for its role and above, and for nobody in the archive', async (command) => {
    await expectOutsidersRefused(route, id, command)
    expect(await call(owner, route, archived, command)).toBe('archived')
    for (const role of ROLES) {
      const answer = await call(staff[role], route, changing, command)
      if (role === 'arbiter' && !ARBITER_COMMANDS.includes(command.type)) expect(answer).toBe('forbidden')
      else expectLetIn(answer, route)
    }
  })
})

test('no route changes an archived tournament, but those that move it', async () => {
  const { revision } = await owner.read(archived)
  const moves = /^DELETE \S+\{id\}$|\/status$|\/club$/
  for (const [route] of ofTournaments.filter(([each]) => !moves.test(each))) await call(owner, route, archived)
  expect((await owner.read(archived)).revision).toBe(revision)
  expect(await call(owner, 'POST /tournaments/{id}/restore-points/{number}/restore', archived)).toBe('archived')
})

test('a tournament in the bin can only be brought back or deleted', async () => {
  for (const [route] of ofTournaments.filter(([each]) => !/^DELETE \S+\{id\}(\/bin)?$|\/status$/.test(each))) {
    expect(await call(owner, route, binned), route).toBe('not-found')
  }
})

test('the table has every route of a phone, and no other route without an account takes a write', () => {
  const all = new Set(publicRoutes.routes.map(({ method, path }) => `${method} ${path}`))
  const needLookingAt = [...all].filter((route) => route.includes(' /enter') || !/^(GET|ALL) /.test(route))
  expect(needLookingAt.filter((route) => !route.includes('/enter/-/')).sort()).toEqual(
    Object.values(PHONE_ROUTES).flat().sort(),
  )
})

/** A cookie goes along, to show that no role stands in for a code. */
function callByPhone(route, code, { cookie }, entry = {}) {
  const [method, template] = route.split(' ')
  const [{ white, black }] = before.rounds[0].boards
  const body = { id: crypto.randomUUID(), round: 1, board: 1, white, black, previous: null, result: '1-0', ...entry }
  const headers = { Cookie: cookie, 'CF-Connecting-IP': newAddress() }
  return visit(template.replace(':code', code), {
    method,
    headers,
    body: method === 'POST' ? JSON.stringify(body) : null,
  })
}

test.each(PHONE_ROUTES.anyone)('%s tells nothing of the tournament or the code', async (route) => {
  for (const { code } of [working, revoked, { code: 'nosuchcode' }]) {
    const response = await callByPhone(route, code, owner)
    expect(response.status).toBe(200)
    expect(await response.text()).not.toMatch(new RegExp(`Sample Open|Helper|${before.players[0].name}`))
  }
})

describe.each(PHONE_ROUTES.pass)('%s', (route) => {
  test('is refused to a revoked, expired or unknown code, whoever is signed in, and changes nothing', async () => {
    for (const someone of [withoutAccount[0], stranger, ...Object.values(staff)]) {
      const asked = [revoked.code, expired.code, 'nosuchcode'].map((code) => outcome(callByPhone(route, code, someone)))
      expect(await Promise.all(asked)).toEqual(['pass-ended', 'pass-ended', 'no-such-pass'])
    }
    expect(await owner.read(id)).toEqual(before)
  })

  test.each(PHONE_ROLES)('is open to a %s until the tournament is archived or in the bin', async (role) => {
    const scope = await pairedSample()
    const { code } = await newPass(role, scope)
    const [{ white, black }] = (await owner.read(scope)).rounds[0].boards
    const ask = () => outcome(callByPhone(route, code, withoutAccount[0], { white, black }))
    expect(await ask()).toBe(200)
    await owner.request('PUT', `/tournaments/${scope}/status`, { status: 'archived' })
    expect(await ask()).toBe('pass-ended')
    await owner.request('DELETE', `/tournaments/${scope}`)
    expect(await ask()).toBe('pass-ended')
  })
})

test("another account's list is empty", async () => {
  expect(await stranger.get('/tournaments')).toEqual({ tournaments: [] })
})

test("another site's page can neither write nor listen with the owner's cookie", async () => {
  const headers = { Origin: 'https://elsewhere.test' }
  expect((await owner.command(id, { type: 'unpair-round', round: 1 }, headers)).status).toBe(403)
  const socket = await owner.request('GET', `/tournaments/${id}/socket`, undefined, {
    ...headers,
    Upgrade: 'websocket',
  })
  expect(socket.status).toBe(403)
})

test('signing in gives a secure cookie, which signing out ends at once', async () => {
  const [cookie] = (await auth('sign-in/email', { email: owner.email, password: PASSWORD })).headers.getSetCookie()
  expect(cookie).toMatch(/HttpOnly; Secure; SameSite=Lax/)
  const session = new Organiser(visit, owner.email, cookie.split(';')[0])
  expect(await session.read(id)).toEqual(before)
  await visit('/api/auth/sign-out', { method: 'POST', headers: { Cookie: session.cookie } })
  expect((await session.request('GET', `/tournaments/${id}`)).status).toBe(401)
})

test('without a secret the API refuses to run', async () => {
  expect((await visit('/api/health')).status).toBe(200)
  const response = await worker.fetch(new Request(`${ORIGIN}/api/health`), { ...env, BETTER_AUTH_SECRET: undefined })
  expect([response.status, (await response.json()).code]).toEqual([503, 'not-configured'])
})
