import { fail, ok } from '../../core/outcome'
import { solve } from '../../core/systems'
import type { Context } from '../../core/tournament/decision'
import type { PairingAnswer, PairingTask } from '../../core/tournament/pairing-task'
import { decideAgain, type Waiting } from '../../core/waiting/decide-again'
import type { Failure } from '../../schema/problems'
import { changeOf } from '../object/decided'
import type { JobDefinition } from '../object/job-definition'

/** Only a command that was first decided at a desk has an effect and a time of its own. */
export interface PairingRequest extends Waiting {
  readonly context: Context
  readonly doneAt?: string | undefined
}

const outdated = ({ round }: { round: number }): Failure => ({ code: 'pairing-outdated', round })

/**
 * The command is decided again on the present tournament, with its first time and seed. The new round is thus added to
 * any changes that were made while the job ran.
 */
export const pairingJob: JobDefinition<PairingTask, PairingAnswer> = {
  queue: (env) => env.PAIRING_QUEUE,
  prepare(tournament, job) {
    const request = job.request as PairingRequest
    const decision = decideAgain(tournament, request, request.context)
    if (decision.status !== 'pending') return fail(outdated(job))
    return ok({
      input: decision.task,
      conclude: ([answer]) => changeOf(decision.resume(answer as PairingAnswer), { doneAt: request.doneAt }),
    })
  },
  parts: (task) => [solve(task)],
  outdated,
  tellsOnlyItsSender: ({ request }) => !!(request as PairingRequest).effect,
}
