import { globSync, readFileSync } from 'node:fs'
import { PAIRING_SYSTEMS } from '../../core/model'
import { LANGUAGES } from '../../locales/languages'
import type { Organiser } from '../organiser'
import { admit, invite } from '../staff'
import { clippedText } from './clipping'
import { button, dialog, menuItem } from './desk'
import { enterResults, LONG, longEvent, longPlayers } from './long-names'
import { test } from './mail-site'
import { pageCount } from './outputs'
import { expect, screenshots, signIn } from './support'
import { Walk } from './walk'

const NAME = 'Wolfeschlegelsteinhausenberger, Wilhelmina Geertruida'
const inBox = (style: string, content = NAME) => `<div style="width: 90px; ${style}">${content}</div>`
const GRID = `<table class="crosstable"><tr><td nowrap>${NAME}</table>`

test('the detector finds each kind of clipped text, and passes text that can be read', async ({ page }) => {
  const examples: [string, string[]][] = [
    [inBox('overflow: hidden'), ['cut']],
    [inBox('overflow: clip; white-space: nowrap; text-overflow: ellipsis'), ['cut']],
    [inBox('overflow: hidden; height: 20px; overflow-wrap: anywhere'), ['cut']],
    [
      inBox(
        'overflow: hidden; display: -webkit-box; -webkit-box-orient: vertical; -webkit-line-clamp: 1',
        'Anna Visser van der Berg',
      ),
      ['cut'],
    ],
    [inBox('width: 20px; overflow-wrap: anywhere', 'Visser'), ['broken']],
    [inBox('margin-left: -40px'), ['outside']],
    [inBox('position: fixed; bottom: -30px'), ['outside']],
    [`<button style="width: 90px">${NAME}</button>`, ['spills']],
    [
      `<table style="table-layout: fixed; width: 180px"><tr><td valign="top">${NAME}<td valign="top">1-0</table>`,
      ['spills', 'overlaps'],
    ],
    [`<select style="width: 90px"><option>Jo<option selected>${NAME}</select>`, ['option']],
    [`<input style="width: 90px" placeholder="${NAME}">`, ['placeholder']],
    ['<div style="width: 200vw">Jo</div>', ['sideways']],
    [inBox('overflow: auto', GRID), ['scrolls']],
    [`<section aria-label="Players" style="width: 90px; overflow: auto">${NAME}</section>`, ['scrolls']],
    [`<section aria-label="Crosstable" style="width: 90px; overflow: auto">${GRID}</section>`, []],
    [inBox('width: 140px; overflow: hidden; overflow-wrap: anywhere'), []],
    [inBox('overflow: auto; height: 20px; overflow-wrap: anywhere'), []],
    [inBox('overflow: hidden; clip-path: inset(50%)'), []],
    [`<select style="width: 90px"><option>Jo<option>${NAME}</select>`, []],
  ]
  for (const [html, kinds] of examples) {
    await page.setContent(`<!doctype html>${html}`)
    expect(
      (await clippedText(page)).map((fault) => fault.split(':')[0]),
      html,
    ).toEqual(kinds)
  }
})

test('a browser without JavaScript is told so in every language', async ({ browser, baseURL }) => {
  const page = await browser.newPage({ javaScriptEnabled: false, baseURL })
  await page.goto('/')
  for (const language of LANGUAGES) await expect(page.locator(`noscript p[lang=${language}]`)).toBeVisible()
  await page.close()
})

test('cards and forms with the longest names fill no more pages than with short ones', async ({ page, organiser }) => {
  const id = await organiser.create({ name: `${LONG.event} ${LONG.category}`.slice(0, 120) })
  const players = longPlayers(4).map((player) => ({
    ...player,
    name: `${player.name} ${LONG.person}`.slice(0, 100).trim(),
  }))
  await organiser.send(id, { type: 'add-players', players }, { type: 'pair-round', round: 1 })
  for (const [document, count] of Object.entries({ 'result-cards': 1, 'name-cards': 2, 'score-sheets': 4 })) {
    await page.goto(`/tournaments/${id}/print/${document}`)
    await expect(page.locator('.paper')).toHaveCount(count)
    await screenshots(page, `long-${document}`)
    expect(await clippedText(page)).toEqual([])
    expect(await pageCount(page, 'Letter'), document).toBe(count)
  }
})

