import type { LogEntry } from '../../core/facts/log'
import type { Tournament } from '../../core/model'
import { fail, type Outcome, ok } from '../../core/outcome'
import type { Failure } from '../../schema/problems'
import { authoriseInClub } from '../base/access'
import type { Sender } from '../base/actor'
import { database } from '../base/database'
import type { Env } from '../base/env'
import { fingerprintOf } from '../base/fingerprint'
import { isWithinRate } from '../http/rates'
import { tournamentObject } from './stub'

const ID_LENGTH = 20

/** The id is derived from any Idempotency-Key, so a repeat reaches what the first request made. */
export const newIdFor = ({ actor, once }: Sender): string =>
  fingerprintOf([actor.id, once?.key ?? crypto.randomUUID()]).slice(0, ID_LENGTH)

export async function storeNewTournament(
  env: Env,
  sender: Sender,
  tournament: Tournament,
  log: readonly LogEntry[],
  clubId: string | null = null,
): Promise<Outcome<{ id: string }, Failure>> {
  if (!(await isWithinRate(env, sender.actor, 'creation'))) return fail({ code: 'too-many-attempts' })
  const club = clubId === null ? null : await authoriseInClub(database(env.DB), clubId, sender.actor, 'editor')
  if (club?.ok === false) return club
  const id = newIdFor(sender)
  const created = await tournamentObject(env, id).create(sender, tournament, log, clubId)
  return created.ok ? ok({ id }) : created
}
