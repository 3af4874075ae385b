import { and, eq } from 'drizzle-orm'
import { ROUND_DEFAULTS, TOURNAMENT_DEFAULTS } from '../../core/model/defaults'
import { upgrade } from '../../core/model/upgrade'
import { withTypedDatesConfirmed } from '../../core/systems/first-release-dates'
import { jobs } from '../../schema/tables/requests'
import { boards, parts, players, rounds, teams, tournaments } from '../../schema/tables/tournaments'
import type { Statement, TournamentStore } from '../base/database'
import { headColumns } from './head'
import type { Stored } from './stored'
import { pairedWithPart } from './write'

type Rows = readonly { readonly data: string }[]

const parsed = (rows: Rows = []): object[] => rows.map(({ data }) => JSON.parse(data))

const joined = (pieces: Rows): unknown => JSON.parse(pieces.map(({ data }) => data).join(''))

/** Reads everything in one batch, so that it is all of one revision. */
export async function load({ db, id, home }: TournamentStore): Promise<Stored | null> {
  const list = (table: typeof players | typeof teams | typeof rounds): Statement =>
    db.select({ data: table.data }).from(table).where(eq(table.tournamentId, id)).orderBy(table.position)
  const pairingJobId = db.select({ id: tournaments.pairingJobId }).from(tournaments).where(eq(tournaments.id, id))
  const [[row], [pairing], partRows, boardRows, playerRows, teamRows, roundRows] = await db.batch([
    db
      .select({ ...headColumns, home: tournaments.home })
      .from(tournaments)
      .where(eq(tournaments.id, id)),
    db
      .select()
      .from(jobs)
      .where(and(eq(jobs.tournamentId, id), eq(jobs.id, pairingJobId))),
    db
      .select({ name: parts.name, data: parts.data })
      .from(parts)
      .where(eq(parts.tournamentId, id))
      .orderBy(parts.name, parts.position),
    db
      .select({ round: boards.round, data: boards.data })
      .from(boards)
      .where(eq(boards.tournamentId, id))
      .orderBy(boards.round, boards.position),
    list(players),
    list(teams),
    list(rounds),
  ])
  if (!row) return null
  const { home: listedHome, ...head } = row
  if (listedHome !== home)
    throw new Error(`The tournament is in the database ${listedHome}, which is not bound as that`)

  const values = new Map([...Map.groupBy(partRows, ({ name }) => name)].map(([name, rows]) => [name, joined(rows)]))
  const boardsByRound = Map.groupBy(boardRows, ({ round }) => round)
  const whole = (round: object, position: number): object => {
    const part = pairedWithPart(position + 1)
    const pairedWith = values.get(part) ?? null
    values.delete(part)
    return { ...ROUND_DEFAULTS, ...round, pairedWith, boards: parsed(boardsByRound.get(position + 1)) }
  }
  const lists = {
    players: parsed(playerRows as Rows),
    teams: parsed(teamRows as Rows),
    rounds: parsed(roundRows as Rows).map(whole),
  }
  const fields = Object.fromEntries(values)
  // Here and in a round, the defaults come first to put the keys back in their order, which the rows do not keep.
  const tournament = upgrade({ settings: fields.settings, ...TOURNAMENT_DEFAULTS, ...fields, ...lists })
  return { head, tournament: withTypedDatesConfirmed(tournament, fields, head.createdAt), pairing: pairing ?? null }
}
