import { sql } from 'drizzle-orm'
import type { LogEntry } from '../../core/facts/log'
import { type NewSection, newSection } from '../../core/festivals/new-section'
import type { Tournament } from '../../core/model'
import { fail, ok } from '../../core/outcome'
import { members } from '../../schema/tables/clubs'
import type { Sender } from '../base/actor'
import { database } from '../base/database'
import type { Env } from '../base/env'
import { dropMember } from '../clubs/members'
import { newContext } from '../object/context'
import type { AsyncOutcome } from '../object/requests'
import { storeNewTournament } from '../tournament/create'
import { tournamentObject } from '../tournament/stub'

/** A section that comes whole, from a backup. */
export interface Restored {
  readonly label: string
  readonly tournament: Tournament
  readonly log: readonly LogEntry[]
}

/** The festival that new sections are made for. */
export interface Host {
  readonly name: string
  /** Its first section, if it has one. A new one takes its shared facts, and belongs to its club and its owners. */
  readonly firstId: string | undefined
  /** For when it has none. */
  readonly club?: string | null | undefined
}

async function likeTheFirst(
  env: Env,
  sender: Sender,
  { name }: Host,
  firstId: string,
  asked: NewSection,
): AsyncOutcome<{ id: string }> {
  const first = await tournamentObject(env, firstId).read(sender.actor, 'copy')
  if (!first.ok) return first
  const tournament = newSection(name, asked, first.value, newContext(sender.actor, 'owner'))
  const made = await storeNewTournament(env, sender, tournament, logOf(tournament), first.value.club)
  // The sender knows of the festival, so a club in which they have no role need not pass for missing.
  if (!made.ok) return made.error.code === 'not-found' ? fail({ code: 'forbidden' }) : made
  const db = database(env.DB)
  const [{ id }, makerId] = [made.value, sender.actor.id]
  const staffed = db
    .insert(members)
    .select(
      sql`select ${id}, user_id, role from ${members} where scope_id = ${firstId} and (role = 'owner' or user_id = ${makerId})`,
    )
    .onConflictDoNothing()
  // Outside a club the maker has become an owner. That would outrank their role in the festival, and outlast it.
  await db.batch(first.value.club ? [staffed] : [dropMember(db, id, makerId), staffed])
  return ok(made.value)
}

const logOf = ({ settings }: Tournament): LogEntry[] => [{ kind: 'created', name: settings.name }]

export function storeSection(
  env: Env,
  sender: Sender,
  host: Host,
  asked: NewSection | Restored,
): AsyncOutcome<{ id: string }> {
  if ('tournament' in asked) return storeNewTournament(env, sender, asked.tournament, asked.log, host.club)
  if (host.firstId) return likeTheFirst(env, sender, host, host.firstId, asked)
  const tournament = newSection(host.name, asked, undefined, newContext(sender.actor, 'owner'))
  return storeNewTournament(env, sender, tournament, logOf(tournament), host.club)
}
