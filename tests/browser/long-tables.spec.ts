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

const parts = (page) => page.getByRole('navigation', { name: 'Parts of this list' })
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
  await expect(link(plain, last)).toBeInViewport()

  const phone = await newPhone()
  await phone.goto(home)
  await phone.getByRole('searchbox').fill(last)
  await button(phone, 'Follow').click()
  await expect(parts(phone).locator('[data-followed]')).toHaveText('401–450')
  await expectNoSidewaysScroll(phone)
  await expectAccessible(phone)
  await screenshots(phone, 'parts-pairings')
  await link(phone, 'Show in the pairings').click()
  await expect(link(phone.getByRole('table'), last)).toBeInViewport()
  await screenshots(phone, 'parts-sought-row')

  await phone.goto(home)
  await link(parts(phone), 'Boards 401–450').click()
  await organiser.send(id, { type: 'set-result', round: 1, board: 450, result: '0-1' })
  await expect(phone.getByRole('row').last()).toContainText('0-1')
  await expect(link(parts(phone), 'Boards 401–450')).toHaveAttribute('aria-current', 'page')

  await phone.goto(`${home}/embed/standings?lang=nl`)
  await link(phone, 'Plaatsen 801–900').click()
  await link(phone.getByRole('navigation', { name: 'Vorig en volgend deel' }), 'Plaatsen 601–800').click()
  await phone.getByText('Deel 4 van 5').scrollIntoViewIfNeeded()
  await expectNoSidewaysScroll(phone)
  await screenshots(phone, 'parts-embedded')
})
