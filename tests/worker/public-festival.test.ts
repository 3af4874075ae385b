import { env } from 'cloudflare:workers'
import { afterEach, describe, expect, test, vi } from 'vitest'
import { publicFestivalSchema } from '../../schema/contracts/public'
import { TournamentObject } from '../../worker/tournament/tournament-object'
import { homeOf } from './databases'
import { addressesOfFestival, FESTIVALS, finish, gather, organiser, pass, text, underWay } from './public-support'
import { visit } from './support'

afterEach(() => {
  vi.useRealTimers()
  vi.restoreAllMocks()
})

/** A section that has not begun. */
async function entered(names: string[], visibility = 'link') {
  const id = await organiser.create()
  await organiser.send(
    id,
    { type: 'add-players', players: names.map((name) => ({ name, club: 'Lindenschool' })) },
    { type: 'set-publishing', visibility },
  )
  return { id, slug: (await organiser.read(id)).slug }
}

const found = async (slug: string, query: string) =>
  publicFestivalSchema.parse(await (await visit(`${FESTIVALS}/${slug}?q=${query}`)).json()).found

const namesFound = async (slug: string, query: string) => (await found(slug, query)).hits.map(({ name }) => name)

describe("a festival's search", () => {
  test('finds names, boards, clubs and teams in every section, and says where they play', async () => {
    const [open, youth] = [await underWay(), await entered(['Havisser, Jo', 'Visser, Mia'])]
    const teams = await organiser.create({ system: 'team-swiss', roundCount: 1 })
    const rosterOf = (name) => [1, 2, 3, 4].map((board) => ({ name: `${name[0]} ${'wxyz'[board - 1]}` }))
    await organiser.send(
      teams,
      { type: 'add-teams', teams: ['Rooks', 'Knights'].map((name) => ({ name, players: rosterOf(name) })) },
      { type: 'update-settings', changes: { firstBoard: 41 } },
      { type: 'set-publishing', visibility: 'link', newRounds: 'pairings' },
      { type: 'pair-round', round: 1 },
    )
    const { slug } = await gather([open, youth, { id: teams, slug: '' }])

    expect((await found(slug, 'visser')).hits).toMatchObject([
      { name: 'Visser, Anna', section: { slug: open.slug, label: 'Section A' }, board: 1, colour: 'white' },
      { name: 'Visser, Mia', section: { label: 'Section B' }, round: null, board: null },
      { name: 'Havisser, Jo' },
    ])
    expect(await namesFound(slug, 'shahriyar')).toEqual(['Əliyev, Şəhriyar'])
    expect(await namesFound(slug, 'linden')).toEqual(['Havisser, Jo', 'Visser, Mia'])
    expect(await namesFound(slug, '1')).toEqual(['İsmayılova, Leyla', 'Visser, Anna'])
    expect(await namesFound(slug, '41')).toEqual(['Knights', 'Rooks'])
    expect(await namesFound(slug, '41.2')).toEqual(['K x', 'R x'])
    expect(await namesFound(slug, 'rooks')).toEqual(['Rooks', 'R w', 'R x', 'R y', 'R z'])
    expect(await namesFound(slug, '%26')).toEqual([])
    expect(await text(`/f/${slug}?q=anna+vis`)).toContain('Round 1, board 1, White against İsmayılova, Leyla')
    expect(await text(`/f/${slug}?q=rooks&lang=nl`)).toContain('Ronde 1, wedstrijd 41, tegen Knights')
    expect((await visit(`/f/${slug.toUpperCase()}/?q=a`, { redirect: 'manual' })).headers.get('Location')).toBe(
      `/f/${slug}?q=a`,
    )
  })

  test('asks each database once, then nobody, and keeps nothing, however many search from one network', async () => {
    const sections = [await underWay(), await entered(['Ana']), await entered(['Ben']), await entered(['Cai'])]
    const { slug } = await gather(sections)
    const databases = new Set([env.DB, ...(await Promise.all(sections.map(({ id }) => homeOf(id))))])
    await text(`/f/${slug}`)
    const asked = vi.spyOn(Object.getPrototypeOf(env.DB), 'prepare')
    const called = vi.spyOn(TournamentObject.prototype, 'published')
    pass(3)
    await text(`/f/${slug}?q=a`)
    expect(asked).toHaveBeenCalledTimes(databases.size)

    const cache = Object.getPrototypeOf(await caches.open('public'))
    const others = [vi.spyOn(cache, 'match'), vi.spyOn(cache, 'put'), vi.spyOn(env.WORK_LIMIT, 'limit')]
    const answers = await Promise.all(Array.from({ length: 20 }, (_, n) => visit(`/f/${slug}?q=name${n}`)))
    expect(answers.every(({ ok }) => ok)).toBe(true)
    expect(asked).toHaveBeenCalledTimes(databases.size)
    for (const spy of [called, ...others]) expect(spy).not.toHaveBeenCalled()

    // A section's own search is not kept either.
    for (let time = 0; time < 2; time++) {
      expect((await visit(`/t/${sections[1].slug}/players?q=ana`)).headers.get('Server-Timing')).toContain('render')
    }

    // A reader of the section fetches a later projection than the festival's pointer names, and that one will do.
    await organiser.send(sections[0].id, finish(1, '1-0'))
    pass(1)
    await text(`/t/${sections[0].slug}`)
    expect(await text(`/f/${slug}?q=anna`)).toContain('Won (1-0)')
    expect(called).toHaveBeenCalledTimes(1)
  })
})

