import { env } from 'cloudflare:workers'
import { vi } from 'vitest'
import { furtherDatabases } from '../../worker/base/database'
import { listedHome } from '../../worker/store/homes'

/** The tests run with one database, and again with three. */
export const DATABASES = [env.DB, ...furtherDatabases(env).values()]

/** The database that holds a tournament's rows. */
export const homeOf = async (id) => env[(await listedHome(env, id)) ?? 'DB']

/** Prepares a statement there. Its last parameter is the tournament's id. */
export const inHomeOf = async (id, text, ...values) => (await homeOf(id)).prepare(text).bind(...values, id)

/** How many rows all the databases together have where the column has this value. */
export async function countEverywhere(table, column, value) {
  const text = `select count(*) n from ${table} where ${column} = ?`
  const counts = await Promise.all(DATABASES.map((db) => db.prepare(text).bind(value).first('n')))
  return counts.reduce((sum, count) => sum + count)
}

const d1 = Object.getPrototypeOf(env.DB)

const isGuarded = (statements) => statements[0].statement.includes('the stored revision has moved')

/** A copy to the directory is guarded too, but only a commit goes to the database that holds the tournament. */
export const isCommit = (statements, db) => isGuarded(statements) && (db !== env.DB || DATABASES.length === 1)

/**
 * Until mocks are restored, `instead(send, statements, db)` takes the place of each batch that `matches(statements, db)`.
 * `send` passes statements on. Gives the spy on all batches.
 */
export function replaceBatches(matches, instead) {
  const before = vi.isMockFunction(d1.batch) ? d1.batch.getMockImplementation() : d1.batch
  return vi.spyOn(d1, 'batch').mockImplementation(function (statements) {
    const send = (sent = statements) => before.call(this, sent)
    return matches(statements, this) ? instead(send, statements, this) : send()
  })
}

/** The same for the next commit alone. */
export function replaceNextCommit(instead) {
  let isUsed = false
  replaceBatches((statements, db) => !isUsed && (isUsed = isCommit(statements, db)), instead)
}
