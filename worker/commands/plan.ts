import type { Command } from '../../core/commands'
import { decide } from '../../core/commands/decide'
import { fail, type Outcome, ok } from '../../core/outcome'
import { solve } from '../../core/systems'
import type { Role } from '../../core/tournament/decision'
import { advance } from '../../core/work'
import { isOpen } from '../../schema/job-status'
import type { Failure } from '../../schema/problems'
import type { Actor } from '../base/actor'
import { newContext } from '../object/context'
import { changeOf } from '../object/decided'
import { newJob } from '../object/job-dispatch'
import type { Change } from '../store/change'
import type { Stored } from '../store/stored'
import type { PairingRequest } from './pairing-job'

/** From this many participants a round goes to the Queue at once. */
const QUEUE_FROM = 300

/** A smaller round that needs more steps than these goes there too, so that it holds up no other command. */
const STEP_BUDGET = 20_000_000

/** The change that a command makes. If its round is too much work to pair here, the change only starts a job. */
export function planCommand(
  tournamentId: string,
  { tournament, pairing }: Stored,
  actor: Actor,
  role: Role,
  command: Command,
): Outcome<Change, Failure> {
  const context = newContext(actor, role)
  const decision = decide(tournament, command, context)
  if (decision.status !== 'pending') return changeOf(decision)
  if (pairing && isOpen(pairing)) return fail({ code: 'pairing-in-progress', round: pairing.round })

  const { task } = decision
  const slice = task.size < QUEUE_FROM ? advance(solve(task), STEP_BUDGET) : undefined
  if (slice?.done) return changeOf(decision.resume(slice.answer), { pairing: null })

  const request: PairingRequest = { command, context }
  const job = newJob({ tournamentId, kind: 'pairing', round: task.round, actor, request, input: task })
  return ok({ jobs: [job], pairing: job })
}
