import { describe, expect, test } from 'vitest'
import { publicText } from '#locales/public'
import { PAIRING_SYSTEMS } from '../../core/model'
import { INFORMATION_LENGTHS, MAX_LABEL_LENGTH, MAX_PLAYERS, MAX_SECTIONS } from '../../core/model/limits'
import { listingOf } from '../../core/public/listing'
import { projection } from '../../core/public/projection'
import { ranking } from '../../core/views/ranking'
import { LANGUAGES } from '../../locales/languages'
import { renderClub } from '../../web/public/pages/club'
import { FESTIVAL_PAGES } from '../../web/public/pages/festival'
import { eventsAtTheLimits, largeEvent } from '../core/public/large-events'
import { addressOfEachPage, bytesOf, MOST_BYTES, partLinksOf, partsOf, renderAddress } from '../public-visit'

const LONGEST_SLUG = 'x'.repeat(33)

/** The first part and the last. `npm run bench -- page-size` reads every part in every language. */
function expectSmall(event, addresses, language) {
  const options = { language, slug: LONGEST_SLUG }
  for (const address of addresses) {
    const first = renderAddress(event, address, options)
    if (first?.type !== 'text/html') continue
    const last = partLinksOf(address, first).at(-1)
    expect(bytesOf(first), address).toBeLessThanOrEqual(MOST_BYTES)
    if (last) expect(bytesOf(renderAddress(event, last.address, options)), last.address).toBeLessThanOrEqual(MOST_BYTES)
  }
}

describe('no page passes 300 KB', () => {
  const cases = PAIRING_SYSTEMS.flatMap((system) => eventsAtTheLimits(system).map((each) => [system, ...each]))

  test.for(cases.map((each, index) => [...each, LANGUAGES[index % LANGUAGES.length]]))(
    '%s with %s',
    ([, , make, language]) => {
      const event = projection(make())
      expect(ranking(event).dropped).toEqual([])
      expectSmall(event, addressOfEachPage(event), language)
    },
  )

  test('before round 1, with announced boards, with everyone absent, and in a search that finds everyone', () => {
    const event = projection(
      largeEvent('swiss', { players: MAX_PLAYERS, rounds: 1, text: (length) => '&'.repeat(length) }),
    )
    const [round] = event.rounds
    const announced = { ...event, rounds: [], provisional: { round: 1, boards: round.boards } }
    const byes = event.players.map(({ id }) => ({ player: id, kind: 'zero' }))
    expectSmall(announced, [...addressOfEachPage(announced), '/players?q=%26'], 'az')
    expectSmall({ ...event, rounds: [{ ...round, boards: [], byes }] }, ['', '/by-name'], 'az')
  })

  test('a festival of the most sections, each with the longest texts of its own', () => {
    const longest = (length: number) => '"&'.repeat(length / 2)
    const event = projection(largeEvent('swiss', { players: 30, rounds: 20, text: longest }))
    const sectionsOf = (base) =>
      Array.from({ length: MAX_SECTIONS }, (_, at) => {
        const texts = Object.entries(INFORMATION_LENGTHS).map(([name, length]) => [name, at + longest(length - 2)])
        const settings = { ...base.settings, name: longest(100), information: Object.fromEntries(texts) }
        const label = at + longest(MAX_LABEL_LENGTH - 2)
        return { slug: at + LONGEST_SLUG, label, revision: '0123456789abcdef', event: { ...base, settings } }
      })
    const festival = { slug: LONGEST_SLUG, name: longest(100) }
    for (const sections of [event, { ...event, rounds: [] }].map(sectionsOf)) {
      for (const [page, search] of FESTIVAL_PAGES.flatMap((each) => ['', '?q=1'].map((query) => [each, query]))) {
        const site = {
          language: 'az',
          text: publicText.az,
          url: new URL(`https://example.org/f/x${search}`),
          assets: {},
        }
        const rendered = page.render({ ...site, festival, revision: 'r', names: sections, sections })
        if (rendered?.type === 'text/html') expect(bytesOf(rendered), page.path).toBeLessThanOrEqual(MOST_BYTES)
      }
    }
  })

  test("a club's page with its 200 tournaments", () => {
    const [[, make]] = eventsAtTheLimits('round-robin')
    const listed = {
      ...listingOf(projection(make())),
      slug: LONGEST_SLUG,
      firstDay: '2026-09-10',
      lastDay: '2026-09-20',
    }
    const site = { language: 'az', text: publicText.az, url: new URL('https://example.org/c/club'), assets: {} }
    const club = { name: '&'.repeat(100), about: '"'.repeat(500), tournaments: Array(200).fill(listed), festivals: [] }
    expect(bytesOf(renderClub(site, club))).toBeLessThanOrEqual(MOST_BYTES)
  })
})

