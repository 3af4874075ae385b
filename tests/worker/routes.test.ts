import { expect, test } from 'vitest'
import { SCOPE_KINDS } from '../../schema/contracts/clubs'
import { staffRoutesOf } from '../../schema/routes/staff'
import { visit } from './support'

test('every route that the app may call has a handler, and no other needs an account', async () => {
  const files = Object.values(import.meta.glob('../../schema/routes/*.ts', { eager: true }))
  const defined = [...files, ...SCOPE_KINDS.map(staffRoutesOf)]
    .flatMap(Object.values)
    .flatMap(({ method, path, security }) => (path && !security ? `${method} ${path}` : []))

  const { paths } = await (await visit('/api/v1/openapi.json')).json()
  const served = Object.entries(paths).flatMap(([path, methods]) =>
    Object.entries(methods).flatMap(([method, { security }]) => (security ? [] : `${method} ${path}`)),
  )
  expect(served.sort()).toEqual(defined.sort())
})
