import { dequal } from 'dequal'
import { z } from 'zod'
import type { LogEntry } from '../../facts/log'
import { day, roundNumber } from '../../model/fields'
import { MAX_ROUNDS } from '../../model/limits'
import { accept, defineCommand, refuse } from '../../tournament/decision'
import { confirmedSchedule, withDatesConfirmed } from '../../tournament/round-dates'
import { withSettings } from '../../tournament/update'
import { scheduleWarnings } from './schedule'

/** Says on which days these rounds are played, whether or not the schedule has those already. */
export const confirmRoundDates = defineCommand({
  role: 'editor',
  schema: z.object({
    type: z.literal('confirm-round-dates'),
    dates: z
      .array(z.strictObject({ round: roundNumber, date: day }))
      .min(1)
      .max(MAX_ROUNDS),
  }),
  decide(tournament, { dates }) {
    const old = tournament.settings.schedule
    const given = new Map(dates.map(({ round, date }) => [round, date]))
    const rounds = [...given.keys()].sort((one, other) => one - other)
    const unknown = rounds.find((round) => round > old.length)
    if (unknown) return refuse({ code: 'no-such-round', round: unknown })
    const schedule = old.map(({ date, time }, index) => ({ date: given.get(index + 1) ?? date, time }))
    const isRedated = !dequal(old, schedule)
    const confirmed = withDatesConfirmed(isRedated ? withSettings(tournament, { schedule }) : tournament, rounds)
    if (confirmed === tournament) return accept(tournament, [])
    const redating: LogEntry = { kind: 'settings-changed', changes: [{ field: 'schedule', from: old, to: schedule }] }
    // A later round may still have the date that was filled in, so only confirmed ones can be out of order by mistake.
    return accept(confirmed, [...(isRedated ? [redating] : []), { kind: 'round-dates-confirmed', rounds }], {
      warnings: scheduleWarnings(confirmedSchedule(tournament), confirmedSchedule(confirmed)),
    })
  },
})
