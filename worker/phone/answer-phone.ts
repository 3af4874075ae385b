import { fail, type Outcome, ok } from '../../core/outcome'
import { enterByPhone } from '../../core/phone/enter'
import { endOf, type Pass, type PhoneEntry, type StoredPhoneEntry } from '../../core/phone/pass'
import { endedView, type PhoneView, phoneView } from '../../core/phone/view'
import type { Failure } from '../../schema/problems'
import { newContext } from '../object/context'
import type { TournamentWriter } from '../object/writer'
import type { Stored } from '../store/stored'
import { insertPhoneEntry, latestPhoneEntriesOf, openRejections, phoneEntryById } from './entries'
import { passById } from './passes'

/** A phone asks for its boards, and may bring a result. */
export interface PhoneCall {
  readonly passId: string
  readonly round?: number
  readonly entry?: PhoneEntry
}

/** The pass's latest entries. One that the phone sends again is included even if it is older than those. */
async function phoneEntriesToReport(
  writer: TournamentWriter,
  pass: Pass,
  repeated: StoredPhoneEntry | undefined,
): Promise<StoredPhoneEntry[]> {
  const latest = await latestPhoneEntriesOf(writer, pass)
  return repeated && !latest.some(({ id }) => id === repeated.id) ? [...latest, repeated] : latest
}

/** Runs in the object's turn and reads the pass there, so a revoked pass is refused from the very next call. */
export async function answerPhone(
  writer: TournamentWriter,
  stored: Stored | null,
  { passId, round, entry }: PhoneCall,
): Promise<Outcome<PhoneView, Failure>> {
  const pass = await passById(writer, passId)
  if (!stored || !pass) return fail({ code: 'no-such-pass' })
  const actor = { id: `phone:${pass.id}`, name: pass.holder }
  const context = newContext(actor, 'arbiter')
  // An entry whose answer was lost comes again, perhaps after the arbiter has rejected it or the code has ended.
  const known = entry && (await phoneEntryById(writer, entry.id))
  const repeated = known?.passId === pass.id ? known : undefined

  const cause = endOf(pass, context.now) ?? (stored.head.status === 'active' ? null : stored.head.status)
  if (cause) {
    const view = endedView(pass, cause, await phoneEntriesToReport(writer, pass, repeated))
    return repeated ? ok(view) : fail({ code: 'pass-ended', cause, entries: view.entries })
  }

  let { tournament } = stored
  if (entry && !known) {
    const decision = enterByPhone(tournament, pass, entry, context)
    if (decision.status === 'refused') return fail(decision.refusal)
    tournament = decision.tournament
    // If the board already had this result, the arbiter has nothing to check. It is stored so that a repeat is known.
    const state = decision.log.length > 0 ? 'unchecked' : 'confirmed'
    const alongside = [insertPhoneEntry(writer, pass, { ...entry, state, at: context.now })]
    await writer.commit(stored, { actor }, { tournament, log: decision.log, alongside })
  }
  const [rejected, own] = await Promise.all([openRejections(writer), phoneEntriesToReport(writer, pass, repeated)])
  return ok(phoneView(tournament, pass, round, rejected, own))
}
