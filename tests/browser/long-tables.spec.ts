import { button } from './desk'
import { expectNoSidewaysScroll, test } from './hall'
import { expectAccessible } from './screens'
import { expect, screenshots } from './support'

const SYLLABLES = ['ba', 'de', 'fi', 'go', 'ku', 'la', 'mo', 'ni', 'ra', 'vo']
const nameOf = (index: number) => {
  const word = [...String(index).padStart(3, '0')].map((digit) => SYLLABLES[digit]).join('')
  return `${word[0].toUpperCase()}${word.slice(1)}, Anna`
}

/** 900 players, and round 1 with every result but that of its last board. */
async function largeOpen(organiser) {
  const id = await organiser.create({ name: 'Large open', roundCount: 9 })
  const players = Array.from({ length: 900 }, (_, index) => ({ name: nameOf(index), fideRating: 2600 - index }))
  const results = Array.from({ length: 449 }, (_, index) => ({
    board: index + 1,
    result: ['1-0', '1/2-1/2', '0-1'][index % 3],
  }))
  await organiser.send(
    id,
    { type: 'add-players', players },
    { type: 'set-publishing', visibility: 'link', newRounds: 'standings' },
    { type: 'pair-round', round: 1 },
    { type: 'set-results', round: 1, results },
  )
  return { id, home: `/t/${(await organiser.read(id)).slug}` }
}

const parts = (page, name = 'Parts of this list') => page.getByRole('navigation', { name })
const link = (within, name: string) => within.getByRole('link', { name, exact: true })

test('a large open comes in parts, in which everyone is found with and without JavaScript', async ({
  organiser,
  newPhone,
}) => {
  const { id, home } = await largeOpen(organiser)
  const last = nameOf(899)

  const plain = await newPhone({ javaScriptEnabled: false })
  await plain.goto(home)
  await link(parts(plain), 'Boards 201–400').click()
  await expect(plain.getByRole('rowheader').first()).toHaveText('201')
  await plain.getByRole('searchbox').fill(last)
  await button(plain, 'Search').click()
  await link(plain.getByRole('table'), last).click()
  await link(plain, 'Show in the standings').click()
  await expect(link(plain.locator(':target'), last)).toBeInViewport()
  await expect(plain).toHaveURL(/\/standings\?part=\d#p900$/)

  const phone = await newPhone()
  await phone.goto(home)
  await phone.getByRole('searchbox').fill(last)
  await button(phone, 'Follow').click()
  await expect(parts(phone).locator('[data-followed]')).toHaveText('401–450')
  await expectNoSidewaysScroll(phone)
  await expectAccessible(phone)
  await screenshots(phone, 'parts-pairings')
  await link(phone, 'Show in the pairings').click()
  await expect(link(phone.locator(':target'), last)).toBeInViewport()
  await expect(phone).toHaveURL(`${home}/rounds/1?part=3#round-1-450`)
  await screenshots(phone, 'parts-sought-row')

  // The mark stays with a player whose row moves.
  await phone.goto(`${home}/standings?part=2`)
  const player = await phone.locator('tbody tr').nth(150).getAttribute('id')
  await phone.goto(`${home}/standings?at=${player}`)
  const draws = Array.from({ length: 60 }, (_, index) => ({ board: index + 301, result: '1/2-1/2' }))
  await organiser.send(id, { type: 'set-results', round: 1, results: draws })
  await expect(phone.locator('tbody tr').nth(150)).not.toHaveId(player)
  await expect(phone.locator(':target')).toHaveId(player)
  await screenshots(phone, 'parts-standings-row')

  await phone.getByRole('searchbox').fill('412')
  await expect(phone.getByRole('search').getByRole('listitem')).toHaveText([/Now on board 412/, /Now on board 412/])
  await screenshots(phone, 'parts-board-search')
  await phone.goto(`${home}/standings`)
  const caption = phone.getByText('Part 1 of 5 · Rows 1–200')
  await expect(caption).toBeHidden()
  await phone.emulateMedia({ media: 'print' })
  await expect(caption).toBeInViewport()
  await screenshots(phone, 'parts-print')
  await phone.emulateMedia({ media: 'screen' })

  await phone.goto(home)
  await link(parts(phone), 'Boards 401–450').click()
  await organiser.send(id, { type: 'set-result', round: 1, board: 450, result: '0-1' })
  await expect(phone.getByRole('row').last()).toContainText('0-1')
  await expect(link(parts(phone), 'Boards 401–450')).toHaveAttribute('aria-current', 'page')

  await phone.goto(`${home}/embed/standings?lang=nl&at=p1`)
  await expect(phone).toHaveURL(/\?part=\d&lang=nl#p1$/)
  await link(parts(phone, 'Delen van deze lijst'), 'Rijen 801–900').click()
  await link(phone.getByRole('navigation', { name: 'Vorig en volgend deel' }), 'Rijen 601–800').click()
  await phone.getByText('Deel 4 van 5', { exact: true }).scrollIntoViewIfNeeded()
  await expectNoSidewaysScroll(phone)
  await screenshots(phone, 'parts-embedded')
})
