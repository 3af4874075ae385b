import { expect, test } from 'vitest'
import { signUp, visit } from './support'

test('the API describes itself', async () => {
  const { paths } = await (await visit('/api/v1/openapi.json')).json()
  expect(Object.keys(paths)).toContain('/tournaments/{id}/commands')
})

test('a new tournament is listed and can be read', async () => {
  const organiser = await signUp()
  const id = await organiser.createSample()
  expect(await organiser.get('/tournaments')).toMatchObject({ tournaments: [{ id, playerCount: 15, role: 'owner' }] })
  expect(await organiser.read(id)).toMatchObject({ id, revision: 1, settings: { name: 'Sample Open' } })
})
