import { fail, type Outcome, ok } from '../../core/outcome'
import type { Role } from '../../core/tournament/decision'
import type { Failure } from '../../schema/problems'
import { type Action, authorise, OPEN_IN_ARCHIVE } from '../base/access'
import type { Actor, Sender } from '../base/actor'
import { rootCause } from '../base/log'
import { isWithinRate } from '../http/rates'
import { type Answer, earlierAnswer, keepAnswer } from '../store/answers'
import type { Change, Creation } from '../store/commit'
import type { Stored } from '../store/stored'
import { TournamentWriter } from './writer'

/** The steps that every request to a tournament's object goes through. */

export type AsyncOutcome<Value> = Promise<Outcome<Value, Failure>>

type Task<Value> = (stored: Stored, role: Role) => Outcome<Value, Failure> | AsyncOutcome<Value>

/** Runs a task in its turn. The actor's rights are checked when the turn comes, not when the request arrived. */
export function authorised<Value>(
  writer: TournamentWriter,
  actor: Actor,
  action: Action,
  task: Task<Value>,
): AsyncOutcome<Value> {
  return writer.inOrder(async (stored) => {
    if (!stored) return fail({ code: 'not-found' })
    const role = await authorise(writer, stored.head, actor, action)
    return role.ok ? task(stored, role.value) : role
  })
}

/** For a task that changes nothing, and so need not wait for a turn or hold one up. */
export async function reading<Value>(writer: TournamentWriter, actor: Actor, task: Task<Value>): AsyncOutcome<Value> {
  try {
    const stored = await writer.current()
    if (!stored) return fail({ code: 'not-found' })
    const role = await authorise(writer, stored.head, actor, 'read')
    return role.ok ? await task(stored, role.value) : role
  } catch (error) {
    throw rootCause(error)
  }
}

/** Commits what `plan` gives. A repeated request gets its first answer, whether that was a change or a refusal. */
export function changeOnce(
  writer: TournamentWriter,
  sender: Sender,
  action: Action,
  plan: Task<Change>,
): Promise<Answer> {
  return authorised(writer, sender.actor, action, async (stored, role) => {
    const earlier = await earlierAnswer(writer, sender)
    if (earlier) return earlier
    if (stored.head.status === 'archived' && !OPEN_IN_ARCHIVE.includes(action)) return fail({ code: 'archived' })
    const change = await plan(stored, role)
    // This refusal is not kept as the request's answer, so a repeat may pass later.
    if (change.ok && change.value.pairing && !(await isWithinRate(writer.env, sender.actor, 'queued-pairing'))) {
      return fail({ code: 'too-many-attempts' })
    }
    if (change.ok) return ok(await writer.commit(stored, sender, change.value))
    await Promise.all(keepAnswer(writer, sender, change, new Date().toISOString()))
    return change
  })
}

/** A tournament's id follows from the request's key, so one that exists already was made with the same key. */
export function createOnce(writer: TournamentWriter, sender: Sender, creation: Creation): Promise<Answer> {
  return writer.inOrder(async (stored) => {
    if (stored) return (await earlierAnswer(writer, sender)) ?? fail({ code: 'key-reused' })
    await writer.create(sender, creation)
    return ok({ revision: 1 })
  })
}
