import { readFileSync } from 'node:fs'
import { DatabaseSync } from 'node:sqlite'
import { expect, test } from 'vitest'
import { bindingsOf } from '../../cli/cloudflare/bindings'
import { parseDeployArguments } from '../../cli/deploy/arguments'
import { MIGRATIONS } from '../d1'

const block = (binding, more = {}) => ({ binding, database_name: binding.toLowerCase(), ...more })

test('the central database comes first, wherever its block stands', () => {
  const blocks = [block('DB_10', { migrations_dir: './migrations/' }), block('DB'), block('DB_2')]
  expect(bindingsOf(blocks).map(({ binding }) => binding)).toEqual(['DB', 'DB_10', 'DB_2'])
})

test.each([
  ...['DB2', 'db_2', 'DB_2B', 'DB_TWO'].map((name) => [block(name), 'would never use']),
  [block('DB_2', { database_name: 'db' }), 'the same database'],
  [block('DB_2', { database_id: 'one' }), 'the same database'],
  [block('DB_2', { database_name: undefined }), 'needs a database_name'],
  [block('DB_2', { migrations_dir: 'other' }), 'the same migrations_dir'],
  [block('DB_2', { migrations_table: 'other' }), 'no other setting'],
])('the block %j is refused', (further, reason) => {
  expect(() => bindingsOf([block('DB', { database_id: 'one' }), further])).toThrow(reason)
})

test("the command takes its own options, and leaves wrangler's in their order", () => {
  const args = '--domain a.example --region weur --var A:1 B:2 -e staging --message=hello --name=club'.split(' ')
  expect(parseDeployArguments(args)).toEqual({
    region: 'weur',
    env: 'staging',
    name: 'club',
    forWrangler: ['--domain', 'a.example', '--var', 'A:1', 'B:2', '--message=hello'],
  })
})

test.each(['europe', 'WEUR', 'sam', ''])('the region "%s" is refused with the right ones', (region) => {
  expect(() => parseDeployArguments([`--region=${region}`])).toThrow(/weur.*eeur.*enam.*wnam.*apac.*oc/s)
})

test('the first version, which is live while a deploy migrates, still finds every column that it uses', () => {
  const columnsAfter = (names) => {
    using db = new DatabaseSync(':memory:')
    for (const name of names) db.exec(readFileSync(`migrations/${name}`, 'utf8'))
    const sql = `select t.name || '.' || c.name as name from sqlite_master t, pragma_table_info(t.name) c`
    return db
      .prepare(sql)
      .all()
      .map(({ name }) => name)
  }
  expect(columnsAfter(MIGRATIONS)).toEqual(expect.arrayContaining(columnsAfter(MIGRATIONS.slice(0, 1))))
})
