import type { Refusal } from '../../facts/refusals'
import type { Warning } from '../../facts/warnings'
import type { ParticipantId, Tournament } from '../../model'
import { MAX_BOARDS, MAX_ROUNDS } from '../../model/limits'
import { fail, type Outcome, ok } from '../../outcome'
import { fitSchedule } from '../../tournament/round-dates'
import { withSettings } from '../../tournament/update'
import { roundsNeeded } from './rest-of-schedule'
import { scheduleLength } from './schedule'
import { formatOf, type Table } from './tables'

export interface Fitted {
  readonly tournament: Tournament
  readonly warnings: readonly Warning[]
}

/** The tournament with as many rounds as its schedule has. */
export function withFittingRoundCount(
  tournament: Tournament,
  tables: readonly Table<ParticipantId>[],
  boardsPerPair = 1,
): Outcome<Fitted, Refusal> {
  const { settings, rounds } = tournament
  const needed = roundsNeeded(tournament, tables)
  if (needed > MAX_ROUNDS) return fail({ code: 'schedule-too-long', needed, limit: MAX_ROUNDS })
  const pairs = tables
    .map(({ participants: { length } }) => Math.floor(length / 2) * scheduleLength(length, formatOf(settings)))
    .reduce((sum, count) => sum + count, 0)
  const boards = pairs * boardsPerPair
  if (boards > MAX_BOARDS) return fail({ code: 'schedule-too-large', boards, limit: MAX_BOARDS })
  if (rounds.length >= needed) return fail({ code: 'schedule-is-complete' })
  if (needed === settings.roundCount) return ok({ tournament, warnings: [] })
  const schedule = fitSchedule(settings.schedule, needed)
  return ok({
    tournament: withSettings(tournament, { roundCount: needed, schedule }),
    warnings: [{ code: 'round-count-follows-schedule', from: settings.roundCount, to: needed }],
  })
}
