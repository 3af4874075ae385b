import type { Context, Role } from '../../core/tournament/decision'
import type { Actor } from '../base/actor'

/** What `core` cannot get for itself: the time and a seed for drawing lots. */
export function newContext(actor: Actor, role: Role): Context {
  const [seed = 0] = crypto.getRandomValues(new Uint32Array(1))
  return { now: new Date().toISOString(), actor: actor.name, role, seed }
}