test("a festival's page is never behind a section's own", async () => {
  const [open, youth] = [await underWay({ roundCount: 1 }), await entered(['Mia'], 'private')]
  const { slug } = await gather([open, youth])
  pass(3)
  await text(`/t/${open.slug}`)
  pass(1.5)
  expect(await namesFound(slug, 'mia')).toEqual([])

  await organiser.send(open.id, {
    ...finish(1, '0-1'),
    results: ['1-0', '1/2-1/2', '0-1'].map((result, at) => ({ board: at + 1, result })),
  })
  pass(0.6)
  await text(`/t/${open.slug}`)
  expect(await text(`/f/${slug}`)).toMatch(/<b>1\.<\/b> <bdi>Visser, Anna/)

  for (const [visibility, names] of Object.entries({ link: ['Mia'], private: [] })) {
    pass(0.1)
    await organiser.send(youth.id, { type: 'set-publishing', visibility })
    await expect.poll(() => namesFound(slug, 'mia')).toEqual(names)
  }
})

describe('a section leaves no trace within two seconds', () => {
  test.each([
    ['made private', ({ id }) => organiser.send(id, { type: 'set-publishing', visibility: 'private' })],
    ['binned', ({ id }) => organiser.request('DELETE', `/tournaments/${id}`)],
    ['taken out', ({ id }, festival) => organiser.request('DELETE', `/festivals/${festival.id}/sections/${id}`)],
  ])('when it is %s', async (_, withdraw) => {
    const [stays, goes] = [await entered(['Ana']), await entered(['Secret Sam'])]
    const festival = await gather([stays, goes])
    const addresses = [`/t/${stays.slug}`, ...addressesOfFestival(festival.slug, stays.slug)]
    const everything = async () => (await Promise.all(addresses.map((address) => text(address)))).join()
    const traces = new RegExp(`Secret|Section B|2 sections|2 players|${goes.slug}`, 'g')
    expect(new Set((await everything()).match(traces)).size).toBe(5)
    const tags = await Promise.all(addresses.map(async (address) => (await visit(address)).headers.get('ETag')))

    await withdraw(goes, festival)
    pass(2)
    expect((await everything()).match(traces)).toBeNull()
    for (const [index, address] of addresses.entries()) {
      expect((await visit(address, { headers: { 'If-None-Match': tags[index] ?? '' } })).status, address).not.toBe(304)
    }

    await withdraw(stays, festival)
    pass(2)
    expect((await text(`/f/${festival.slug}`)).replace(festival.slug, 'nothing')).toBe(await text('/f/nothing'))
  })
})

test('a listed section leads to none that is only for those with the link, nor to a festival that has one', async () => {
  const [a, b, c] = [await entered(['Ana'], 'listed'), await entered(['Ben'], 'listed'), await entered(['Cai'])]
  await text(`/t/${a.slug}`)
  const { slug } = await gather([a, b, c])
  const linksOn = async (section) => {
    const page = await text(`/t/${section.slug}`)
    return [slug, a.slug, b.slug, c.slug].map((each) => page.includes(each))
  }
  await vi.waitFor(async () => expect(await linksOn(a)).toEqual([false, true, true, false]))
  expect(await linksOn(c)).toEqual([true, true, true, true])
  expect(await text(`/f/${slug}`)).toContain('noindex')

  await organiser.send(c.id, { type: 'set-publishing', visibility: 'private' })
  pass(2)
  expect(await linksOn(a)).toEqual([true, true, true, false])
  expect(await text(`/f/${slug}`)).not.toContain('noindex')
})

test('a phone is told where a moved player went, by way of closed sections, but only of a public one', async () => {
  const [a, b, c] = [await entered(['Ana', 'Ben']), await entered(['Eva'], 'private'), await entered(['Cai', 'Dev'])]
  const festival = await gather([a, b, c])
  const move = (player, from, to) =>
    organiser.post(`/festivals/${festival.id}/moves`, { player, from: from.id, to: to.id })
  async function whereIs(player: string) {
    pass(3)
    return (await visit(`/f/${festival.slug}/moved/t/${a.slug}/${player}`)).json()
  }
  const { moved } = await move('p2', a, b)
  expect(await whereIs('p2')).toBeNull()
  await move(moved[0].arrivedAs, b, c)
  await organiser.request('DELETE', `/tournaments/${a.id}`)
  expect([await whereIs('p2'), await whereIs('p1')]).toEqual([{ home: `/t/${c.slug}`, id: 'p3' }, null])
})
