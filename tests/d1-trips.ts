/**
 * Passes every call to any D1 database of this isolate through `around(send, { binding, statements, withCounts })`, so the
 * app needs no switch for it. `send` makes the call, and `statements` are its texts. Some calls give rows without D1's
 * counts; `withCounts` makes such a call in the form that has them.
 */
export function aroundEveryTrip(env, around) {
  const [database, statement] = [env.DB, env.DB.prepare('select 1')].map(Object.getPrototypeOf)
  const [{ prepare, batch }, { bind, all }] = [database, statement]
  const bindingOf = (db) => Object.keys(env).find((name) => env[name] === db)
  database.prepare = function (text) {
    return Object.assign(prepare.call(this, text), { binding: bindingOf(this) })
  }
  statement.bind = function (...values) {
    return Object.assign(bind.apply(this, values), { binding: this.binding })
  }
  database.batch = function (prepared) {
    const statements = prepared.map((each) => each.statement)
    return around(() => batch.call(this, prepared), { binding: bindingOf(this), statements })
  }
  for (const name of ['all', 'first', 'raw', 'run']) {
    const method = statement[name]
    statement[name] = function (...args) {
      const withCounts = ['first', 'raw'].includes(name) && (() => all.call(this))
      return around(() => method.apply(this, args), { binding: this.binding, statements: [this.statement], withCounts })
    }
  }
}
