import { afterEach, expect, test, vi } from 'vitest'
import { API, organiser, pass, text } from './public-support'
import { visit } from './support'

afterEach(() => vi.useRealTimers())

const PNG = 'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg=='

test('an announced event has a page, a calendar and a logo for as long as it is public', async () => {
  const id = await organiser.create({
    name: 'Open; A',
    roundCount: 3,
    timeZone: 'Europe/Brussels',
    firstDay: '2027-03-27',
  })
  const information = {
    description: '<b>Five</b>\nrounds, see www.example.org/"x',
    venue: 'Hall',
    address: 'Street 1\nGhent',
  }
  const startingAt = (time) => [{ date: '2027-03-27', time }]
  await organiser.send(
    id,
    { type: 'update-settings', changes: { information, schedule: startingAt('10:00') } },
    { type: 'set-logo', logo: `data:image/png;base64,${PNG}` },
    { type: 'set-publishing', visibility: 'link' },
  )
  const { slug } = await organiser.read(id)
  const home = `/t/${slug}`
  const page = await text(home)
  expect(page).toContain('&lt;b>Five&lt;/b>\nrounds')
  expect(page).toContain('<a href="https://www.example.org/" rel="nofollow ugc noopener">')
  expect(page).toMatch(/Sat 27 Mar 2027.*10:00.*2–3.*Not announced/s)
  const answer = await (await visit(`${API}/${slug}`)).json()
  expect(answer.information).toMatchObject(information)
  expect(answer.rounds.map(({ dateConfirmed }) => dateConfirmed)).toEqual([true, false, false])

  const logo = await visit(`${home}/logo.png`)
  expect(logo.headers.get('Content-Type')).toBe('image/png')
  expect(Buffer.from(await logo.arrayBuffer()).toString('base64')).toBe(PNG)

  const calendar = await text(`${home}/calendar.ics`)
  expect(calendar).toContain('DTSTART:20270327T090000Z\r\nDTEND:20270327T130000Z\r\nSUMMARY:Open\\; A · Round 1\r\n')
  expect(calendar).toContain('LOCATION:Hall\\, Street 1\\, Ghent\r\n')
  await organiser.send(id, { type: 'update-settings', changes: { schedule: startingAt('11:00') } })
  pass(3)
  const moved = await text(`${home}/calendar.ics`)
  expect(moved).toContain('DTSTART:20270327T100000Z')
  expect(moved.match(/^UID:.*/gm)).toEqual([/^UID:.*/m.exec(calendar)[0]])

  await organiser.send(id, { type: 'set-publishing', visibility: 'private' })
  pass(3)
  for (const path of ['/information', '/calendar.ics', '/logo.png']) expect((await visit(home + path)).status).toBe(404)
})
