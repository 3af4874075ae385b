import type { Command } from '../../core/commands'
import { decide } from '../../core/commands/decide'
import { fail, ok } from '../../core/outcome'
import { solve } from '../../core/systems'
import type { Context } from '../../core/tournament/decision'
import type { PairingAnswer, PairingTask } from '../../core/tournament/pairing-task'
import type { Failure } from '../../schema/problems'
import { changeOf } from '../object/decided'
import type { JobDefinition } from '../object/job-definition'

export interface PairingRequest {
  readonly command: Command
  readonly context: Context
}

const outdated = ({ round }: { round: number }): Failure => ({ code: 'pairing-outdated', round })

/**
 * The command is decided again on the present tournament, with its first time and seed. The new round is thus added to
 * any changes that were made while the job ran.
 */
export const pairingJob: JobDefinition<PairingTask, PairingAnswer> = {
  queue: (env) => env.PAIRING_QUEUE,
  prepare(tournament, job) {
    const { command, context } = job.request as PairingRequest
    const decision = decide(tournament, command, context)
    if (decision.status !== 'pending') return fail(outdated(job))
    return ok({ input: decision.task, conclude: ([answer]) => changeOf(decision.resume(answer as PairingAnswer)) })
  },
  parts: (task) => [solve(task)],
  outdated,
}
