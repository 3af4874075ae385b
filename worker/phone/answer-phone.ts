import type { PassEnd } from '../../core/facts/phone'
import { fail, type Outcome, ok } from '../../core/outcome'
import { atItsBoard, enterByPhone } from '../../core/phone/enter'
import { endOf, type Pass, type SentPhoneEntry } from '../../core/phone/pass'
import { endedView, type PhoneView, phoneView } from '../../core/phone/view'
import type { Failure } from '../../schema/problems'
import type { Actor } from '../base/actor'
import type { TournamentStore } from '../base/database'
import { ifPlausible, newContext } from '../object/context'
import type { AsyncOutcome } from '../object/requests'
import { type Plan, type Shared, throughBrokenBatches } from '../object/shared-batch'
import type { TournamentWriter } from '../object/writer'
import type { Change } from '../store/change'
import type { Stored } from '../store/stored'
import { type EntriesForPhone, entriesForPhone, insertPhoneEntry, isStored } from './entries'
import { passById } from './passes'

interface ReadPass extends Pass {
  /** It is a festival's, and this tournament is not among the sections. The phone only gets its receipts then. */
  readonly isOutOfReach?: boolean
}

/** A phone asks for its boards, and may bring a result. */
export interface PhoneCall {
  readonly passId: string
  /** Given if this very request has read it already. */
  readonly pass?: ReadPass
  readonly round?: number
  readonly entry?: SentPhoneEntry
}

const holderOf = (pass: Pass): Actor => ({ id: `phone:${pass.id}`, name: pass.holder })

/** A revocation that was stored after the pass was read, or that has not reached the central database, holds too. */
function whyEnded(pass: ReadPass, { head: { accessChange, status } }: Stored): PassEnd | null {
  const isRevoked = accessChange?.type === 'revoke-pass' && accessChange.passId === pass.id
  const revokedAt = isRevoked ? accessChange.at : pass.revokedAt
  const ended = endOf({ ...pass, revokedAt }, new Date().toISOString())
  if (ended || pass.isOutOfReach) return ended ?? 'left'
  return status === 'active' ? null : status
}

function entering(store: TournamentStore, stored: Stored, pass: Pass, sent: SentPhoneEntry): Outcome<Change, Failure> {
  const { doneAt, ...entry } = atItsBoard(stored.tournament, sent, pass)
  const context = newContext(holderOf(pass), 'arbiter')
  const decision = enterByPhone(stored.tournament, pass, entry, context)
  if (decision.status === 'refused') return fail(decision.refusal)
  const { tournament, log } = decision
  // If the board already had this result, the arbiter has nothing to check. It is stored so that a repeat is known.
  const state = log.length > 0 ? 'unchecked' : 'confirmed'
  const alongside = [insertPhoneEntry(store, pass, { ...entry, state, at: context.now })]
  return ok({ tournament, log, alongside, doneAt: ifPlausible(doneAt, stored.head) })
}

function viewFor(
  pass: Pass,
  round: number | undefined,
  { answer, stored, found }: Shared,
): Outcome<PhoneView, Failure> {
  const [latest, rejected, [known] = []] = found as EntriesForPhone
  // An entry whose answer was lost comes again, perhaps after the arbiter has rejected it or the code has ended.
  const repeated = known?.passId === pass.id ? known : undefined
  const own = repeated && !latest.some(({ id }) => id === repeated.id) ? [...latest, repeated] : latest
  const cause = whyEnded(pass, stored)
  if (cause) {
    const view = endedView(pass, cause, own)
    return repeated ? ok(view) : fail({ code: 'pass-ended', cause, entries: view.entries })
  }
  return answer.ok || known ? ok(phoneView(stored.tournament, pass, round, rejected, own)) : answer
}

/**
 * One trip reads the pass, so a revoked one is refused from the very next call. One more stores the entry, and reads
 * all that the answer needs.
 */
export async function answerPhone(writer: TournamentWriter, call: PhoneCall): AsyncOutcome<PhoneView> {
  const { passId, round, entry } = call
  const pass = call.pass ?? (await writer.whileLoading(passById(writer, passId)))
  if (!pass) return fail({ code: 'no-such-pass' })
  const shared = await throughBrokenBatches(async ({ mayBeRepeat, isAlone }) => {
    const isNew = entry && !(mayBeRepeat && (await isStored(writer, entry.id)))
    const plan: Plan = (stored) => {
      const isEntering = isNew && !whyEnded(pass, stored)
      const outcome = isEntering ? entering(writer, stored, pass, entry) : ok({})
      return ok({ sender: { actor: holderOf(pass) }, outcome, reads: entriesForPhone(writer, pass, entry?.id) })
    }
    return writer.inNextBatch(plan, isAlone)
  })
  return shared.ok ? viewFor(pass, round, shared.value) : fail({ code: 'no-such-pass' })
}
