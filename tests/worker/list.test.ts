import { env } from 'cloudflare:workers'
import { afterEach, beforeAll, describe, expect, test, vi } from 'vitest'
import { linesIn } from '../../core/public/list-lines'
import { database } from '../../worker/base/database'
import { readAgenda } from '../../worker/public/front-page'
import { readClubPage, readListPage } from '../../worker/public/list-queries'
import { API, club, finish, gather, organiser, pass, text, underWay } from './public-support'
import { visit } from './support'

afterEach(() => {
  vi.useRealTimers()
  vi.restoreAllMocks()
})

const db = database(env.DB)
const namesOf = ({ tournaments }) => tournaments.map(({ name }) => name)

async function found(query: string) {
  pass(3)
  return namesOf(await (await visit(`${API}?q=${encodeURIComponent(query)}`)).json())
}

/** Fills the index afresh, as the migration does for what 0.1.0 stored. */
async function backfill() {
  const { queries } = env.MIGRATIONS.find(({ name }) => name.endsWith('_listings.sql'))
  const statements = ['delete from listings', 'delete from listing_words', ...queries.filter((q) => /INSERT/.test(q))]
  await env.DB.batch(statements.map((statement) => env.DB.prepare(statement)))
}

describe('the index', () => {
  const indexOf = async (id: string) => ({
    listing: await env.DB.prepare('select club_id, place, search_text from listings where tournament_id = ?')
      .bind(id)
      .first(),
    words: (await env.DB.prepare('select word from listing_words where tournament_id = ?').bind(id).raw()).flat(),
  })

  /** The rows of the index that some work writes, by D1's own count. */
  async function rowsWritten(work: () => Promise<unknown>) {
    const d1 = Object.getPrototypeOf(env.DB)
    const { batch } = d1
    let rows = 0
    const spy = vi.spyOn(d1, 'batch').mockImplementation(async function (statements) {
      const results = await batch.call(this, statements)
      for (const [index, { statement }] of statements.entries()) {
        if (/"listings"|"listing_words"/.test(statement)) rows += results[index].meta.rows_written
      }
      return results
    })
    await work()
    spy.mockRestore()
    return rows
  }

  test('follows a tournament through a new name, a club, the bin and out of the list', async () => {
    const { id } = await underWay({ name: 'Winter Blitz' }, 'listed')
    await organiser.send(id, { type: 'update-settings', changes: { name: 'Spring Blitz' } })
    expect([await found('winter'), await found('blitz spr')]).toEqual([[], ['Spring Blitz']])
    expect((await indexOf(id)).words).toEqual(['blitz', 'spring'])

    await organiser.request('PUT', `/tournaments/${id}/club`, { club: club.id })
    expect(await text(`/c/${club.slug}`)).toContain('Spring Blitz')
    await organiser.request('DELETE', `/tournaments/${id}`)
    expect(await indexOf(id)).toEqual({ listing: null, words: [] })
    await organiser.request('PUT', `/tournaments/${id}/status`, { status: 'active' })
    expect(await found('spring')).toEqual(['Spring Blitz'])
    await organiser.send(id, { type: 'set-publishing', visibility: 'link' })
    expect(await indexOf(id)).toEqual({ listing: null, words: [] })
  })

  test('costs three rows and two a word, and none for a result or a round', async () => {
    const { id } = await underWay({ name: 'Delft Autumn Rapid' })
    expect(await rowsWritten(() => organiser.send(id, { type: 'set-publishing', visibility: 'listed' }))).toBe(9)
    const play = [finish(1, '1-0'), { type: 'pair-round', round: 2 }, { type: 'publish-round', round: 2 }]
    expect(await rowsWritten(() => organiser.send(id, ...play))).toBe(0)
  })

  test('is the same from the migration as from a commit', async () => {
    const dated = await underWay({ name: 'Məmmədov "Xatirə" \\ O\'Neill 東京' }, 'listed')
    const others = [await underWay({ name: '!?' }, 'listed'), await underWay()]
    const setDay = ({ id }, date) =>
      organiser.send(id, { type: 'update-settings', changes: { schedule: Array(5).fill({ date, time: null }) } })
    await setDay(dated, '2019-03-02')
    await setDay(others[0], null)
    const indexed = () => Promise.all([dated, ...others].map(({ id }) => indexOf(id)))
    const committed = await indexed()
    await backfill()
    expect(await indexed()).toEqual(committed)
    expect(committed.map(({ listing }) => listing?.place.slice(0, 8))).toEqual(['79809697', '99999999', undefined])
  })
})

describe('a festival', () => {
  const linksOn = async (path: string) => {
    pass(3)
    return [...(await text(path)).matchAll(/<h2><a href="([^"]+)"/g)].map(([, href]) => href)
  }

  test('has one line under its own name, for as long as its public sections are all listed', async () => {
    const own = await organiser.post('/clubs', { name: 'Heron Club' })
    const sections = [
      await underWay({ name: 'Heron Masters', club: own.id }, 'listed'),
      await underWay({ name: 'Heron Youth', club: own.id }, 'listed'),
      { id: await organiser.create({ name: 'Heron Secret', club: own.id }), slug: 'private' },
    ]
    const { id, slug } = await gather(sections, 'Zuiderzee Dagen')
    const [whole, apart] = [[`/f/${slug}`], sections.slice(0, 2).map((section) => `/t/${section.slug}`)]
    for (const path of [
      '/t/?q=heron',
      '/t/?q=youth',
      '/t/?q=dagen+zuider',
      '/t/?q=zuiderzee+youth',
      `/c/${own.slug}`,
    ]) {
      expect(await linksOn(path), path).toEqual(whole)
    }
    expect((await linksOn('/t/')).filter((link) => [...whole, ...apart].includes(link))).toEqual(whole)
    expect(await text('/t/?q=heron')).toContain('2 sections · 12 players')
    expect(await found('heron')).toEqual(['Heron Masters', 'Heron Youth'])

    await organiser.request('PATCH', `/festivals/${id}`, { name: 'Wadden Week' })
    expect([await linksOn('/t/?q=wadden'), await linksOn('/t/?q=zuiderzee')]).toEqual([whole, []])
    await organiser.send(sections[2].id, { type: 'set-publishing', visibility: 'link' })
    expect([await linksOn('/t/?q=heron'), await linksOn('/t/?q=wadden'), await found('wadden')]).toEqual([
      apart,
      [],
      [],
    ])
    await organiser.request('DELETE', `/festivals/${id}`)
    expect((await env.DB.prepare("select * from listing_words where word = 'wadden'").all()).results).toEqual([])
  })
})

