import type { Loss } from '../../facts/losses'
import { readFideId } from '../../formats/person'
import { lossesIn } from '../../formats/trf/write/losses'
import { type Player, RESULTS, type ReportFormat, type Tournament } from '../../model'
import { lateGames } from '../../tournament/reported-games'
import { hasConfirmedDate } from '../../tournament/round-dates'
import type { Report } from './report'

const EVENT_GAPS = ['city', 'federation', 'chief-arbiter', 'time-control', 'late-game-date'] as const

/** No report is expected to hold these, so they are no point against one. Wrong IDs have a list of their own. */
const NOT_FOR_RATING: readonly Loss['code'][] = [
  'fide-ids',
  'leavers',
  'late-entries',
  'options',
  'wishes',
  'clubs',
  'categories',
  'estimated-ratings',
]

type EventGap = (typeof EVENT_GAPS)[number]

/** What a rating officer will ask about. */
export interface ReportCheck {
  readonly gaps: readonly EventGap[]
  /** Those whose FIDE ID is missing, is no number, or is also somebody else's. */
  readonly withoutId: readonly Player[]
  /** The rounds that have no date, or one that Roundcall filled in. */
  readonly assumedDates: readonly number[]
  readonly losses: readonly Loss[]
}

function eventGaps(tournament: Tournament, { lateMonth }: Report): EventGap[] {
  const { details } = tournament.settings
  const lacks: Record<EventGap, boolean> = {
    city: details.city === '',
    federation: details.federation === '',
    'chief-arbiter': details.chiefArbiter === '',
    'time-control': details.timeControl === '' && details.timeControlCode === '',
    'late-game-date':
      !!lateMonth && lateGames(tournament).some((late) => late.isDateAssumed && late.date.startsWith(lateMonth)),
  }
  return EVENT_GAPS.filter((kind) => lacks[kind])
}

/** Only players with a rated game in the report matter. */
function playersWithoutId({ players }: Tournament, { games }: Report): Player[] {
  const rated = new Set(
    games.filter(({ result }) => RESULTS[result].rated).flatMap(({ white, black }) => [white, black]),
  )
  const holders = new Map<string | undefined, number>()
  for (const id of players.map(({ fideId }) => readFideId(fideId))) holders.set(id, (holders.get(id) ?? 0) + 1)
  const isOwnId = (fideId: string): boolean => /^0*[1-9]\d*$/.test(fideId) && holders.get(readFideId(fideId)) === 1
  return players.filter(({ id, fideId }) => rated.has(id) && !isOwnId(fideId))
}

/** What FIDE must still be told before it can give this player an ID. */
export const lacksForNewId = (player: Player): ('sex' | 'birthDate' | 'federation')[] =>
  (['sex', 'birthDate', 'federation'] as const).filter((field) => !player[field])

export const checkReport = (tournament: Tournament, report: Report, format: ReportFormat): ReportCheck => ({
  gaps: eventGaps(tournament, report),
  withoutId: playersWithoutId(tournament, report),
  // A late game goes by its own day.
  assumedDates: report.lateMonth ? [] : report.rounds.filter((round) => !hasConfirmedDate(tournament, round)),
  losses: lossesIn(report.excerpt, format).filter(({ code }) => !NOT_FOR_RATING.includes(code)),
})

/** Zero for a complete report. */
export const pointsFound = ({ gaps, withoutId, assumedDates, losses }: ReportCheck): number =>
  gaps.length + Math.min(withoutId.length, 1) + Math.min(assumedDates.length, 1) + losses.length
