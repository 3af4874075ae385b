import type { CategoryId, Pairs, ParticipantId, PlayerId, Round, Settings, TeamId, Tournament } from '../../model'
import { sectionOf } from '../../tournament/categories'
import { inPairingOrder } from '../../tournament/numbers'
import { teamsInOrder } from '../../tournament/teams'
import { type ScheduleFormat, scheduledRound, scheduleLength, type TablePlace, tablePlace } from './schedule'

/** Those who all play each other. The first is number 1 of the Berger table, whatever their pairing number. */
export interface Table<Id extends ParticipantId = PlayerId> {
  readonly category: CategoryId | null
  readonly participants: readonly Id[]
}

/** What a round robin's round keeps of its pairing: all that its explanation needs. */
export interface BergerInput<Id extends ParticipantId = PlayerId> extends TablePlace {
  readonly participants: readonly Id[]
}

export const formatOf = ({ roundRobin, matchFormat }: Settings): ScheduleFormat => ({ ...roundRobin, matchFormat })

/** A round keeps its place in the schedule when it is swapped. An imported one is taken to be in its own place. */
export const tableRoundOf = (round: Round): number => round.tableRound ?? round.number

/** One table, or one per category. Leavers keep their place: withdrawal never alters the schedule (C.05 6.4). */
export function tablesOf(tournament: Tournament): Table[] {
  const { settings } = tournament
  const players = inPairingOrder(tournament)
  return [...settings.categories.map(({ id }) => id), null]
    .map((category) => ({
      category,
      participants: players.filter((player) => sectionOf(player, settings) === category).map(({ id }) => id),
    }))
    .filter(({ participants }) => participants.length > 0)
}

export const tableOfTeams = (tournament: Tournament): Table<TeamId> => ({
  category: null,
  participants: teamsInOrder(tournament).map(({ id }) => id),
})

/** A table's games in one round of the schedule, and who rests. All rest once a smaller table has finished. */
export function tablePairs<Id extends ParticipantId>(
  { participants }: Table<Id>,
  format: ScheduleFormat,
  tableRound: number,
): Pairs<Id> {
  if (tableRound > scheduleLength(participants.length, format)) return { pairs: [], byes: participants }
  const { games, resting } = scheduledRound(participants.length, format, tableRound)
  const numbered = (number: number): Id => participants[number - 1] as Id
  return {
    pairs: games.map(([white, black]) => [numbered(white), numbered(black)]),
    byes: resting === null ? [] : [numbered(resting)],
  }
}

export const bergerInput = <Id extends ParticipantId>(
  { participants }: Table<Id>,
  format: ScheduleFormat,
  tableRound: number,
): BergerInput<Id> => ({ participants, ...tablePlace(participants.length, format, tableRound) })

export const BERGER_VERSION = '1'

/** The length of a schedule is that of its largest table. */
export const roundsForTables = (tables: readonly Table<ParticipantId>[], settings: Settings): number =>
  Math.max(0, ...tables.map(({ participants }) => scheduleLength(participants.length, formatOf(settings))))

/** Record 192 of a TRF, such as `BERGER_TEAM_ROUNDROBIN_G1`. */
export function bergerTypeCode(
  { roundRobin, matchFormat }: Settings,
  prefix: '' | 'TEAM_',
  followsTables: boolean,
): string {
  const { cycles, swapLastTwoRounds } = roundRobin
  if (!followsTables || matchFormat) return `CUSTOM_${prefix}ROUNDROBIN`
  return cycles === 2 && swapLastTwoRounds ? `FIDE_${prefix}DOUBLEROUNDROBIN` : `BERGER_${prefix}ROUNDROBIN_G${cycles}`
}
