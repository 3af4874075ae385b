import { fail, type Outcome, ok } from '../../core/outcome'
import type { Given, Sync, Synced, Verdict } from '../../schema/contracts/sync'
import { isOpen } from '../../schema/job-status'
import type { Failure } from '../../schema/problems'
import type { Sender, Session } from '../base/actor'
import { type Admission, admit } from '../base/admission'
import { fingerprintOf } from '../base/fingerprint'
import { withoutQuery } from '../base/log'
import { catchUpOf } from '../object/catch-up'
import { type AsyncOutcome, asCommand, ifAllowed } from '../object/requests'
import { type Plan, throughBrokenBatches } from '../object/shared-batch'
import type { TournamentWriter } from '../object/writer'
import { type Answer, earlierAnswers } from '../store/answers'
import { findJob } from '../store/jobs'
import type { Stored } from '../store/stored'
import { planCommand } from './plan'

/**
 * A desk's waiting commands, in their order. One request makes at most one commit, and the desk sends the rest again.
 */

type Admitted = { ok: true; value: Admission }

/** Answers by key, and a tournament that holds all the accepted ones among them and no other of the desk's commands. */
interface Answered {
  readonly answers: readonly (readonly [key: string, answer: Answer])[]
  readonly stored: Stored
}

const onceOf = ({ key, command }: Given): NonNullable<Sender['once']> => ({ key, fingerprint: fingerprintOf(command) })

/**
 * It stops at a refusal, since the commands behind may rest on the refused one, and at a round that needs the Queue.
 */
function planFrom(writer: TournamentWriter, admitted: Admitted, [given, ...rest]: readonly Given[]): Plan | undefined {
  if (!given) return undefined
  const sender = { actor: admitted.value.actor, once: onceOf(given) }
  const plan = asCommand(writer, admitted, sender, (stored, role, actor) =>
    planCommand(writer, stored, actor, role, given),
  )
  return async (stored) => {
    const share = await plan(stored)
    if (!share.ok || !share.value.outcome.ok || share.value.outcome.value.pairing) return share
    return ok({ ...share.value, next: planFrom(writer, admitted, rest) })
  }
}

/** The tournament is read first, so that an answer which is newer than it can be told. */
async function answeredBefore(writer: TournamentWriter, admitted: Admitted, sync: Sync): AsyncOutcome<Answered> {
  return ifAllowed(writer, await writer.current(), admitted, 'read', async (stored, _, actor) => {
    // The ids in a command may have been renamed since it was first sent, so for one in doubt only the key counts.
    const asked = [...sync.commands.map(onceOf), ...sync.inDoubt.map((key) => ({ key }))]
    const answers = [...(await earlierAnswers(writer, actor, asked))]
    const isNewer = answers.some(([, answer]) => answer.ok && answer.value.revision > stored.head.revision)
    return isNewer ? answeredBefore(writer, admitted, sync) : ok({ answers, stored })
  })
}

function answer(writer: TournamentWriter, admitted: Admitted, sync: Sync): AsyncOutcome<Answered> {
  const plan = planFrom(writer, admitted, sync.commands)
  return throughBrokenBatches(async ({ mayBeRepeat, isAlone }): AsyncOutcome<Answered> => {
    if (!plan) return answeredBefore(writer, admitted, sync)
    const earlier = (mayBeRepeat || sync.inDoubt.length > 0) && (await answeredBefore(writer, admitted, sync))
    if (earlier && (!earlier.ok || earlier.value.answers.length > 0)) return earlier
    const shared = await writer.inNextBatch(plan, isAlone)
    if (!shared.ok) return shared
    const { answer: first, following, stored } = shared.value
    return ok({ answers: [first, ...following].map((each, index) => [sync.commands[index]?.key ?? '', each]), stored })
  })
}

/** A command that started a job has its verdict once the job has ended. */
async function verdictsOf(writer: TournamentWriter, { answers, stored }: Answered): Promise<Omit<Synced, 'update'>> {
  const verdicts: Verdict[] = []
  let working: string | undefined
  for (const [key, given] of answers) {
    const job = given.ok && 'job' in given.value ? given.value.job : undefined
    if (job && job.id === stored.pairing?.id && isOpen(stored.pairing)) working = key
    else if (job) verdicts.push({ key, refusal: (await findJob(writer, job.id))?.error ?? undefined })
    else verdicts.push(given.ok ? { key, firstId: given.value.firstId } : { key, refusal: given.error })
  }
  return { verdicts, working }
}

export async function takeWaiting(writer: TournamentWriter, session: Session, sync: Sync): AsyncOutcome<Synced> {
  const admitted = await writer.whileLoading(admit(writer.central, writer.id, session))
  if (!admitted.ok) return admitted
  // Somebody else may have signed in on that browser since the commands were given.
  if (admitted.value.actor.id !== sync.account) return fail({ code: 'signed-out' })
  const answered: Outcome<Answered, Failure> = await answer(writer, admitted, sync).catch(withoutQuery)
  if (!answered.ok) return answered
  await writer.directory?.settled()
  const verdicts = await verdictsOf(writer, answered.value).catch(withoutQuery)
  return ifAllowed(writer, answered.value.stored, admitted, 'read', (stored, role) =>
    ok({ ...verdicts, update: catchUpOf(writer, stored, role, sync) }),
  )
}