describe('parts', () => {
  const open = projection(largeEvent('swiss', { players: 900, rounds: 3 }))
  const rowsOn = ({ body }) =>
    [...body.matchAll(/<(?:tr|li) data-player="(.*?)"/g)].flatMap(([, ids]) => ids.split(' '))
  const namesOf = (event, address) => partLinksOf(address, renderAddress(event, address)).map(({ name }) => name)
  /** Follows the redirect, and gives those in the row that its fragment names. */
  function sought(event, address) {
    const { search, hash } = renderAddress(event, address).location
    expect(search).toMatch(/^\?part=\d+(&rows=\d+)?$/)
    const { body } = renderAddress(event, address.split('?')[0] + search)
    return new RegExp(`data-player="([^"]*)" id="${hash.slice(1)}"`).exec(body)?.[1].split(' ')
  }
  const TABLES = ['', '/by-name', '/standings', '/crosstable', '/players', '/embed/pairings', '/embed/standings']

  test.for(TABLES)('those of "%s" have everyone once, and an address can ask for anyone', (address) => {
    expect([...partsOf(open, address)].flatMap(rowsOn).sort()).toEqual(open.players.map(({ id }) => id).sort())
    for (const id of ['p1', 'p450', 'p900']) expect(sought(open, `${address}?at=${id}`)).toContain(id)
  })

  test('nobody is missed where some parts need fewer rows than others', () => {
    const heavy = new Set(
      ranking(open)
        .rows.slice(300, 600)
        .map(({ id }) => id),
    )
    const players = open.players.map((each) => (heavy.has(each.id) ? { ...each, name: '&'.repeat(300) } : each))
    const pages = [...partsOf({ ...open, players }, '/standings')]
    expect(pages.flatMap(rowsOn)).toEqual(ranking(open).rows.map(({ id }) => id))
    expect(Math.max(...pages.map(bytesOf))).toBeLessThanOrEqual(MOST_BYTES)
    expect(pages.length).toBeGreaterThan(5)
    const last = ranking(open).rows[599].id
    expect(sought({ ...open, players }, `/standings?at=${last}`)).toEqual([last])
  })

  test('each link says what its part holds', () => {
    expect(namesOf(open, '')).toEqual(['Boards 1–200', 'Boards 201–400', 'Boards 401–450'])
    expect(namesOf(open, '/standings').slice(-2)).toEqual(['Rows 601–800', 'Rows 801–900'])
    expect(namesOf(open, '/players')[0]).toBe('Players 1–200')
    expect(namesOf(open, '/players/by-name')[0]).toMatch(/^Names A\w\w–[D-G]\w\w$/)
    const teams = projection(largeEvent('team-swiss', { players: 2_400, rounds: 1 }))
    expect(namesOf(teams, '')[0]).toBe('Matches 1–100')
    const league = projection(largeEvent('round-robin', { players: 40, rounds: 39 }))
    expect(namesOf(league, '/schedule')[1]).toBe('Round 11 … Round 20')
  })

  test('a board is found by its number, and a part that is not there is the nearest', () => {
    const { white } = open.rounds[1].boards[411]
    expect(sought(open, '/rounds/2?at=412')).toContain(white)
    const rowsAt = (query) => rowsOn(renderAddress(open, `/standings?${query}`))
    expect(rowsAt('part=99')).toEqual(rowsAt('part=5'))
    for (const query of ['part=-1', 'part=x&rows=7']) expect(rowsAt(query)).toEqual(rowsAt(''))
    expect(renderAddress(open, '/standings?at=nobody').location.href).toMatch(/\/standings$/)
  })

  test("a search for a board's number finds its players", () => {
    const { white, black } = open.rounds[2].boards[411]
    expect(rowsOn(renderAddress(open, '/players?q=412')).sort()).toEqual([white, black].sort())
  })

  test('a few rows more get no part of their own, and those who do not play are found too', () => {
    const event = projection(largeEvent('swiss', { players: 402, rounds: 1 }))
    expect(namesOf(event, '/standings')).toEqual(['Rows 1–200', 'Rows 201–402'])
    const byes = event.players.map(({ id }) => ({ player: id, kind: 'zero' }))
    expect(sought({ ...event, rounds: [{ ...event.rounds[0], boards: [], byes }] }, '?at=p402')).toEqual(['p402'])
  })

  test('standings and crosstables have the search box only if they are in parts', () => {
    const club = projection(largeEvent('swiss', { players: 20, rounds: 3 }))
    for (const address of ['/standings', '/crosstable']) {
      expect(renderAddress(open, address).body).toContain('role="search"')
      expect(renderAddress(club, address).body).not.toContain('role="search"')
    }
    expect(renderAddress(club, '/standings?at=p3').location.href).toMatch(/\/standings#p3$/)
  })

  test("a player leads to their team, whose row and part are the player's too", () => {
    const event = projection(largeEvent('team-swiss', { players: 1_640, rounds: 1 }))
    const { id, roster } = event.teams.at(-1)
    const { body } = renderAddress(event, `/players/${roster[0]}`)
    expect(body).toContain(`/players/${id}"`)
    expect(body).toContain(`/standings?at=${id}"`)
    for (const key of [id, roster[0]]) expect(sought(event, `/standings?at=${key}`)).toEqual([id, ...roster])
    expect(sought(event, `?at=${roster[1]}`)).toContain(roster[1])
    const [links] = /<nav class="pills part-links.*?<\/nav>/.exec(renderAddress(event, '/standings').body)
    expect(links).toContain([id, ...roster].join(' '))
  })

  test('the links keep the search, and in a frame they keep the language and stay inside', () => {
    const search = renderAddress(open, '/players?q=a')
    expect(partLinksOf('/players', search)[1].address).toBe('/players?q=a&part=2')
    expect(renderAddress(open, '/embed/standings', { language: 'nl' }).body).toContain(
      'href="?part=2&amp;lang=nl" target="_self"',
    )
  })

  test("a value leads to its working, in whichever part of a long event's card that is", () => {
    const [[, make]] = eventsAtTheLimits('round-robin')
    const event = projection(make())
    const [, card] = /href="(players[^"]*)#tie-break-11"/.exec(renderAddress(event, '/standings').body)
    const { search, hash } = renderAddress(event, `/${card}`).location
    expect(hash).toBe('#tie-break-11')
    expect(renderAddress(event, `/${card.split('?')[0]}${search}`).body).toContain('id="tie-break-11"')
    expect(renderAddress(event, `/${card.split('?')[0]}`).body).not.toContain('id="tie-break-11"')
  })

  test.for([
    ['swiss', 400, 9],
    ['keizer', 50, 35],
    ['round-robin', 20, 19],
    ['team-swiss', 160, 9],
  ])('a %s of %i players and %i rounds has none', ([system, players, rounds]) => {
    const event = projection(largeEvent(system, { players, rounds }))
    const inParts = (address) => renderAddress(event, address)?.body.includes('part-links')
    expect(addressOfEachPage(event).filter(inParts)).toEqual([])
  })
})
