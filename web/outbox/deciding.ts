import { type CommandInput, commandSchema } from '../../core/commands'
import { digest } from '../../core/digest'
import type { Warning } from '../../core/facts/warnings'
import type { Tournament } from '../../core/model'
import { fail, type Outcome, ok } from '../../core/outcome'
import type { Accepted, Role } from '../../core/tournament/decision'
import { nextSeed } from '../../core/tournament/next-seed'
import type { PairingAnswer, PairingTask } from '../../core/tournament/pairing-task'
import { decideAgain } from '../../core/waiting/decide-again'
import type { ApiError } from '../../schema/problems'
import { invalidRequest } from '../../schema/problems/faults'
import { givenAt, type Solved, type Unsent } from './unsent'

/** Deciding a command in the browser, as the server will. */

export interface Desk {
  readonly actor: string
  readonly role: Role
  readonly lotSecret: string
  /** Undefined if the work was stopped. */
  solve(task: PairingTask, digest: string): Promise<PairingAnswer | undefined>
}

export interface Decided extends Accepted {
  /** The command with the ticks that it took. */
  readonly command: CommandInput
  readonly solved?: Solved | undefined
}

type Given = Pick<Unsent, 'command' | 'order' | 'solved'> & Partial<Pick<Unsent, 'effect'>>

export async function decideHere(before: Tournament, given: Given, desk: Desk): Promise<Outcome<Decided, ApiError>> {
  const { command, effect } = given
  const parsed = commandSchema.safeParse(command)
  if (!parsed.success) return fail(invalidRequest(parsed.error, command))
  const context = { now: givenAt(given), actor: desk.actor, role: desk.role, seed: nextSeed(desk.lotSecret, before) }
  const decision = decideAgain(before, { command: parsed.data, effect }, context)
  if (decision.status !== 'pending') {
    return decision.status === 'refused' ? fail(decision.refusal) : ok({ ...decision, command })
  }
  const task = digest(decision.task)
  const answer = given.solved?.task === task ? given.solved.answer : await desk.solve(decision.task, task)
  if (!answer) return fail({ code: 'job-cancelled' })
  const ended = decision.resume(answer)
  return ended.status === 'refused' ? fail(ended.refusal) : ok({ ...ended, command, solved: { task, answer } })
}

const withTicks = (command: CommandInput, ticked: readonly Warning[]): CommandInput => ({
  ...command,
  confirm: [...new Set([...(command.confirm ?? []), ...ticked.map(({ code }) => code)])],
})

/** What the command would do once every warning is ticked. Its `warnings` are those that it did not have ticks for. */
export async function decideTicked(
  before: Tournament,
  given: Given,
  desk: Desk,
  ticked: readonly Warning[] = [],
): Promise<Outcome<Decided, ApiError>> {
  const command = withTicks(given.command, ticked)
  const decided = await decideHere(before, { ...given, command }, desk)
  if (decided.ok) return ok({ ...decided.value, warnings: ticked })
  if (decided.error.code !== 'needs-confirmation') return decided
  const more = decided.error.warnings.filter(({ code }) => !command.confirm?.includes(code))
  return decideTicked(before, given, desk, [...ticked, ...more])
}
