import type { Pairs, ParticipantId, Tournament } from '../../model'
import { MAX_ROUNDS } from '../../model/limits'
import { hasLeft } from '../../tournament/seating'
import { missingGames } from './completion'
import { withEvenColours } from './even-colours'
import { gamesByRound, gamesWithoutBoard, hasTableColours, isAmong, without } from './meetings'
import { remainingTableRounds } from './remaining'
import { scheduledRound, scheduleLength } from './schedule'
import { spreadOverRounds } from './spread'
import { type Game, roundsPerCycle } from './table'
import { formatOf, roundsForTables, type Table, tableRoundOf } from './tables'

interface Rest {
  readonly played: readonly (readonly Game[])[]
  /** The rounds of the Berger schedule that come next, as they stand there. */
  readonly tableRounds: readonly number[]
  /** The rounds after those, without colours. */
  readonly others: readonly (readonly Game[])[]
}

/**
 * The one table of an event that another program began. Its rounds need not be Berger's, and cannot be changed to be.
 * A field that is too large has none, and is refused like any other.
 */
export function importedTable<Id extends ParticipantId>(
  { rounds, settings }: Tournament,
  tables: readonly Table<Id>[],
): Table<Id> | undefined {
  const isImported = rounds.some(({ origin }) => origin === 'import')
  return isImported && tables.length === 1 && roundsForTables(tables, settings) <= MAX_ROUNDS ? tables[0] : undefined
}

/** No round is added for a game that could only be forfeited. */
const notOf = (leavers: readonly number[], games: readonly Game[]): Game[] =>
  games.filter((game) => !game.some((number) => leavers.includes(number)))

/** Those without a game in the latest rounds, for longer than a free round and one missed game explain. */
function stoppedComing(size: number, played: readonly (readonly Game[])[]): number[] {
  const span = 2 + (size % 2)
  const present = new Set(played.slice(-span).flat(2))
  const numbers = Array.from({ length: size }, (_, index) => index + 1)
  return played.length < span ? [] : numbers.filter((number) => !present.has(number))
}

/** Goes on with the table if that repeats no game. Games that do not fit in the rounds left get further rounds. */
function restOf({ settings, rounds, players, teams }: Tournament, { participants }: Table<ParticipantId>): Rest {
  const size = participants.length
  const format = formatOf(settings)
  const length = scheduleLength(size, format)
  const played = gamesByRound(rounds, participants)
  const planned = Math.max(length, settings.roundCount)
  if (size < 2 || rounds.length >= planned) return { played, tableRounds: [], others: [] }

  const inTable = (round: number): readonly Game[] => scheduledRound(size, format, round).games
  const settled = rounds.flatMap((round) => gamesWithoutBoard(round, participants, inTable(tableRoundOf(round))))
  const all = Array.from({ length: length / roundsPerCycle(size) }, () => missingGames(size, [])).flat()
  const missing = without(all, [...played.flat(), ...settled])
  const leavers = new Set<ParticipantId>([...players, ...teams].filter(hasLeft).map(({ id }) => id))
  const gone = participants.flatMap((id, index) => (leavers.has(id) ? index + 1 : []))

  const tableRounds = rounds.length < length ? remainingTableRounds(rounds, length) : []
  const fromTable = tableRounds.map(inTable)
  if (isAmong(fromTable.flat(), missing)) {
    const inFile = played.filter((_, index) => rounds[index]?.origin === 'import')
    const passedOver = notOf([...gone, ...stoppedComing(size, inFile)], without(missing, fromTable.flat()))
    const others = spreadOverRounds(passedOver, [], 0)
    return hasTableColours(played, rounds.map(tableRoundOf).map(inTable))
      ? { played: [...played, ...fromTable], tableRounds, others }
      : { played, tableRounds: [], others: [...fromTable, ...others] }
  }
  const roundsLeft = planned - rounds.length
  const whole = spreadOverRounds(missing, played, roundsLeft)
  const others =
    whole.length > roundsLeft && gone.length > 0 ? spreadOverRounds(notOf(gone, missing), played, roundsLeft) : whole
  return { played, tableRounds: [], others }
}

/** How many rounds there will be, and how many of them are not taken from the Berger tables. */
export function outlookOf(tournament: Tournament, table: Table<ParticipantId>): { rounds: number; others: number } {
  const { tableRounds, others } = restOf(tournament, table)
  return { rounds: tournament.rounds.length + tableRounds.length + others.length, others: others.length }
}

export function roundsNeeded(tournament: Tournament, tables: readonly Table<ParticipantId>[]): number {
  const table = importedTable(tournament, tables)
  return table ? outlookOf(tournament, table).rounds : roundsForTables(tables, tournament.settings)
}

/** What is still to be paired: rounds of the Berger schedule, and after them rounds that are made for this event. */
export function restOfSchedule<Id extends ParticipantId>(
  tournament: Tournament,
  tables: readonly Table<Id>[],
): { tableRounds: readonly number[]; others: Pairs<Id>[] } {
  const table = importedTable(tournament, tables)
  if (!table)
    return { tableRounds: remainingTableRounds(tournament.rounds, tournament.settings.roundCount), others: [] }
  const { played, tableRounds, others } = restOf(tournament, table)
  const numbered = (number: number): Id => table.participants[number - 1] as Id
  return {
    tableRounds,
    others: withEvenColours(played, others).map((games) => ({
      pairs: games.map(([white, black]) => [numbered(white), numbered(black)]),
      byes: table.participants.filter((_, index) => !games.some((game) => game.includes(index + 1))),
    })),
  }
}
