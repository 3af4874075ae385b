/**
 * Passes every call to any D1 database of this isolate through `around(send, texts, db)`. `texts` are its statements, and
 * `send` makes the call. `db` is any of the bindings.
 */
export function aroundEveryTrip(db, around) {
  const [database, statement] = [db, db.prepare('select 1')].map(Object.getPrototypeOf)
  const { batch } = database
  database.batch = function (statements) {
    const texts = statements.map((each) => each.statement)
    return around(() => batch.call(this, statements), texts, this)
  }
  for (const name of ['all', 'first', 'raw', 'run']) {
    const method = statement[name]
    statement[name] = function (...args) {
      return around(() => method.apply(this, args), [this.statement], this.dbSession)
    }
  }
}
