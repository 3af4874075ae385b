import { and, eq, gt, gte, inArray, sql } from 'drizzle-orm'
import type { Round, Tournament } from '../../core/model'
import type { Changes, ListChanges, RoundChanges } from '../../schema/changes'
import { boards, parts, players, rounds, teams } from '../../schema/tables/tournaments'
import type { Statement, TournamentStore } from '../base/database'
import { asList, asTables, piecesOf } from './pieces'

export const pairedWithPart = (round: number): string => `pairedWith/${round}`

const replaceData = { data: sql`excluded.data` }

function writeList(
  { db, id }: TournamentStore,
  table: typeof players | typeof teams | typeof rounds,
  changes: ListChanges<unknown> | undefined,
  lengthBefore = 0,
): Statement[] {
  if (!changes) return []
  const statements: Statement[] = asTables(changes.items).map((rows) =>
    db
      .insert(table)
      .select(sql`select ${id}, value ->> 0, value -> 1 from ${rows}`)
      .onConflictDoUpdate({ target: [table.tournamentId, table.position], set: replaceData }),
  )
  if (changes.length >= lengthBefore) return statements
  return [...statements, db.delete(table).where(and(eq(table.tournamentId, id), gte(table.position, changes.length)))]
}

function writeBoards(
  { db, id }: TournamentStore,
  changed: readonly RoundChanges[],
  before: readonly Round[],
): Statement[] {
  const rows = changed.flatMap((round) => round.boards?.items.map((item) => [...item, round.number]) ?? [])
  const statements: Statement[] = asTables(rows).map((table) =>
    db
      .insert(boards)
      .select(sql`select ${id}, value ->> 0, value -> 1, value ->> 2 from ${table}`)
      .onConflictDoUpdate({ target: [boards.tournamentId, boards.round, boards.position], set: replaceData }),
  )
  for (const { number, boards: list } of changed) {
    if (!list || list.length >= (before[number - 1]?.boards.length ?? 0)) continue
    const gone = and(eq(boards.tournamentId, id), eq(boards.round, number), gte(boards.position, list.length))
    statements.push(db.delete(boards).where(gone))
  }
  return statements
}

/** A part whose value is undefined is removed. */
function writeParts(
  { db, id }: TournamentStore,
  values: readonly (readonly [name: string, value: unknown])[],
): Statement[] {
  if (values.length === 0) return []
  const names = asList(values.map(([name]) => name))
  const rows = values.flatMap(([name, value]) =>
    piecesOf(JSON.stringify(value) ?? '').map((piece, position) => [position, piece, name]),
  )
  return [
    db.delete(parts).where(and(eq(parts.tournamentId, id), inArray(parts.name, names))),
    ...asTables(rows).map((table) =>
      db.insert(parts).select(sql`select ${id}, value ->> 0, value ->> 1, value ->> 2 from ${table}`),
    ),
  ]
}

function writeRounds(
  store: TournamentStore,
  changes: Changes['rounds'],
  before: readonly Round[],
  after: Tournament,
): Statement[] {
  if (!changes) return []
  const { length, changed } = changes
  const heads = changed
    .filter(({ fields }) => Object.keys(fields).some((key) => key !== 'pairedWith'))
    .map(
      ({ number }) => [number - 1, { ...after.rounds[number - 1], boards: undefined, pairedWith: undefined }] as const,
    )
  const pairedWith = changed
    .filter(({ fields }) => 'pairedWith' in fields)
    .map(({ number, fields }) => [pairedWithPart(number), fields.pairedWith ?? undefined] as const)
  const unpaired = before.slice(length).map((_, index) => [pairedWithPart(length + index + 1), undefined] as const)
  const statements = [
    ...writeList(store, rounds, { length, items: heads }, before.length),
    ...writeBoards(store, changed, before),
    ...writeParts(store, [...pairedWith, ...unpaired]),
  ]
  if (unpaired.length === 0) return statements
  return [
    ...statements,
    store.db.delete(boards).where(and(eq(boards.tournamentId, store.id), gt(boards.round, length))),
  ]
}

/** The statements that turn the rows of `before` into those of `after`. They know no command and no field. */
export function writeChanges(
  store: TournamentStore,
  changes: Changes,
  before: Tournament | undefined,
  after: Tournament,
): Statement[] {
  return [
    ...writeParts(store, Object.entries(changes.fields)),
    ...writeList(store, players, changes.players, before?.players.length),
    ...writeList(store, teams, changes.teams, before?.teams.length),
    ...writeRounds(store, changes.rounds, before?.rounds ?? [], after),
  ]
}
