import { createHmac } from 'node:crypto'
import type { Context, Role } from '../../core/tournament/decision'
import type { Actor } from '../base/actor'
import type { Env } from '../base/env'
import type { Head } from '../store/stored'

/** What `core` cannot get for itself: the time and a seed for drawing lots. */
export function newContext(actor: Actor, role: Role): Context {
  const [seed = 0] = crypto.getRandomValues(new Uint32Array(1))
  return { now: new Date().toISOString(), actor: actor.name, role, seed }
}

/** It follows from the server's secret, so it is stored nowhere and no backup or copy of the tournament holds it. */
export const lotSecretOf = ({ BETTER_AUTH_SECRET = '' }: Env, tournamentId: string): string =>
  createHmac('sha256', BETTER_AUTH_SECRET).update(`lots ${tournamentId}`).digest('hex')

/** A desk sets its clock by the server's, and is never further off than this. */
const CLOCK_ERROR_MS = 60_000

/** When a desk says that something was done, unless that is before the tournament existed or still to come. */
export function ifPlausible(at: string | undefined, { createdAt }: Head): string | undefined {
  const time = Date.parse(at ?? '')
  const isPlausible = time > Date.parse(createdAt) - CLOCK_ERROR_MS && time < Date.now() + CLOCK_ERROR_MS
  return isPlausible ? new Date(time).toISOString() : undefined
}
