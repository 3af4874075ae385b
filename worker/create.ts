import type { Tournament } from '../core/model'
import { fail, type Outcome, ok } from '../core/outcome'
import type { LogEntry } from '../core/text'
import type { Failure } from '../schema/problems'
import { authoriseInClub } from './access'
import type { Env } from './env'
import { fingerprintOf } from './fingerprint'
import { isWithinRate } from './http/rates'
import { tournamentObject } from './object/stub'
import type { Sender } from './store/answers'
import { database } from './store/database'

const ID_LENGTH = 20

/** With an Idempotency-Key the id follows from it, so a repeat reaches the object that knows the first answer. */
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
  const id = fingerprintOf([sender.actor.id, sender.once?.key ?? crypto.randomUUID()]).slice(0, ID_LENGTH)
  const created = await tournamentObject(env, id).create(sender, tournament, log, clubId)
  return created.ok ? ok({ id }) : created
}
