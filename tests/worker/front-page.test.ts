import { env } from 'cloudflare:workers'
import { afterEach, expect, test, vi } from 'vitest'
import { dayAt, daysLater } from '../../core/tournament/days'
import { app } from '../../worker/app'
import { database } from '../../worker/base/database'
import { readAgenda } from '../../worker/public/front-page'
import { FRONT_PAGE, finish, gather, organiser, pass, underWay } from './public-support'
import { ORIGIN, visit } from './support'

afterEach(() => vi.useRealTimers())

const DAY = 24 * 60 * 60
const timeZone = 'Pacific/Auckland'
const inDays = (days: number) => daysLater(dayAt(new Date().toISOString(), timeZone), days)

/** The listed tournaments whose name has this start, that many days from now. */
async function agendaOf(start: string, days = 0) {
  const { live, coming } = await readAgenda(database(env.DB), Date.now() + days * DAY * 1000)
  return [live, coming].map(({ tournaments }) =>
    tournaments.flatMap(({ name }) => (name.startsWith(start) ? name.slice(start.length + 1) : [])).sort(),
  )
}

async function announce(name: string, firstDay?: string) {
  const id = await organiser.create({ name, firstDay, timeZone, roundCount: 5 })
  await organiser.send(id, { type: 'set-publishing', visibility: 'listed' })
}

test('an event is coming until its first day, and live only around the day of a round', async () => {
  await announce('Cup without a date')
  await announce('Cup today', inDays(0))
  await announce('Cup never held', inDays(-1))
  await underWay({ name: 'Cup paired ahead', firstDay: inDays(3), timeZone }, 'listed')
  await underWay({ name: 'Cup abandoned', firstDay: inDays(-400), timeZone }, 'listed')
  await underWay({ name: 'Cup by link' })
  await underWay({ name: 'Cup tonight', timeZone }, 'listed')
  expect(await agendaOf('Cup')).toEqual([['tonight'], ['paired ahead', 'today']])
  expect(await agendaOf('Cup', 3)).toEqual([['paired ahead'], []])
  expect(await agendaOf('Cup', 6)).toEqual([[], []])
})

test('a new round makes an event live again, but a new name or being listed late does not', async () => {
  const [weekly, late] = [
    await underWay({ name: 'Club weekly', roundCount: 2 }, 'listed'),
    await underWay({ name: 'Club late' }),
  ]
  pass(5 * DAY)
  await organiser.send(weekly.id, { type: 'update-settings', changes: { name: 'Club renamed' } })
  await organiser.send(late.id, { type: 'set-publishing', visibility: 'listed' })
  expect(await agendaOf('Club')).toEqual([[], []])
  await organiser.send(
    weekly.id,
    finish(1, '1-0'),
    { type: 'pair-round', round: 2 },
    { type: 'publish-round', round: 2 },
  )
  expect(await agendaOf('Club')).toEqual([['renamed'], []])
  await organiser.send(weekly.id, finish(2, '0-1'))
  expect(await agendaOf('Club')).toEqual([[], []])
})

test('the migration finds what is live among the tournaments that it meets', async () => {
  await underWay({ name: 'Old tonight' }, 'listed')
  await announce('Old next month', inDays(30))
  await announce('Old without a date')
  const { queries } = env.MIGRATIONS.find(({ name }) => name.endsWith('_agenda.sql'))
  await env.DB.batch(['delete from agenda', queries.at(-1)].map((query) => env.DB.prepare(query)))
  expect(await agendaOf('Old')).toEqual([['tonight'], ['next month']])
})

test('a festival is one event, which is not also coming while a section is live', async () => {
  const sections = [await underWay({}, 'listed'), await underWay({ firstDay: inDays(3), timeZone }, 'listed')]
  const { slug } = await gather(sections)
  pass(3)
  const { live, coming } = await (await visit(FRONT_PAGE)).json()
  const slugs = [slug, ...sections.map((section) => section.slug)]
  const own = (lines) => lines.filter((line) => slugs.includes(line.slug))
  expect([own(live), own(coming)]).toMatchObject([[{ kind: 'festival', name: 'Spring Festival', playerCount: 12 }], []])
})

test('the host’s privacy notice reaches pages that were cached without it, if it is a web address', async () => {
  const { slug } = await underWay()
  const context = { waitUntil() {} }
  const read = async (path: string, PRIVACY_NOTICE?: string) =>
    (await app.fetch(new Request(ORIGIN + path), { ...env, PRIVACY_NOTICE }, context)).text()
  const notice = 'https://example.org/privacy'
  expect(await read(`/t/${slug}`)).not.toContain('Privacy notice')
  expect(await read(`/t/${slug}`, notice)).toContain(`<a href="${notice}">Privacy notice</a>`)
  expect(JSON.parse(await read('/api/v1/public/host', notice))).toEqual({ privacyNotice: notice })
  expect(await read('/t/', 'javascript:alert(1)')).not.toContain('Privacy notice')
})
