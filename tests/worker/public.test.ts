import { env } from 'cloudflare:workers'
import { Hono } from 'hono'
import { afterEach, describe, expect, test, vi } from 'vitest'
import { SETTINGS_DEFAULTS } from '../../core/model/defaults'
import { app } from '../../worker/app'
import { publicRoutes } from '../../worker/public/routes'
import { newAddress } from '../organiser'
import {
  API,
  addressesOf,
  club,
  everythingPublic,
  finish,
  gather,
  NAMES,
  organiser,
  pass,
  spectate,
  text,
  underWay,
} from './public-support'
import { ORIGIN, signUp, visit } from './support'

afterEach(() => vi.useRealTimers())

describe('withheld data', () => {
  test('is looked for on every public route that reads from the database', async () => {
    const addresses = addressesOf('some-event')
    const unvisited = []
    // Phones are in the table of rights, and the socket is listened to below.
    for (const { path } of publicRoutes.routes.filter(({ path }) => !/^\/enter|\/-\/|\/live$|^\/t$/.test(path))) {
      const route = new Hono().get(path, (c) => c.body(null))
      const answers = await Promise.all(addresses.map((address) => route.request(address)))
      if (!answers.some(({ ok }) => ok)) unvisited.push(path)
    }
    expect(unvisited).toEqual([])
  })

  test('is in no public response or socket message, and moves none', async () => {
    const { id, slug } = await underWay({ club: club.id }, 'listed')
    const festival = await gather([
      { id, slug },
      { id: await organiser.create({ name: 'Secret Group', club: club.id }), slug: '' },
    ])
    await organiser.post(`/clubs/${club.id}/players`, { players: [{ name: 'Secret Member' }] })
    await organiser.post(`/clubs/${club.id}/invitations`, { role: 'editor' })
    await organiser.create({ name: 'Secret Cup', club: club.id })
    await organiser.send(
      id,
      { type: 'edit-round', round: 1, edit: { kind: 'trade-seats', player: 'p1', other: 'p3' }, reason: 'Secret feud' },
      { type: 'finish-hand-edit', round: 1, reason: 'Secret verdict' },
      { type: 'edit-player', player: 'p1', changes: { birthDate: '1987-06-05', nationalId: 'SECRET77' } },
      finish(1, '1-0'),
      { type: 'pair-round', round: 2 },
      { type: 'publish-round', round: 2, level: 'pairings' },
    )
    const socket = await spectate(slug)
    const greeting = await socket.next()
    const before = await everythingPublic(slug)

    const restriction = {
      name: 'Secret wish',
      who: { kind: 'players', players: ['p1', 'p2'] },
      rounds: { kind: 'all' },
    }
    await organiser.send(
      id,
      finish(2, '0-1 U'),
      { type: 'edit-player', player: 'p2', changes: { birthDate: '1991-02-03', sex: 'm' } },
      { type: 'set-absence', player: 'p3', rounds: [5], kind: 'half' },
      { type: 'save-restriction', restriction: { ...restriction, strength: 'weak-wish' } },
      { type: 'pair-round', round: 3 },
    )
    const { code } = await organiser.post(`/tournaments/${id}/phone-passes`, { role: 'steward', holder: 'Secret Sam' })
    expect(await everythingPublic(slug)).toBe(before)
    expect(before).toContain('Changed by the organiser')
    expect(before).toContain('<h1>Rook Club')
    expect(before).toContain('<h1>Spring Festival')
    for (const secret of [
      /secret/i,
      /1987-06|1991-02/,
      /birthDate|pairedWith/,
      '0-1 U',
      organiser.email,
      id,
      club.id,
      festival.id,
      'Section B',
      code,
    ]) {
      expect(before).not.toMatch(secret)
    }

    // The next message is this publication's, so none was sent for anything before it.
    await organiser.send(id, { type: 'publish-round', round: 2 })
    pass(3)
    const { revision } = await (await visit(`${API}/${slug}`)).json()
    expect([greeting, await socket.next()]).toEqual([{ revision: expect.any(String) }, { revision }])
    expect(await everythingPublic(slug)).toContain('0-1 U')
  })

  test("stays off a team event's pages too", async () => {
    const id = await organiser.create({ system: 'team-swiss', roundCount: 3 })
    const teams = ['Rooks', 'Knights', 'Bishops', 'Pawns'].map((name) => ({
      name,
      players: [1, 2, 3, 4].map((board) => ({
        name: `${name} ${board}`,
        birthDate: '1987-06-05',
        nationalId: 'SECRET',
      })),
    }))
    await organiser.send(
      id,
      { type: 'add-teams', teams },
      { type: 'set-publishing', visibility: 'link' },
      { type: 'pair-round', round: 1 },
      { type: 'publish-round', round: 1, level: 'pairings' },
    )
    const { slug, teams: entered, rounds } = await organiser.read(id)
    const ids = entered.map((team) => team.id)
    await gather([{ id, slug }])
    const before = await everythingPublic(slug, ids)
    const results = rounds[0].boards.map(({ number }) => ({ board: number, result: number % 2 ? '1-0' : '0-1' }))
    await organiser.send(id, { type: 'set-results', round: 1, results }, { type: 'pair-round', round: 2 })
    expect(await everythingPublic(slug, ids)).toBe(before)
    expect(before).toContain(`/t/${slug}/players/${ids[0]} 200`)
    expect(before).not.toMatch(/secret|1987-06/i)
  })

  test.each([
    ['swiss', { tieBreaks: ['RTNG', 'BH'] }],
    ['keizer', {}],
    ['team-swiss', { team: { ...SETTINGS_DEFAULTS.team, boards: 3, boardColours: 'WBW' } }],
  ])(
    'includes surnames, schools and all about a hidden player, once the organiser says so: %s',
    async (system, changes) => {
      const id = await organiser.create({ system, roundCount: 3 })
      const players = NAMES.map((name, at) => ({
        name,
        club: 'Lindenschool',
        fideId: `9876540${at}`,
        fideRating: 1500,
        ...(at === 1 && { title: 'WCM', federation: 'ISL', fideRating: 1733 }),
      }))
      const teams = [0, 3].map((from) => ({ name: `Team ${from}`, players: players.slice(from, from + 3) }))
      await organiser.send(
        id,
        { type: 'update-settings', changes },
        system === 'team-swiss' ? { type: 'add-teams', teams } : { type: 'add-players', players },
        { type: 'set-publishing', visibility: 'listed', newRounds: 'standings' },
        { type: 'pair-round', round: 1 },
        finish(1, '1-0'),
      )
      const { slug, ...entered } = await organiser.read(id)
      const hidden = entered.players[1].id
      await gather([{ id, slug }])
      expect(await text(`/t/${slug}/players`)).toContain('Visser, Anna')
      await organiser.send(
        id,
        { type: 'set-publishing', names: 'initial', hideClubs: true },
        { type: 'edit-player', player: hidden, changes: { hidden: true } },
      )
      const all = await everythingPublic(
        slug,
        entered.teams.map((team) => team.id),
      )
      expect(all).toContain('Anna V.')
      expect(all).toContain('Anonymous')
      expect(
        all.match(/Visser|Xəlilov|Əliyev|İsmayılova|Bakker|Zeman|Lindenschool|987654|ratings\.fide/i)?.[0],
      ).toBeUndefined()
      expect(all.match(/\b(Rauf|WCM|ISL|1733)\b/)?.[0]).toBeUndefined()
      const found = async (query) =>
        (await text(`/t/${slug}/players?lang=nl&q=${query}`)).match(/(?<=data-player=")\w+/g)
      const searches = await Promise.all(['visser', 'anna+vi', 'rauf', 'linden', 'anoniem'].map(found))
      expect(searches).toEqual([null, null, null, null, [hidden]])
    },
  )

  test('a tournament that goes private is gone in two seconds, and reads like one that never was', async () => {
    const { id, slug } = await underWay({ name: 'Vanishing Open' }, 'listed')
    const socket = await spectate(slug)
    await socket.next()
    expect(await everythingPublic(slug)).toContain('Vanishing Open')
    await organiser.send(id, { type: 'set-publishing', visibility: 'private' })
    expect([await socket.next(), await socket.next()]).toEqual([{ revision: null }, undefined])
    pass(2)
    expect((await text(`/t/${slug}`)).replace(slug, 'nothing')).toBe(await text('/t/nothing'))
    expect(await everythingPublic(slug)).not.toMatch(/Vanishing Open|Visser/)
    expect((await visit(`/t/${slug}/live`, { headers: { Upgrade: 'websocket' } })).status).toBe(404)
  })

  test('a result or a round that is taken back does not come back from a cache', async () => {
    const { id, slug } = await underWay()
    // With the clock stopped, the pointer goes on naming this revision while the tournament moves on.
    pass(0)
    await visit(`/t/${slug}/live`)
    await organiser.send(id, { type: 'set-result', round: 1, board: 1, result: '1-0 FF' })
    expect(await text(`/t/${slug}/rounds/1`)).toContain('1-0 FF')
    expect((await visit(`/t/${slug}/rounds/1`)).headers.get('Server-Timing')).toBeNull()
    await organiser.send(id, { type: 'set-result', round: 1, board: 1, result: null })
    pass(2)
    expect(await text(`/t/${slug}/rounds/1`)).not.toContain('1-0 FF')
    await organiser.send(id, { type: 'publish-round', round: 1, level: 'draft' })
    pass(2)
    expect((await visit(`/t/${slug}/rounds/1`)).status).toBe(404)
  })
})

describe('reading', () => {
  test('an address that asks for a row leads to the page that everyone shares, in its language', async () => {
    const { slug } = await underWay()
    const sentOn = await visit(`/t/${slug}/rounds/1?at=p1&lang=nl`, { redirect: 'manual' })
    expect([sentOn.status, sentOn.headers.get('Location')]).toEqual([302, `/t/${slug}/rounds/1?lang=nl#round-1-1`])
    expect(sentOn.headers.get('Cache-Control')).toBe('no-cache')
    expect(await text(`/t/${slug}/rounds/1`)).toContain('id="round-1-1"')
  })

  test('a crowd causes one look-up and one render, and a phone that has the page gets no body', async () => {
    const { id, slug } = await underWay()
    pass(0)
    const crowd = await Promise.all(Array.from({ length: 40 }, (_, index) => visit(`/t/${slug}?utm=${index}`)))
    expect(crowd.flatMap(({ headers }) => headers.get('Server-Timing')?.split(', ') ?? []).sort()).toEqual([
      'lookup',
      'render',
    ])
    expect(crowd[0].headers.get('Cache-Control')).toBe('no-cache')

    const again = () => visit(`/t/${slug}`, { headers: { 'If-None-Match': crowd[0].headers.get('ETag') } })
    pass(2)
    expect((await again()).status).toBe(304)
    await organiser.send(id, finish(1, '1/2-1/2'))
    pass(2)
    expect(await (await again()).text()).toContain('½-½')
  })

  test.each([
    [{ 'Accept-Language': 'nl-BE,en;q=0.8' }, '', 'Ronde 1, bord 1, Wit tegen İsmayılova, Leyla'],
    [{ 'Accept-Language': 'de,az-Latn-AZ;q=0.9,en;q=0.8' }, '', 'Tur 1, lövhə 1, Ağlarla'],
    [{ 'Accept-Language': 'az', Cookie: 'lang=nl' }, '', 'Ronde 1'],
    [{ Cookie: 'lang=nl' }, '?lang=en', 'Round 1, board 1, White against İsmayılova, Leyla'],
    [{ 'Accept-Language': 'fr', Cookie: 'lang=xx' }, '?lang=yy', 'Round 1'],
  ])('the language follows %j %s', async (headers, query, sentence) => {
    const { slug } = await underWay()
    expect(await text(`/t/${slug}/players/p1${query}`, { headers })).toContain(`og:description" content="${sentence}`)
  })

  test('names are sorted in the Azerbaijani alphabet and found without its letters', async () => {
    const { slug } = await underWay()
    const names = await (await visit(`/t/${slug}/names?lang=az`)).json()
    expect(names.map(([, name]) => name[0]).join('')).toBe('BƏXİVZ')
    const found = await text(`/t/${slug}/players?q=shahriyar+aliyev`)
    expect(NAMES.filter((name) => found.includes(name))).toEqual(['Əliyev, Şəhriyar'])
  })

  test('the list has only listed tournaments, and searches them as text', async () => {
    const { slug } = await underWay({ name: 'Şəki Zürich 100%' }, 'listed')
    await underWay({ name: 'Şəki by link' })
    const found = async (query) => (await (await visit(`${API}?q=${encodeURIComponent(query)}`)).json()).tournaments
    expect(await found('ZURICH seki')).toMatchObject([{ slug, playerCount: 6, round: 1, finished: false }])
    expect(await found('shaki')).toHaveLength(1)
    expect(await found("s_ki' or 1=1 --")).toEqual([])
  })

  test('any site may read the API and frame the tables, but not the pages', async () => {
    const { id, slug } = await underWay()
    await organiser.send(id, finish(1, '1-0'))
    const response = await visit(`${API}/${slug}/standings`, { headers: { Origin: 'https://club.example' } })
    expect(response.headers.get('Access-Control-Allow-Origin')).toBe('*')
    expect((await response.json()).tables[0].rows[0]).toMatchObject({ rank: 1, points: 1 })
    expect((await visit(`${API}/${slug}`, { method: 'POST' })).status).toBe(404)
    const policy = async (path) => (await visit(`/t/${slug}${path}`)).headers.get('Content-Security-Policy')
    expect(await policy('')).toContain('frame-ancestors')
    expect(await policy('/embed/standings')).not.toContain('frame-ancestors')
  })

  test("a round robin shows its whole schedule and each player's own; a Keizer event its ladder", async () => {
    const robin = await underWay({ system: 'round-robin' })
    await organiser.send(robin.id, { type: 'publish-round', round: 5 })
    expect((await text(`/t/${robin.slug}/schedule`)).match(/<h2>Round \d/g)).toHaveLength(5)
    expect((await text(`/t/${robin.slug}/players/p1`)).match(/\/rounds\/\d/g)).toHaveLength(5)
    expect(await everythingPublic(robin.slug)).toContain('Paired by the Berger tables')

    const keizer = await underWay({ system: 'keizer' })
    await organiser.send(keizer.id, finish(1, '1-0'))
    expect(await text(`/t/${keizer.slug}/standings`)).toContain('keizer-total')
    expect(await everythingPublic(keizer.slug)).toContain('Paired by the Keizer system')
  })
})

test('a team event shows matches with their running score and the bye, on the pages and on a phone', async () => {
  const id = await organiser.create({ system: 'team-swiss', roundCount: 3 })
  const teams = ['Rooks', 'Knights', 'Bishops'].map((name, index) => ({
    name,
    players: [1, 2, 3, 4].map((board) => ({ name: `${name} ${board}`, fideRating: 2000 - 100 * index - board })),
  }))
  await organiser.send(
    id,
    { type: 'add-teams', teams },
    { type: 'update-settings', changes: { initialColour: 'white' } },
    { type: 'pair-round', round: 1 },
    { type: 'publish-round', round: 1 },
    { type: 'set-result', round: 1, board: 2, result: '0-1' },
  )
  const { slug, teams: entered } = await organiser.read(id)
  const card = (team: number) => text(`/t/${slug}/players/${entered[team].roster[1]}/now`)
  expect(await card(0)).toMatch(/Round 1, board 1\.2, Black against Knights 2.*Rooks – Knights · 1-0/)
  expect(await card(2)).toMatch(/Round 1: Bye, no opponent.*Bishops/)
  expect(await text(`/t/${slug}/players/${entered[0].id}`)).toContain('Rooks 4')
  expect(await everythingPublic(slug)).toContain('so far')

  const { code } = await organiser.post(`/tournaments/${id}/phone-passes`, { role: 'steward', holder: 'Sam' })
  const { boards } = await (await visit(`/enter/${code}/boards`)).json()
  expect(boards[1]).toMatchObject({ label: '1.2', match: 'Rooks – Knights', score: '1-0', result: '0-1' })

  await organiser.send(id, { type: 'publish-round', round: 1, level: 'pairings' })
  expect(await everythingPublic(slug)).not.toMatch(/[>" ](1-0|0-1)[<" ]|\((1-0|0-1)\)/)
})

test("QR codes take the hall network's address when the server has one", async () => {
  const request = new Request(`${ORIGIN}/api/v1/hall`, { headers: { Cookie: organiser.cookie } })
  const ask = async (HALL_ORIGIN: string) => (await app.fetch(request, { ...env, HALL_ORIGIN })).json()
  expect(await ask('http://192.0.2.7:8787')).toEqual({ origin: 'http://192.0.2.7:8787' })
  expect(await ask('')).toEqual({ origin: ORIGIN })
})

describe('phone entry', () => {
  const fromAnywhere = () => ({ 'CF-Connecting-IP': newAddress() })

  async function withPhone(limits = {}) {
    const { id } = await underWay()
    const issued = await organiser.post(`/tournaments/${id}/phone-passes`, {
      role: 'steward',
      holder: 'Sam',
      ...limits,
    })
    const boards = () => visit(`/enter/${issued.code.toUpperCase()}/boards`, { headers: fromAnywhere() })
    const [{ white, black }] = (await (await boards()).json()).boards
    const entry = { id: 'first', round: 1, board: 1, white: white.id, black: black.id, previous: null, result: '1-0' }
    const send = (changes = {}) =>
      visit(`/enter/${issued.code}/results`, { method: 'POST', body: JSON.stringify({ ...entry, ...changes }) })
    const result = async () => (await organiser.read(id)).rounds[0].boards[0].result
    return { base: `/tournaments/${id}`, issued, boards, send, result }
  }

  test("an entry is logged under the helper's name, and a rejected one is not entered again by a repeat", async () => {
    const { base, boards, send, result } = await withPhone({ lastBoard: 2 })
    expect((await (await boards()).json()).boards).toHaveLength(2)
    await Promise.all([send(), send()])
    expect(await organiser.get(`${base}/phone-entries`)).toMatchObject([{ id: 'first', holder: 'Sam', result: '1-0' }])
    expect((await organiser.get(`${base}/log`)).rows[0]).toMatchObject({ actor: { name: 'Sam' }, entry: { to: '1-0' } })

    expect((await organiser.request('POST', `${base}/phone-entries/first/reject`, {})).status).toBe(204)
    expect((await (await send()).json()).boards[0]).toMatchObject({ result: null, rejected: true })
    await send({ id: 'second', result: '0-1' })
    await organiser.request('POST', `${base}/phone-entries/confirm`, { entries: ['second'] })
    expect([await organiser.get(`${base}/phone-entries`), await result()]).toEqual([[], '0-1'])
  })

  test("a phone's time that makes no sense is left out of the log, and costs no result", async () => {
    for (const doneAt of ['1970-01-01T00:00:00Z', '2999-01-01T00:00:00Z', 'noon', 7]) {
      const { base, send, result } = await withPhone()
      await send({ doneAt })
      const [row] = (await organiser.get(`${base}/log`)).rows
      expect([await result(), row.doneAt]).toEqual(['1-0', row.at])
    }
  })

  test('a revoked or expired code reads and writes nothing', async () => {
    const revoked = await withPhone()
    await organiser.request('DELETE', `${revoked.base}/phone-passes/${revoked.issued.id}`)
    expect([(await revoked.send()).status, (await revoked.boards()).status, await revoked.result()]).toEqual([
      403,
      403,
      null,
    ])

    const expired = await withPhone()
    pass(24 * 60 * 60)
    expect(await (await expired.send()).json()).toMatchObject({ code: 'pass-ended' })
    expect(await organiser.get(`${expired.base}/phone-passes`)).toEqual([])
  })

  test('another account cannot see, make or revoke codes, or check entries', async () => {
    const { base, issued, send, result } = await withPhone()
    await send()
    const stranger = await signUp()
    const own = `/tournaments/${await stranger.create()}`
    const attempts = await Promise.all([
      stranger.request('GET', `${base}/phone-passes`),
      stranger.request('POST', `${base}/phone-passes`, { role: 'deputy', holder: 'Me' }),
      stranger.request('DELETE', `${base}/phone-passes/${issued.id}`),
      stranger.request('DELETE', `${own}/phone-passes/${issued.id}`),
      stranger.request('GET', `${base}/phone-entries`),
      stranger.request('POST', `${base}/phone-entries/confirm`, { entries: ['first'] }),
      stranger.request('POST', `${base}/phone-entries/first/reject`, {}),
      stranger.request('POST', `${own}/phone-entries/first/reject`, {}),
    ])
    expect(attempts.map(({ status }) => status)).toEqual(Array(8).fill(404))
    expect(await result()).toBe('1-0')
  })

  test('a bad entry is refused with its cause', async () => {
    const { send } = await withPhone()
    expect((await (await send({ result: '1-1' })).json()).message).toMatch(/not valid: result/)
  })

  test('wrong codes are slowed down, without stopping the working phones on the same network', async () => {
    const { issued } = await withPhone()
    const headers = fromAnywhere()
    // The limit is 60 in a minute of the clock, and these may straddle two.
    const guesses = await Promise.all(Array.from({ length: 125 }, () => visit('/enter/wrongcode/boards', { headers })))
    expect(new Set(guesses.map(({ status }) => status))).toEqual(new Set([404, 429]))
    expect((await visit(`/enter/${issued.code}/boards`, { headers })).status).toBe(200)
  })
})
