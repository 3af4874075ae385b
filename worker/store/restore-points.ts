import { Buffer } from 'node:buffer'
import { gunzipSync, gzipSync } from 'node:zlib'
import { and, desc, eq, inArray, ne, type SQL, sql } from 'drizzle-orm'
import type { Tournament } from '../../core/model'
import { MAX_RESTORE_BYTES, MAX_RESTORE_POINTS } from '../../core/model/limits'
import { upgrade } from '../../core/model/upgrade'
import { withTypedDatesConfirmed } from '../../core/systems/first-release-dates'
import type { RestorePoint } from '../../schema/contracts/history'
import { restorePointPieces as pieces, restorePoints as points } from '../../schema/tables/history'
import type { Statement, TournamentStore } from '../base/database'
import { piecesOf } from './pieces'

/** The tournament as JSON, gzipped, in base64: D1 would hand a blob back as an array of numbers. */
const FORMAT = 1

const { number, at, actor, name, before, roundsPaired, playerCount } = points
const listed = { number, at, actor, name, before, roundsPaired, playerCount }

const dropping = ({ db, id }: TournamentStore, numbers: SQL | number[]): Statement[] =>
  [pieces, points].map((table) =>
    db.delete(table).where(and(eq(table.tournamentId, id), inArray(table.number, numbers))),
  )

/** Deletes the oldest unnamed points that pass the limits. The newest always stays, whatever its size. */
function dropOldest(store: TournamentStore): Statement[] {
  const ranked = sql`select number, row_number() over newest as place, sum(size) over newest as bytes
    from ${points} where tournament_id = ${store.id} and name = '' window newest as (order by number desc)`
  const surplus = sql`(select number from (${ranked})
    where place > ${MAX_RESTORE_POINTS} or (place > 1 and bytes > ${MAX_RESTORE_BYTES}))`
  return dropping(store, surplus)
}

export const dropRestorePoint = (store: TournamentStore, number: number): Statement[] => dropping(store, [number])

export async function hasRoomForNamedPoint({ db, id }: TournamentStore): Promise<boolean> {
  const named = await db
    .select({ size: points.size })
    .from(points)
    .where(and(eq(points.tournamentId, id), ne(points.name, '')))
  return named.length < MAX_RESTORE_POINTS && named.reduce((sum, { size }) => sum + size, 0) < MAX_RESTORE_BYTES
}

export function keepRestorePoint(
  store: TournamentStore,
  tournament: Tournament,
  point: Omit<RestorePoint, 'roundsPaired' | 'playerCount'>,
): Statement[] {
  const { db, id: tournamentId } = store
  const packed = gzipSync(JSON.stringify(tournament)).toString('base64')
  const counts = { roundsPaired: tournament.rounds.length, playerCount: tournament.players.length }
  return [
    db.insert(points).values({ tournamentId, ...point, ...counts, format: FORMAT, size: packed.length }),
    ...piecesOf(packed).map((data, position) =>
      db.insert(pieces).values({ tournamentId, number: point.number, position, data }),
    ),
    ...dropOldest(store),
  ]
}

export const listRestorePoints = ({ db, id }: TournamentStore): Promise<RestorePoint[]> =>
  db.select(listed).from(points).where(eq(points.tournamentId, id)).orderBy(desc(points.number))

export async function readRestorePoint(
  { db, id }: TournamentStore,
  number: number,
): Promise<(RestorePoint & { tournament: Tournament }) | undefined> {
  const [[found], rows] = await db.batch([
    db
      .select({ ...listed, format: points.format })
      .from(points)
      .where(and(eq(points.tournamentId, id), eq(points.number, number))),
    db
      .select({ data: pieces.data })
      .from(pieces)
      .where(and(eq(pieces.tournamentId, id), eq(pieces.number, number)))
      .orderBy(pieces.position),
  ])
  if (!found) return undefined
  const { format, ...point } = found
  if (format !== FORMAT) throw new Error(`Restore point ${number} has the unknown format ${format}`)
  const packed = Buffer.from(rows.map(({ data }) => data).join(''), 'base64')
  const stored: object = JSON.parse(gunzipSync(packed).toString())
  return { ...point, tournament: withTypedDatesConfirmed(upgrade(stored), stored) }
}
