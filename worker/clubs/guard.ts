import type { MiddlewareHandler } from 'hono'
import type { Role } from '../../core/tournament/decision'
import { authoriseInClub } from '../base/access'
import { database } from '../base/database'
import { refuse } from '../http/refuse'
import type { Signed } from '../http/router'

/** For a route below `/clubs/{id}`. */
export const needsInClub =
  (role: Role): MiddlewareHandler<Signed> =>
  async (c, next) => {
    const allowed = await authoriseInClub(database(c.env.DB), c.req.param('id') ?? '', c.var.actor, role)
    return allowed.ok ? next() : refuse(c, allowed.error)
  }
