import { expect, test } from 'vitest'
import { z } from 'zod'
import { commandSchema } from '../../../core/commands'
import { effectOf, effectSchema } from '../../../core/waiting/effect'
import { ID_FIELDS, movingIds, renamed } from '../../../core/waiting/renaming'
import { attempt, event, run } from '../support'

/** Every text in a JSON schema, with the field that holds it and the way there. */
function textsIn(schema, path = []) {
  if (schema.type === 'string' || schema.type?.includes?.('string')) return [{ ...schema, path }]
  const type = schema.properties?.type?.const
  const fields = Object.entries(schema.properties ?? {})
  const others = ['anyOf', 'oneOf', 'allOf', 'prefixItems', 'items', 'additionalProperties']
  return [
    ...fields.flatMap(([field, part]) => textsIn(part, [...path, ...(type ? [type] : []), field])),
    ...others.flatMap((key) => schema[key] || []).flatMap((part) => textsIn(part, path)),
  ]
}

const TEXTS = textsIn(z.toJSONSchema(z.union([commandSchema, effectSchema]), { io: 'input', unrepresentable: 'any' }))
const placesOf = (texts) => texts.map(({ path }) => path.join('.'))
const isId = ({ pattern = '' }) => /^\^[a-z][-\\]/.test(pattern)
const isRenamed = ({ path }) => ID_FIELDS.has(path.at(-1))

test('every id in a command or an effect lies under a field that is renamed', () => {
  const ids = TEXTS.filter(isId)
  expect(placesOf(ids)).toEqual(
    expect.arrayContaining(['set-result.expect.white', 'edit-team.roster', 'rounds.byes.player']),
  )
  expect(placesOf(ids.filter((text) => !isRenamed(text)))).toEqual([])
  expect(new Set(ids.map(({ pattern }) => pattern[1]))).toEqual(new Set('ptcr'))
})

test('no free text does', () => {
  const free = TEXTS.filter((text) => !isId(text) && !text.enum && !text.const)
  expect(placesOf(free)).toContain('add-players.players.name')
  expect(placesOf(free.filter(isRenamed))).toEqual([])
})

test('ids trade places in one go, and a name that looks like an id stays', () => {
  const renaming = new Map([...movingIds({ first: 9, count: 2 }, 10), [11, 9]])
  const command = { players: ['p1', 'p9', 'p10', 'p11'], changes: { name: 'p9', categories: ['c10'] } }
  expect(renamed(command, renaming)).toEqual({
    players: ['p1', 'p10', 'p11', 'p9'],
    changes: { name: 'p9', categories: ['c11'] },
  })
})

test('a value that names nothing renamed is the very same', () => {
  const command = { type: 'set-status', player: 'p1', status: 'withdrawn' }
  expect(renamed(command, new Map([[9, 10]]))).toBe(command)
})

test('an effect that tells of a new category is renamed along with its command', () => {
  const effectAfter = (...names) => {
    const before = run(event(), ...names.map((name) => ({ type: 'save-category', category: { name } })))
    const command = { type: 'edit-player', player: 'p1', changes: { categories: [`c${before.nextId - 1}`] } }
    return effectOf(before, command, attempt(before, command))
  }
  expect(renamed(effectAfter('Juniors'), new Map([[9, 10]]))).toEqual(effectAfter('Seniors', 'Juniors'))
})