/** Files, and the fragments and data that a page fetches for itself. */
const NO_SCREENS = ['/calendar.ics', '/logo.png', '/names', '/players/${PLAYER}/now']

/** The paths of the app's and the public pages' routes, read from their sources, so that a new page cannot be missed. */
function declaredRoutes() {
  const pathsIn = (pattern: string) =>
    globSync(pattern).flatMap((file) =>
      [...readFileSync(file, 'utf8').matchAll(/\bpath: ['`](.*?)['`]/g)].map(([, path]) => path),
    )
  const matcher = (start: string) => (path: string) => {
    const parameters = path.replace(/\/[:$][^/]+/g, (part) => (part.endsWith('?') ? '(/[\\w-]+)?' : '/[\\w-]+'))
    return new RegExp(`^${start}${parameters}(\\?|$)`)
  }
  const publicPaths = pathsIn('web/public/pages/*.tsx').filter((path) => !NO_SCREENS.includes(path))
  return [
    ...pathsIn('web/**/feature.ts').map(matcher('(/(tournaments|festivals)/[\\w-]+)?')),
    ...publicPaths.map(matcher('/t/[\\w-]+')),
  ]
}

async function clubOf(organiser: Organiser, colleague: Organiser) {
  const made = await organiser.post('/clubs', { name: LONG.club, about: LONG.event })
  const players = longPlayers(6).map(({ name, title, club, fideRating }) => ({ name, title, club, fideRating }))
  await organiser.post(`/clubs/${made.id}/players`, { players })
  await admit(organiser, `/clubs/${made.id}`, colleague, 'editor')
  return { ...made, invitation: (await invite(organiser, `/clubs/${made.id}`, 'editor')).split('/').at(-1) }
}

/** No link leads to what a file or a pasted list brings up. */
async function importFiles(walk: Walk, organiser: Organiser, id: string) {
  const { page } = walk
  const trf = await organiser.request('GET', `/tournaments/${id}/export/trf26`)
  await walk.open('/import')
  const file = { name: `${LONG.event.replaceAll(' ', '_')}.trf`, mimeType: 'text/plain' }
  await page.locator('[type=file]').setInputFiles({ ...file, buffer: Buffer.from(await trf.arrayBuffer()) })
  await expect(page.getByLabel('Rounds planned')).toBeVisible()
  await walk.look('a file to import')

  await walk.open(`/tournaments/${id}/players`)
  await button(page, 'Paste or import a list').click()
  const lines = longPlayers(20).map(({ name, club, fideRating }) => [name, club, fideRating].join('\t'))
  await page.getByLabel('Paste from a spreadsheet').fill(['Name\tClub\tElo', ...lines].join('\n'))
  await expect(dialog(page).getByRole('table')).toBeVisible()
  await walk.look('a pasted list')

  await walk.open(`/tournaments/${id}/pairings/3`, { reload: true })
  await button(page, 'More').click()
  await menuItem(page, 'Import results').click()
  await dialog(page).getByRole('textbox').fill('1,0-1\n2,1/2-1/2\n3,+/-')
  await expect(dialog(page).getByRole('table')).toBeVisible()
  await walk.look('pasted results')
  await walk.open('/', { reload: true })
}

/** Announces the boards of round 4 that are certain, and then breaks one by a withdrawal. */
async function breakAnnouncement(walk: Walk, organiser: Organiser, id: string) {
  const desk = `/tournaments/${id}/pairings`
  await walk.open(`${desk}/4/preview/print`)
  await walk.page.getByRole('checkbox').check()
  await button(walk.page, 'Print').click()
  await expect.poll(async () => (await organiser.read(id)).announcements).toHaveLength(1)
  const { slug, announcements } = await organiser.read(id)
  await organiser.send(id, { type: 'set-status', player: announcements[0].boards[0].white, status: 'withdrawn' })
  await walk.from([`${desk}/4`, `/t/${slug}`])
  await enterResults(organiser, id, 3)
  await organiser.send(id, { type: 'pair-round', round: 4 })
  await walk.from([`${desk}/4`])
}

/** One section is in play, one is ready to be paired on the same boards, and they differ in their facts. */
async function walkFestival(walk: Walk, organiser: Organiser) {
  const labels = ['Heerhugowaard-Noord onder 1800', 'B']
  const sections = labels.map((label) => ({ label, roundCount: 3, conditions: { maxRating: 2598 } }))
  const { id, slug } = await organiser.post('/festivals', { name: LONG.event, sections })
  const [first, second] = (await organiser.get(`/festivals/${id}`)).sections.map((section) => section.id)
  for (const section of [first, second]) await organiser.send(section, { type: 'add-players', players: longPlayers(5) })
  const changes = { information: { organiser: LONG.club } }
  await organiser.send(first, { type: 'pair-round', round: 1 }, { type: 'update-settings', changes })
  await organiser.send(first, { type: 'set-publishing', visibility: 'link' })
  await walk.from([`/festivals/${id}`, `/festivals/${id}/print/all-names`], /^\/festivals\//)
  await walk.open(`/tournaments/${first}/pairings/1`)
  await walk.look('a section')
  await organiser.send(first, { type: 'publish-round', round: 1 })
  const section = `/t/${(await organiser.read(first)).slug}`
  await walk.from([`/f/${slug}`, `/f/${slug}?q=1`, `/f/${slug}/information`, section])
}

test('no screen clips text in any language, at 360 px or on a desktop', async ({ page, context, server }) => {
  test.setTimeout(900_000)
  const organiser = await server.signUp(LONG.person)
  const club = await clubOf(organiser, await server.signUp(longPlayers(2)[1].name))
  const walk = await new Walk(page).start()
  await walk.from(['/', '/reset-password?token=x', '/enter', '/t/no-such-event'])
  await signIn(context, organiser, server.origin)

  for (const system of PAIRING_SYSTEMS) {
    const { id, slug } = await longEvent(organiser, system, system === 'swiss' ? 21 : 7, club.id)
    const { code } = await organiser.post(`/tournaments/${id}/phone-passes`, { role: 'deputy', holder: LONG.person })
    const [desk, home] = [`/tournaments/${id}`, `/t/${slug}`]
    const unlinked = [`${home}/embed/pairings`, `${home}/embed/standings`, `/enter/${code}`]
    await walk.from([`${desk}/pairings/3`, `${desk}/pairings/4`], new RegExp(`^${desk}/`))
    await walk.from([home, ...unlinked], new RegExp(`^${home}/`))
    if (system !== 'swiss') continue
    await importFiles(walk, organiser, id)
    await breakAnnouncement(walk, organiser, id)
  }
  await walkFestival(walk, organiser)
  const unpaired = await organiser.create({ name: LONG.event, system: 'round-robin' })
  await organiser.send(unpaired, { type: 'add-players', players: longPlayers(6) })
  await walk.from([`/tournaments/${unpaired}/players`, `/tournaments/${unpaired}/pairings`])
  const information = { venue: LONG.club, contact: LONG.person, regulations: `https://example.org/${'a'.repeat(200)}` }
  const schedule = [{ date: '2099-09-28', time: '19:30' }]
  await organiser.send(
    unpaired,
    { type: 'update-settings', changes: { information, schedule } },
    { type: 'set-publishing', visibility: 'link' },
  )
  await walk.from([`/t/${(await organiser.read(unpaired)).slug}/information`])
  await walk.from(
    ['/', '/account', '/import', `/join/${club.invitation}`, '/nowhere', '/t/', `/c/${club.slug}`],
    /^\/clubs\//,
  )
  const confirmation = new URL(await server.lastLink(organiser.email))
  await walk.from(['/confirm-address?token=x', confirmation.pathname + confirmation.search])

  expect([...walk.faults].map(([fault, where]) => `${fault} (${where})`)).toEqual([])
  expect(declaredRoutes().filter((route) => !walk.addresses.some((address) => route.test(address)))).toEqual([])
  expect(walk.dialogCount).toBeGreaterThan(30)
})
