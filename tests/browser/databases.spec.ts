import { expect, test } from '@playwright/test'
import { WatchedSite } from '../watched-site'

test('a server that is killed between a commit and its directory row mends that by itself', async () => {
  const site = await new WatchedSite(['DB', 'DB_2', 'DB_3']).start()
  try {
    const organiser = await site.signUp()
    const id = await organiser.createSample()
    await organiser.send(id, { type: 'set-publishing', visibility: 'listed' }, { type: 'pair-round', round: 1 })
    await site.quiet()
    const rowIn = async (binding: string) =>
      (await site.database(binding)).prepare('select * from tournaments where id = ?').bind(id).first()
    const { home } = await rowIn('DB')

    await site.watch({ hanging: { binding: 'DB', statement: 'update "tournaments"' } })
    await organiser.send(id, { type: 'set-result', round: 1, board: 1, result: '1-0' })
    const withdraw = () =>
      organiser.command(id, { type: 'set-publishing', visibility: 'private' }, { 'Idempotency-Key': 'a' })
    const withdrawal = withdraw().then(
      () => 'answered',
      () => 'cut off',
    )
    await expect.poll(() => rowIn(home)).toMatchObject({ revision: 5, visibility: 'private' })
    expect(await rowIn('DB')).toMatchObject({ revision: 3, visibility: 'listed' })
    await site.kill()
    expect(await withdrawal).toBe('cut off')

    await site.start()
    await expect.poll(() => rowIn('DB'), { timeout: 90_000 }).toEqual(await rowIn(home))
    expect(await (await site.fetch('/api/v1/public/tournaments')).json()).toMatchObject({ tournaments: [] })
    expect(await (await withdraw()).json()).toEqual({ revision: 5 })
    expect((await organiser.read(id)).rounds[0].boards[0].result).toBe('1-0')
  } finally {
    await site.dispose()
  }
})
