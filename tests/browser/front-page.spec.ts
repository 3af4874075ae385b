import { Server } from '../server'
import { button } from './desk'
import { expectSound } from './screens'
import { expect, test } from './support'

const NOTICE = 'https://example.org/privacy'

test('the front page leads to what is live and coming, and keeps its form when that cannot be had', async ({
  page,
}) => {
  const server = await new Server().start('--privacy-notice', NOTICE)
  try {
    const organiser = await server.signUp()
    const coming = await organiser.create({ name: 'Easter <Open>', firstDay: '2090-04-01' })
    await organiser.send(coming, { type: 'set-publishing', visibility: 'listed' })
    const live = await organiser.create({ name: 'Thursday Blitz' })
    await organiser.send(
      live,
      { type: 'add-players', players: [...'ABCDEFGHIJ'].map((name) => ({ name })) },
      { type: 'set-publishing', visibility: 'listed' },
      { type: 'pair-round', round: 1 },
      { type: 'publish-round', round: 1 },
    )
    await page.goto(server.origin)
    const listOf = (name: string) => page.locator('.front-list', { has: page.getByRole('heading', { name }) })
    await expect(listOf('Live').getByRole('link')).toHaveText('Thursday Blitz')
    await expect(listOf('Coming up').getByRole('link')).toHaveText('Easter <Open>')
    await expect(page.getByRole('link', { name: 'Privacy notice' })).toHaveAttribute('href', NOTICE)
    await expectSound(page, 'front-page')

    await page.getByRole('searchbox').fill('easter')
    await button(page, 'Search').click()
    await expect(page.locator('.listed').getByRole('link')).toHaveText('Easter <Open>')
    await expect(page.getByRole('link', { name: 'Privacy notice' })).toHaveAttribute('href', NOTICE)

    await page.route('**/public/front-page', (route) => route.abort())
    await page.goto(server.origin)
    await expect(page.getByText('cannot be shown just now')).toBeVisible()
    await expect(button(page, 'Create account')).toBeEnabled()
  } finally {
    await server.dispose()
  }
})
