import { fail, type Outcome, ok } from '../../core/outcome'
import { enterByPhone } from '../../core/phone/enter'
import { isValid, type PhoneEntry } from '../../core/phone/pass'
import { type PhoneSheet, phoneSheet } from '../../core/phone/sheet'
import type { Failure } from '../../schema/problems'
import { newContext } from '../object/commands'
import type { Keeper } from '../object/keeper'
import type { Stored } from '../store/load'
import { entriesOf, insertEntry } from './entries'
import { passById } from './passes'

/** A phone asks for its boards, and may bring a result. */
export interface PhoneCall {
  readonly passId: string
  readonly round?: number
  readonly entry?: PhoneEntry
}

/** Runs in the tournament's own queue and reads the pass there, so a revocation holds from the next call on. */
export async function answerPhone(
  keeper: Keeper,
  stored: Stored | null,
  { passId, round, entry }: PhoneCall,
): Promise<Outcome<PhoneSheet, Failure>> {
  const pass = await passById(keeper, passId)
  if (!stored || !pass) return fail({ code: 'no-such-pass' })
  const actor = { id: `phone:${pass.id}`, name: pass.holder }
  const context = newContext(actor, 'arbiter')
  if (!isValid(pass, context.now) || stored.head.status !== 'active') return fail({ code: 'pass-ended' })

  let { tournament } = stored
  // An entry whose answer was lost comes again, perhaps after the arbiter has rejected it.
  if (entry && (await entriesOf(keeper, { ids: [entry.id] })).length === 0) {
    const decision = enterByPhone(tournament, pass, entry, context)
    if (decision.status === 'refused') return fail(decision.refusal)
    tournament = decision.tournament
    const change = { tournament, log: decision.log, alongside: [insertEntry(keeper, pass, entry, context.now)] }
    if (decision.log.length > 0) await keeper.commit(stored, { actor }, change)
  }
  return ok(phoneSheet(tournament, pass, round, await entriesOf(keeper, { state: 'rejected' })))
}
