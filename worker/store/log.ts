import { and, desc, eq, lt, max, type SQL, sql } from 'drizzle-orm'
import type { z } from 'zod'
import type { LogPage, LogRow, logQuerySchema } from '../../schema/contracts/history'
import { logEntries } from '../../schema/tables/history'
import type { Actor } from '../base/actor'
import type { Statement, TournamentStore } from '../base/database'
import type { Change } from './change'
import { asTables } from './pieces'
import type { Head } from './stored'

/** `head` already counts these entries and has their revision. */
export function appendLog(
  { db, id }: TournamentStore,
  head: Head,
  actor: Actor,
  at: string,
  { log = [], doneAt }: Pick<Change, 'log' | 'doneAt'>,
): Statement[] {
  const first = head.logLength - log.length + 1
  const earlier = doneAt && doneAt < at ? doneAt : null
  const cells = sql`${id}, value ->> 0, ${head.revision}, ${at}, ${actor.id}, ${actor.name}, value -> 1, ${earlier}`
  return asTables(log.map((entry, index) => [first + index, entry])).map((rows) =>
    db.insert(logEntries).select(sql`select ${cells} from ${rows}`),
  )
}

type Query = z.output<typeof logQuerySchema>

function filters({ round, player, actor, before }: Query): (SQL | undefined)[] {
  return [
    round ? sql`${logEntries.entry} ->> 'round' = ${round}` : undefined,
    player ? sql`${player} in (select value from json_each(${logEntries.entry}, '$.players'))` : undefined,
    actor ? eq(logEntries.actorId, actor) : undefined,
    before === undefined ? undefined : lt(logEntries.number, before),
  ]
}

export async function readLog({ db, id }: TournamentStore, query: Query): Promise<LogPage> {
  const ofTournament = eq(logEntries.tournamentId, id)
  const [found, actors] = await db.batch([
    db
      .select()
      .from(logEntries)
      .where(and(ofTournament, ...filters(query)))
      .orderBy(desc(logEntries.number))
      .limit(query.limit + 1),
    // With max(), SQLite takes the other columns from that row: here, each actor's latest name.
    db
      .select({ id: logEntries.actorId, name: logEntries.actorName, latest: max(logEntries.number) })
      .from(logEntries)
      .where(ofTournament)
      .groupBy(logEntries.actorId),
  ])
  const rows = found.slice(0, query.limit).map(
    ({ number, revision, at, doneAt, actorId, actorName, entry }): LogRow => ({
      number,
      revision,
      at,
      doneAt: doneAt ?? at,
      actor: { id: actorId, name: actorName },
      entry,
    }),
  )
  return {
    rows,
    next: found.length > rows.length ? (rows.at(-1)?.number ?? null) : null,
    actors: actors.map(({ id, name }) => ({ id, name })),
  }
}