describe('with 300,000 listed tournaments', () => {
  const OLD = 'Zoë İsmayılova & Şəhriyar Xəlilov Memorial, St.Petersburg'

  /** Runs the queries of some work once more, for D1's count of the rows that they read. */
  async function rowsRead(work: () => Promise<unknown>) {
    const bind = vi.spyOn(Object.getPrototypeOf(env.DB.prepare('select 1')), 'bind')
    await work()
    const statements = bind.mock.results.map(({ value }) => value)
    bind.mockRestore()
    return (await env.DB.batch(statements)).reduce((rows, { meta }) => rows + meta.rows_read, 0)
  }

  beforeAll(async () => {
    await underWay({ name: OLD }, 'listed')
    // A hundred a day, the latest first. Each is an open or a rapid, in one of a thousand towns, and a tenth are the club's.
    const fill = `
      with recursive each(n) as (select 0 union all select n + 1 from each where n < 299999),
      named as (select n, printf('%06d', n) as id, iif(n % 2, 'rapid', 'open') || ' town' || (1000 + n % 1000) as name from each)
      insert into tournaments (id, slug, club_id, status, revision, log_length, created_at, updated_at, name, overview,
        visibility, listing, search_text)
      select id, id, iif(n % 10, null, ?), 'active', 1, 0, '', '', '', '{}', 'listed',
        json_object('name', name, 'lastDay', date('2040-01-01', -(n / 100) || ' days')), name from named`
    await env.DB.prepare(fill).bind(club.id).run()
    await backfill()
    const days = `insert into agenda select id, id % 3, 1000 * unixepoch(listing ->> 'lastDay') from tournaments
      where created_at = '' and id < '020000'`
    await env.DB.prepare(days).run()
  })

  test('the front page reads few rows', async () => {
    const now = Date.parse('2039-10-01T12:00Z')
    const { live, coming } = await readAgenda(db, now)
    expect([live.tournaments.length, coming.tournaments.length]).toEqual([72, 72])
    expect(await rowsRead(() => readAgenda(db, now))).toBeLessThan(700)
  })

  test.each([
    ['the first page', '', 1, 200],
    ['the last numbered page', '', 100, 5_200],
    ['the page after a bookmark near the end', '', 1_290_000, 200],
    ['a rare word', 'town1234', 1, 4_200],
    ['a word that none has', 'nowhere', 1, 2_700],
    ['a common word', 'open', 1, 2_700],
    ['a common word, near the end', 'open', 1_290_000, 2_700],
    ['common words that are never together', 'open rapid town t o r op ra', 1, 15_100],
  ])('%s reads few rows', async (_, query, page, most) => {
    expect(await rowsRead(() => readListPage(db, query, page))).toBeLessThan(most)
  })

  test("a club's page reads few rows", async () => {
    expect((await readClubPage(db, club.slug)).tournaments).toHaveLength(200)
    expect(await rowsRead(() => readClubPage(db, club.slug))).toBeLessThan(1_000)
  })

  test.each(['zoe', 'ISMAYILOVA', 'khalilov shahriyar', 'Şəhriyar', 'memor, xelilov', 'st.petersburg', 'zoe morial'])(
    'the last of them is found by "%s"',
    async (query) => expect(await found(query)).toEqual([OLD]),
  )

  test('the middle of a word finds the latest ones', async () => {
    expect(await found('wn1007')).toEqual(Array(3).fill('rapid town1007'))
  })

  async function walk(query: string, first: number, pages: number) {
    const slugs = []
    for (let page = first, left = pages; page && left > 0; left--) {
      const answer = await readListPage(db, query, page)
      slugs.push(...answer.tournaments.map(({ slug }) => Number(slug)))
      page = answer.nextPage
    }
    return slugs
  }
  const series = (length: number, first: number, step: number) => Array.from({ length }, (_, n) => first + n * step)

  test('following `nextPage` passes over nothing, and repeats nothing', async () => {
    expect(await walk('', 99, 4)).toEqual(series(200, 4_900, 1))
    expect(await walk('town1234 open', 1, 10)).toEqual(series(300, 234, 1_000))
    // Both words are common, and the first stretch ends with the 25th page.
    expect(await walk('open town', 24, 4)).toEqual(series(200, 2_300, 2))
  })

  test('a festival whose sections lie on two pages has its line on the first', async () => {
    await env.DB.batch([
      env.DB.prepare("insert into festivals values ('wide', 'wide', 'Wide', '', '', '')"),
      env.DB.prepare("insert into festival_sections values ('000002', 'wide', 1, 'A'), ('000071', 'wide', 2, 'B')"),
    ])
    const hasLine = async (query: string, page: number) =>
      linesIn(await readListPage(db, query, page)).filter(({ slug }) => /wide|000002|000071/.test(slug)).length
    expect([await hasLine('', 1), await hasLine('', 2), await hasLine('rapid', 1)]).toEqual([1, 0, 1])
  })
})
