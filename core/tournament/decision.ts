import type { z } from 'zod'
import type { LogEntry } from '../facts/log'
import type { Refusal } from '../facts/refusals'
import type { Warning } from '../facts/warnings'
import type { Tournament } from '../model'
import type { PairingAnswer, PairingTask } from './pairing-task'

/** From fewest rights to most: an arbiter enters results, an editor does all but manage access and delete. */
export const ROLES = ['arbiter', 'editor', 'owner'] as const
export type Role = (typeof ROLES)[number]

export const hasRole = (role: Role, needed: Role): boolean => ROLES.indexOf(role) >= ROLES.indexOf(needed)

/** All that a command may know of the world. The same context always gives the same decision. */
export interface Context {
  /** An ISO instant. */
  readonly now: string
  /** The name of whoever gives the command. */
  readonly actor: string
  readonly role: Role
  /** For any drawing of lots. */
  readonly seed: number
}

export interface Accepted {
  readonly status: 'accepted'
  readonly tournament: Tournament
  /** Empty when nothing changed. */
  readonly log: readonly LogEntry[]
  /** Whether the tournament as it was must be kept as a restore point. */
  readonly restorePoint: boolean
  /** The command is refused until its sender has confirmed each of these. */
  readonly warnings: readonly Warning[]
}

export interface Refused {
  readonly status: 'refused'
  readonly refusal: Refusal
}

/** The decision needs a pairing, which the caller computes wherever it has the time. */
export interface Pending {
  readonly status: 'pending'
  readonly task: PairingTask
  readonly warnings: readonly Warning[]
  resume(answer: PairingAnswer): Accepted | Refused
}

export type Decision = Accepted | Refused | Pending

export function accept(
  tournament: Tournament,
  log: LogEntry | readonly LogEntry[],
  { restorePoint = false, warnings = [] }: Partial<Pick<Accepted, 'restorePoint' | 'warnings'>> = {},
): Accepted {
  return { status: 'accepted', tournament, log: [log].flat(), restorePoint, warnings }
}

export const refuse = (refusal: Refusal): Refused => ({ status: 'refused', refusal })

export const awaitPairing = (
  task: PairingTask,
  resume: Pending['resume'],
  warnings: readonly Warning[] = [],
): Pending => ({ status: 'pending', task, warnings, resume })

/** Goes on from a decision once it is accepted, whether at once or after its pairing. The logs and warnings add up. */
export function andThen(decision: Decision, next: (tournament: Tournament) => Accepted | Refused): Decision {
  const goOn = (first: Accepted | Refused): Accepted | Refused =>
    first.status === 'refused' ? first : following(first, next(first.tournament))
  return decision.status === 'pending'
    ? { ...decision, resume: (answer) => goOn(decision.resume(answer)) }
    : goOn(decision)
}

/** A decision that was taken on the outcome of an earlier step, with that step's log and warnings put in front. */
export function following(first: Accepted, second: Accepted): Accepted
export function following(first: Accepted, second: Accepted | Refused): Accepted | Refused
export function following(first: Accepted, second: Decision): Decision
export function following(first: Accepted, second: Decision): Decision {
  if (second.status === 'refused') return second
  const warnings = [...first.warnings, ...second.warnings]
  if (second.status === 'pending') {
    return { ...second, warnings, resume: (answer) => following(first, second.resume(answer)) }
  }
  const restorePoint = first.restorePoint || second.restorePoint
  return { ...second, log: [...first.log, ...second.log], restorePoint, warnings }
}

export interface CommandDefinition<Schema extends z.ZodObject = z.ZodObject> {
  /** Has a literal `type`, which names the command. */
  readonly schema: Schema
  /** The least role that may give it. */
  readonly role: Role
  decide(tournament: Tournament, command: z.output<Schema>, context: Context): Decision
}

export const defineCommand = <Schema extends z.ZodObject>(
  definition: CommandDefinition<Schema>,
): CommandDefinition<Schema> => definition

/** The refusal that asks for a tick, unless the code of every warning is confirmed. */
export function unconfirmed(warnings: readonly Warning[], confirm: readonly string[] = []): Refused | undefined {
  if (warnings.every(({ code }) => confirm.includes(code))) return undefined
  return refuse({ code: 'needs-confirmation', warnings })
}
