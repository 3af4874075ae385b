import { fail, type Outcome, ok } from '../../core/outcome'
import { solve } from '../../core/systems'
import type { Role } from '../../core/tournament/decision'
import { nextSeed } from '../../core/tournament/next-seed'
import { decideAgain, type Waiting } from '../../core/waiting/decide-again'
import { NEED_THE_SERVER } from '../../core/waiting/need-the-server'
import { advance } from '../../core/work'
import { isOpen } from '../../schema/job-status'
import type { Failure } from '../../schema/problems'
import type { Actor } from '../base/actor'
import { ifPlausible, lotSecretOf } from '../object/context'
import { changeOf } from '../object/decided'
import { newJob } from '../object/job-dispatch'
import type { TournamentWriter } from '../object/writer'
import type { Change } from '../store/change'
import type { Stored } from '../store/stored'
import { type PairingRequest } from './pairing-job'

/** From this many participants a round goes to the Queue at once. */
const QUEUE_FROM = 300

/** A smaller round that needs more steps than these goes there too, so that it holds up no other command. */
const STEP_BUDGET = 20_000_000

/** The change that a command makes. If its round is too much work to pair here, the change only starts a job. */
export function planCommand(
  { id: tournamentId, env }: TournamentWriter,
  { head, tournament, pairing }: Stored,
  actor: Actor,
  role: Role,
  { command, effect, at }: Waiting & { readonly at?: string },
): Outcome<Change, Failure> {
  const doneAt = NEED_THE_SERVER.includes(command.type) ? undefined : ifPlausible(at, head)
  const seed = nextSeed(lotSecretOf(env, tournamentId), tournament)
  const context = { now: doneAt ?? new Date().toISOString(), actor: actor.name, role, seed }
  const request: PairingRequest = { command, effect, context, doneAt }
  const decision = decideAgain(tournament, request, context)
  if (decision.status !== 'pending') return changeOf(decision, { doneAt, firstId: effect?.ids?.first })
  if (pairing && isOpen(pairing)) return fail({ code: 'pairing-in-progress', round: pairing.round })

  const { task } = decision
  const slice = task.size < QUEUE_FROM ? advance(solve(task), STEP_BUDGET) : undefined
  if (slice?.done) return changeOf(decision.resume(slice.answer), { doneAt, pairing: null })

  const job = newJob({ tournamentId, kind: 'pairing', round: task.round, actor, request, input: task })
  return ok({ jobs: [job], pairing: job })
}
