import { fail, type Outcome, ok } from '../../core/outcome'
import type { Role } from '../../core/tournament/decision'
import type { Failure } from '../../schema/problems'
import { type Action, allowedWith, OPEN_IN_ARCHIVE } from '../base/access'
import type { Actor, Caller, Sender } from '../base/actor'
import { type Admission, admit } from '../base/admission'
import { withoutQuery } from '../base/log'
import { withinDeadline } from '../base/passing'
import { isWithinRate } from '../http/rates'
import { type Answer, earlierAnswer } from '../store/answers'
import type { Change, Creation } from '../store/change'
import type { Stored } from '../store/stored'
import { type Plan, throughBrokenBatches } from './shared-batch'
import type { TournamentWriter } from './writer'

/** The steps that every request to a tournament's object goes through. */

export type AsyncOutcome<Value> = Promise<Outcome<Value, Failure>>

type Task<Value> = (stored: Stored, role: Role, actor: Actor) => Outcome<Value, Failure> | AsyncOutcome<Value>

/** Results wait behind a turn, so reading rights in one must not hang. */
const ADMISSION_DEADLINE_MS = 10_000

/** Roles that were read for another club than the tournament's present one do not count, and the caller must repeat. */
export function ifAllowed<Value>(
  writer: TournamentWriter,
  stored: Stored | null,
  admission: Outcome<Admission, Failure>,
  action: Action,
  task: Task<Value>,
): ReturnType<Task<Value>> {
  if (!admission.ok) return admission
  if (!stored) return fail({ code: 'not-found' })
  const { actor, role, listed } = admission.value
  if (listed?.clubId !== stored.head.clubId) {
    writer.directory?.checkAgain()
    return fail({ code: 'unavailable' })
  }
  const allowed = allowedWith(role, stored.head.status, action)
  return allowed.ok ? task(stored, allowed.value, actor) : allowed
}

/** Runs a task that changes nothing, without waiting for a turn. */
export function reading<Value>(
  writer: TournamentWriter,
  caller: Caller,
  action: Action,
  task: Task<Value>,
): AsyncOutcome<Value> {
  return Promise.all([admit(writer.central, writer.id, caller), writer.current()])
    .then(async ([admission, loaded]) => ifAllowed(writer, loaded && (await writer.current()), admission, action, task))
    .catch(withoutQuery)
}

/**
 * Runs a task alone. The actor's rights are read when its turn comes, from a directory that is up to date. Its answer
 * waits until the directory has what it changed.
 */
export async function authorised<Value>(
  writer: TournamentWriter,
  actor: Actor,
  action: Action | ((stored: Stored) => Action),
  task: Task<Value>,
): AsyncOutcome<Value> {
  const outcome = await writer.inOrder(async (stored) => {
    if (!stored) return fail<Failure>({ code: 'not-found' })
    await writer.directory?.settled()
    const admission = await withinDeadline(admit(writer.central, writer.id, actor), ADMISSION_DEADLINE_MS)
    return ifAllowed(writer, stored, admission, typeof action === 'string' ? action : action(stored), task)
  })
  await writer.directory?.settled()
  return outcome
}

const isShut = ({ head }: Stored, action: Action): boolean =>
  head.status === 'archived' && !OPEN_IN_ARCHIVE.includes(action)

/**
 * Commits what `plan` gives, alone, so the plan may read the tournament's rows. A repeated request gets its first
 * answer, whether that was a change or a refusal.
 */
export function changeOnce(
  writer: TournamentWriter,
  sender: Sender,
  action: Action,
  plan: Task<Change>,
): Promise<Answer> {
  return authorised(writer, sender.actor, action, async (stored, role) => {
    const earlier = await earlierAnswer(writer, sender)
    if (earlier) return earlier
    if (isShut(stored, action)) return fail({ code: 'archived' })
    const change = await plan(stored, role, sender.actor)
    if (!change.ok && !sender.once) return change
    const staged = writer.stage(stored, sender, change)
    await writer.store([staged], [])
    return staged.answer
  })
}

/** A command's share of a batch. Its failures are answered at once and not kept, so a repeat may pass later. */
export const asCommand =
  (writer: TournamentWriter, admission: Outcome<Admission, Failure>, sender: Sender, decide: Task<Change>): Plan =>
  (present) =>
    ifAllowed(writer, present, admission, 'give-commands', async (stored, role, actor) => {
      if (isShut(stored, 'give-commands')) return fail({ code: 'archived' })
      const outcome = await decide(stored, role, actor)
      const isTooMuch =
        outcome.ok && outcome.value.pairing && !(await isWithinRate(writer.env, actor, 'queued-pairing'))
      return isTooMuch ? fail({ code: 'too-many-attempts' }) : ok({ sender, outcome })
    })

/** A repeat can meet these although its first attempt was stored. */
const NOT_KEPT: readonly Failure['code'][] = ['archived', 'too-many-attempts']

/**
 * The same for a command, which shares its batch with others. Its rights are read as it arrives, while the tournament
 * loads or earlier requests are stored.
 */
export async function commandOnce(
  writer: TournamentWriter,
  { actor: caller, once }: Sender<Caller>,
  decide: Task<Change>,
): Promise<Answer> {
  const admission = await writer.whileLoading(admit(writer.central, writer.id, caller))
  if (!admission.ok) return admission
  const sender = { actor: admission.value.actor, once }
  const plan = asCommand(writer, admission, sender, decide)
  const answer = await throughBrokenBatches(async ({ mayBeRepeat, isAlone }) => {
    const earlier = mayBeRepeat && (await earlierAnswer(writer, sender))
    if (earlier) return earlier
    const shared = await writer.inNextBatch(plan, isAlone)
    if (shared.ok) return shared.value.answer
    return (NOT_KEPT.includes(shared.error.code) && (await earlierAnswer(writer, sender))) || shared
  }).catch(withoutQuery)
  if (answer.ok) await writer.directory?.settled()
  return answer
}

/** A tournament's id follows from the request's key, so one that exists already was made with the same key. */
export function createOnce(writer: TournamentWriter, sender: Sender, creation: Creation): Promise<Answer> {
  return writer.inOrder(async (stored) => {
    if (!stored) await writer.create(sender, creation)
    await writer.directory?.settled()
    return stored ? ((await earlierAnswer(writer, sender)) ?? fail({ code: 'key-reused' })) : ok({ revision: 1 })
  })
}
