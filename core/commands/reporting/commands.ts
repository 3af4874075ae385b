import { z } from 'zod'
import { writeTrf } from '../../formats/trf/write'
import type { Receipt, ReportFormat, Round, Tournament } from '../../model'
import { roundNumber } from '../../model/fields'
import { MAX_ROUNDS } from '../../model/limits'
import { type Accepted, accept, type Context, defineCommand, type Refused, refuse } from '../../tournament/decision'
import { hindranceOf } from '../../tournament/reported-games'
import { roundOf } from '../../tournament/update'
import { checkReport, pointsFound } from './check'
import { type Report, reportOfLateGames, reportOfRounds } from './report'

const format = z.enum(['trf26', 'trf16']).default('trf26')

function send(tournament: Tournament, report: Report, format: ReportFormat, context: Context): Accepted | Refused {
  const { reporting } = tournament
  const { excerpt, ...content } = report
  if (!reporting.reports) return refuse({ code: 'not-the-reporting-one' })
  if (report.games.length === 0) return refuse({ code: 'no-games-to-send' })
  const number = reporting.receipts.length + 1
  const file = writeTrf(excerpt, format)
  const receipt: Receipt = { number, at: context.now, by: context.actor, ...content, format, file }
  const check = checkReport(tournament, report, format)
  const [count, { assumedDates, losses }] = [pointsFound(check), check]
  return accept(
    { ...tournament, reporting: { ...reporting, receipts: [...reporting.receipts, receipt] } },
    { kind: 'report-sent', receipt: number, rounds: report.rounds, games: report.games.length },
    { warnings: count > 0 ? [{ code: 'report-has-gaps', count, assumedDates, losses }] : [] },
  )
}

/** Builds the file and keeps it with a receipt. Nothing is uploaded: the arbiter passes the file on. */
const sendReport = defineCommand({
  role: 'editor',
  schema: z.object({ type: z.literal('send-report'), rounds: z.array(roundNumber).min(1).max(MAX_ROUNDS), format }),
  decide(tournament, command, context) {
    const numbers = [...new Set(command.rounds)].sort((one, other) => one - other)
    const rounds: Round[] = []
    for (const number of numbers) {
      const round = roundOf(tournament, number)
      if (!round) return refuse({ code: 'no-such-round', round: number })
      const hindrance = hindranceOf(tournament, round)
      if (hindrance) return refuse({ code: 'round-cannot-be-sent', round: number, hindrance })
      rounds.push(round)
    }
    return send(tournament, reportOfRounds(tournament, rounds), command.format, context)
  },
})

/** Games played after their round was sent go in a file of their own, one for each rating month. */
const sendLateGames = defineCommand({
  role: 'editor',
  schema: z.object({ type: z.literal('send-late-games'), month: z.string().regex(/^\d{4}-\d\d$/), format }),
  decide: (tournament, { month, format }, context) =>
    send(tournament, reportOfLateGames(tournament, month), format, context),
})

/** A copy or an import may have a twin that reports the same games. */
const declareReporting = defineCommand({
  role: 'editor',
  schema: z.object({ type: z.literal('declare-reporting') }),
  decide(tournament) {
    if (tournament.reporting.reports) return accept(tournament, [])
    return accept(
      { ...tournament, reporting: { ...tournament.reporting, reports: true } },
      { kind: 'declared-reporting' },
      { warnings: [{ code: 'no-other-copy-reports' }] },
    )
  },
})

export const reportingCommands = [sendReport, sendLateGames, declareReporting]
