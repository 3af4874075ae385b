import type { ParticipantId, Round, Tournament } from '../../model'
import { MAX_ROUNDS } from '../../model/limits'
import { systemOf } from '../../systems'
import { type Fit, fitToTables } from '../../systems/berger/fit'
import { gamesByRound, meetingCounts, PAID_BYES } from '../../systems/berger/meetings'
import { importedTable, outlookOf } from '../../systems/berger/rest-of-schedule'
import { formatOf, type Table, tableOfTeams, tablesOf } from '../../systems/berger/tables'
import { hasOption, isTeamEvent } from '../../systems/traits'
import { wasPlayed } from '../../tournament/boards'
import { legsOf } from '../../tournament/legs'
import { numberInOrder } from '../../tournament/numbers'
import { withTeamNumbers } from '../../tournament/teams'
import { withSettings } from '../../tournament/update'
import { cycleLengthOf, entrantsOf } from '../entrants'
import type { Warn } from '../findings'
import { withRoundCount } from './round-count'

const idsOf = (tournament: Tournament): ParticipantId[] => entrantsOf(tournament).map(({ id }) => id)

/** The rounds without their forfeits, after which two may be paired again in any system. */
export const withoutForfeits = ({ rounds }: Tournament): Tournament['rounds'] =>
  rounds.map((round) => ({
    ...round,
    boards: round.boards.filter((board) => board.result === null || wasPlayed(board)),
    matches: round.matches.filter(({ forfeitedBy }) => !forfeitedBy),
  }))

/** As many cycles as the planned rounds hold in full, or as the games show. A round or two over is no further cycle. */
export function cyclesShown(tournament: Tournament): number {
  const { settings } = tournament
  const meetings = meetingCounts(gamesByRound(withoutForfeits(tournament), idsOf(tournament)).flat())
  const most = [...meetings.values()].reduce((highest, count) => Math.max(highest, count), 1)
  return Math.max(
    Math.floor(settings.roundCount / cycleLengthOf(tournament) / legsOf(settings)),
    Math.ceil(most / legsOf(settings)),
  )
}

export const withCycles = (tournament: Tournament, cycles: number): Tournament =>
  withSettings(tournament, { roundRobin: { ...tournament.settings.roundRobin, cycles } })

export function bergerFit(tournament: Tournament): Fit<ParticipantId> | undefined {
  const { settings, rounds } = tournament
  return fitToTables(rounds, idsOf(tournament), formatOf(settings), hasOption(settings, 'matchFormat'))
}

function withFit(
  before: Tournament,
  { format, participants, tableRounds }: Fit<ParticipantId>,
  warn: Warn,
): Tournament {
  const { matchFormat, ...roundRobin } = format
  const rounds = before.rounds.map((round, index) => {
    const tableRound = tableRounds[index] ?? round.number
    return tableRound === round.number ? round : { ...round, tableRound }
  })
  const tournament = { ...withSettings(before, { matchFormat, roundRobin }), rounds }
  const present = entrantsOf(tournament)
  if (participants.every((id, index) => id === present[index]?.id)) return tournament
  const inOrder = <Entrant extends { id: ParticipantId }>(entrants: readonly Entrant[]): Entrant[] =>
    participants.flatMap((id) => entrants.find((entrant) => entrant.id === id) ?? [])
  warn({ code: 'numbers-fitted', numbers: inOrder(present).map(({ pairingNumber }) => pairingNumber ?? 0) })
  return isTeamEvent(tournament.settings)
    ? withTeamNumbers(tournament, inOrder(tournament.teams))
    : numberInOrder(tournament, inOrder(tournament.players))
}

/** A double round robin follows the Berger tables with or without the swap of two rounds. Its games show which. */
function withSwapShown(tournament: Tournament): Tournament {
  const { roundRobin } = tournament.settings
  const { followsTables } = systemOf(tournament.settings).trf
  const swapLastTwoRounds = !roundRobin.swapLastTwoRounds
  const other = withSettings(tournament, { roundRobin: { ...roundRobin, swapLastTwoRounds } })
  return followsTables?.(other) && !followsTables(tournament) ? other : tournament
}

/**
 * In an odd field, the bye of the odd one out is the free round. Points for it would put those who have had theirs ahead
 * for good, since the free rounds to come score nothing. Beside an absent player, a point may be a forfeit, and stays.
 */
function withFreeRoundsUnscored(tournament: Tournament, warn: Warn): Tournament {
  const { settings, players } = tournament
  if (isTeamEvent(settings) || players.length % 2 === 0) return tournament
  const rounds = tournament.rounds.map((round): Round => {
    const paid = round.byes.filter(({ kind }) => PAID_BYES.includes(kind))
    const free =
      paid.length > round.byes.length / 2 && (paid.find(({ kind }) => kind === 'pairing-allocated') ?? paid[0])
    return free ? { ...round, byes: round.byes.map((bye) => (bye === free ? { ...bye, kind: 'rest' } : bye)) } : round
  })
  if (rounds.some((round, index) => round !== tournament.rounds[index])) warn({ code: 'free-round-unscored' })
  return { ...tournament, rounds }
}

const onlyTable = (tournament: Tournament): Table<ParticipantId> | undefined =>
  importedTable<ParticipantId>(
    tournament,
    isTeamEvent(tournament.settings) ? [tableOfTeams(tournament)] : tablesOf(tournament),
  )

/**
 * Readies a round robin in mid-event for the pairing of its other rounds: with the numbers under which the Berger tables
 * go on, if there are such, and with as many rounds as the missing games need. One that is over stays as it is.
 */
export function withScheduleFitted(read: Tournament, warn: Warn): Tournament {
  const { rounds, settings } = read
  if (!onlyTable(read)) return read
  const cycleLength = cycleLengthOf(read) * legsOf(settings)
  const stated = settings.roundCount % cycleLength === 0 ? settings.roundRobin.cycles : 1
  const counted = withCycles(read, Math.max(stated, cyclesShown(read)))
  const length = counted.settings.roundRobin.cycles * cycleLength
  if (rounds.length >= Math.max(length, settings.roundCount) || length > MAX_ROUNDS) return withSwapShown(read)
  const fit = bergerFit(counted)
  // Several groups in one file are over long before everyone has met.
  if (!fit && rounds.length >= settings.roundCount && rounds.length < cycleLength) return read
  const fitted = withFreeRoundsUnscored(fit ? withFit(counted, fit, warn) : counted, warn)
  const table = onlyTable(fitted)
  const outlook = table && outlookOf(fitted, table)
  if (!outlook || outlook.rounds > MAX_ROUNDS) return fitted
  if (outlook.rounds > Math.max(length, settings.roundCount)) {
    warn({ code: 'rounds-added', planned: Math.max(length, settings.roundCount), rounds: outlook.rounds })
  }
  if (outlook.others > 0) warn({ code: 'schedule-of-its-own', round: outlook.rounds - outlook.others + 1 })
  return withRoundCount(fitted, outlook.rounds)
}
