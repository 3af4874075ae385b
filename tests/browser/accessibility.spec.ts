import { clubEvent, playRound } from './desk'
import { expectSound } from './screens'
import { expect, test } from './support'

/** Every other page meets axe in the test of its own feature. */
test('pages that only show things have no serious fault in either theme, and fit a phone', async ({
  page,
  organiser,
}) => {
  test.slow()
  const club = await organiser.post('/clubs', { name: 'Rook Club', about: 'Tuesdays from eight.' })
  const id = await clubEvent(organiser)
  await playRound(organiser, id, 1)
  await organiser.send(id, { type: 'set-publishing', visibility: 'listed' })
  await organiser.request('PUT', `/tournaments/${id}/club`, { club: club.id })
  const cup = await organiser.create({ system: 'team-swiss' })
  await organiser.send(cup, { type: 'add-teams', teams: [{ name: 'Rooks', players: [{ name: 'Ana' }] }] })

  const event = `/tournaments/${id}`
  const pages = [
    ['import', '/import', 'TRF'],
    ['club', `/clubs/${club.id}`, 'Winter Open'],
    ['club-settings', `/clubs/${club.id}/settings`, 'Delete the club'],
    ['club-public', `/c/${club.slug}`, 'Winter Open'],
    ['pairings', `${event}/pairings/1`, 'Ana'],
    ['standings', `${event}/standings`, 'Ana'],
    ['player-card', `${event}/standings/p1`, 'Dev'],
    ['files', `${event}/files`, 'TRF'],
    ['print', `${event}/print/pairings`, 'Ana'],
    ['teams', `/tournaments/${cup}/teams`, 'Rooks'],
    ['code-form', '/enter', 'code'],
    ['not-found', '/nowhere', 'cannot be shown'],
  ]
  for (const [name, address, text] of pages) {
    await page.goto(address)
    await expect(page.getByRole('main'), name).toContainText(text)
    await expectSound(page, `page-${name}`)
  }
})
