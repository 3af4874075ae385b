import { fail, type Outcome, ok } from '../../core/outcome'
import type { Role } from '../../core/tournament/decision'
import type { Failure } from '../../schema/problems'
import { type Action, allowedWith, OPEN_IN_ARCHIVE } from '../base/access'
import type { Actor, Caller, Sender } from '../base/actor'
import { type Admission, admit } from '../base/admission'
import { withoutQuery } from '../base/log'
import { isWithinRate } from '../http/rates'
import { type Answer, earlierAnswer } from '../store/answers'
import type { Change, Creation } from '../store/change'
import type { Stored } from '../store/stored'
import { brokeConstraint, type Plan } from './shared-batch'
import type { TournamentWriter } from './writer'

/**
 * The steps that every request to a tournament's object goes through. Its rights are read as soon as it arrives, while
 * the tournament loads or earlier requests are stored.
 */

export type AsyncOutcome<Value> = Promise<Outcome<Value, Failure>>

type Task<Value> = (stored: Stored, role: Role, actor: Actor) => Outcome<Value, Failure> | AsyncOutcome<Value>

/** Starts reading the caller's rights. A failure is left for whoever awaits them. */
function beginAdmission(writer: TournamentWriter, caller: Caller): AsyncOutcome<Admission> {
  const admitting = admit(writer.central, writer.id, caller)
  admitting.catch(() => {})
  return admitting
}

/** Roles that were read for another club than the tournament's present one are read again. */
export async function ifAllowed<Value>(
  writer: TournamentWriter,
  stored: Stored | null,
  first: Outcome<Admission, Failure>,
  action: Action,
  task: Task<Value>,
): AsyncOutcome<Value> {
  if (!first.ok) return first
  if (!stored) return fail({ code: 'not-found' })
  let admission: Outcome<Admission, Failure> = first
  if (first.value.listed?.clubId !== stored.head.clubId) {
    await writer.directorySettled()
    admission = await admit(writer.central, writer.id, first.value.actor)
  }
  if (!admission.ok) return admission
  const role = allowedWith(admission.value.role, stored.head.status, action)
  return role.ok ? task(stored, role.value, admission.value.actor) : role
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
 * Runs a task alone, in its turn. The directory is up to date when it begins, and its answer waits until the directory
 * has what it changed.
 */
export function authorised<Value>(
  writer: TournamentWriter,
  actor: Actor,
  action: Action | ((stored: Stored) => Action),
  task: Task<Value>,
): AsyncOutcome<Value> {
  const admitting = beginAdmission(writer, actor)
  return writer.inOrder(async (stored) => {
    if (!stored) return fail({ code: 'not-found' })
    await writer.directorySettled()
    const needed = typeof action === 'string' ? action : action(stored)
    const outcome = await ifAllowed(writer, stored, await admitting, needed, task)
    await writer.directorySettled()
    return outcome
  })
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

/**
 * The same for a command, which shares its batch with others. A repeat is not looked for first, as that would cost every
 * command a trip: its key breaks the batch, and only then is the first answer read.
 */
export async function commandOnce(
  writer: TournamentWriter,
  { actor: caller, once }: Sender<Caller>,
  decide: Task<Change>,
): Promise<Answer> {
  const admitting = beginAdmission(writer, caller)
  let sender: Sender | undefined
  const plan: Plan = async (present) =>
    ifAllowed(writer, present, await admitting, 'give-commands', async (stored, role, actor) => {
      sender = { actor, once }
      // These two refusals are not kept as the request's answer, so a repeat may pass later.
      if (isShut(stored, 'give-commands')) return fail({ code: 'archived' })
      const outcome = await decide(stored, role, actor)
      const isTooMuch =
        outcome.ok && outcome.value.pairing && !(await isWithinRate(writer.env, actor, 'queued-pairing'))
      return isTooMuch ? fail({ code: 'too-many-attempts' }) : ok({ sender, outcome })
    })
  const earlier = async (): Promise<Answer | undefined> => sender && earlierAnswer(writer, sender).catch(withoutQuery)

  const answer = await writer.inNextBatch(admitting, plan).then(
    async (shared) => {
      if (shared.ok) return shared.value.answer
      const admission = await admitting
      return admission.ok ? ((await earlier()) ?? shared) : admission
    },
    async (error: unknown) => (brokeConstraint(error) && (await earlier())) || withoutQuery(error),
  )
  if (answer.ok) await writer.directorySettled()
  return answer
}

/** A tournament's id follows from the request's key, so one that exists already was made with the same key. */
export function createOnce(writer: TournamentWriter, sender: Sender, creation: Creation): Promise<Answer> {
  return writer.inOrder(async (stored) => {
    if (!stored) await writer.create(sender, creation)
    await writer.directorySettled()
    return stored ? ((await earlierAnswer(writer, sender)) ?? fail({ code: 'key-reused' })) : ok({ revision: 1 })
  })
}
