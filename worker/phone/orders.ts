import type { Tournament } from '../../core/model'
import { fail, type Outcome, ok } from '../../core/outcome'
import { rejectEntry } from '../../core/phone/enter'
import type { Context, Role } from '../../core/tournament/decision'
import type { NewPass } from '../../schema/contracts/phone'
import type { Failure } from '../../schema/problems'
import type { Action } from '../base/access'
import type { Actor } from '../base/actor'
import type { TournamentStore } from '../base/database'
import { newContext } from '../object/context'
import type { Change } from '../store/change'
import type { Stored } from '../store/stored'
import { markPhoneEntries, phoneEntriesOf } from './entries'
import { MAX_VALID_PASSES, passById, validPasses, withNewCode } from './passes'

/** What the staff do about phones. */
export type PhoneOrder =
  | { readonly type: 'issue'; readonly id: string; readonly pass: NewPass }
  | { readonly type: 'revoke'; readonly id: string }
  | { readonly type: 'confirm'; readonly ids: readonly string[] }
  | { readonly type: 'reject'; readonly id: string; readonly confirm: string[] }

export const actionOf = ({ type }: PhoneOrder): Action =>
  type === 'issue' || type === 'revoke' ? 'manage-phones' : 'check-phone-entries'

type Planned = Promise<Outcome<Change, Failure>>

async function issue(store: TournamentStore, id: string, pass: NewPass, maker: Actor, now: string): Planned {
  if ((await validPasses(store, now)).length >= MAX_VALID_PASSES) {
    return fail({ code: 'too-many-passes', limit: MAX_VALID_PASSES })
  }
  return ok({
    log: [{ kind: 'pass-issued', holder: pass.holder, role: pass.role }],
    access: { type: 'issue-pass', pass: withNewCode(id, pass, now), madeBy: maker.id },
  })
}

async function revoke(store: TournamentStore, id: string, now: string): Planned {
  const pass = await passById(store, id)
  if (!pass) return fail({ code: 'not-found' })
  if (pass.revokedAt) return ok({})
  return ok({
    log: [{ kind: 'pass-revoked', holder: pass.holder }],
    access: { type: 'revoke-pass', passId: id, at: now },
  })
}

async function confirm(store: TournamentStore, ids: readonly string[]): Planned {
  const unchecked = (await phoneEntriesOf(store, { ids, state: 'unchecked' })).map(({ id }) => id)
  if (unchecked.length === 0) return fail({ code: 'entry-already-checked' })
  return ok({
    log: [{ kind: 'entries-confirmed', count: unchecked.length }],
    alongside: [markPhoneEntries(store, unchecked, 'confirmed')],
  })
}

async function reject(
  store: TournamentStore,
  tournament: Tournament,
  id: string,
  ticked: string[],
  context: Context,
): Planned {
  const [entry] = await phoneEntriesOf(store, { ids: [id] })
  if (!entry) return fail({ code: 'not-found' })
  if (entry.state !== 'unchecked') return fail({ code: 'entry-already-checked' })
  const decision = rejectEntry(tournament, entry, ticked, context)
  if (decision.status === 'refused') return fail(decision.refusal)
  return ok({
    tournament: decision.tournament,
    log: decision.log,
    alongside: [markPhoneEntries(store, [id], 'rejected')],
  })
}

export function planPhoneOrder(
  store: TournamentStore,
  stored: Stored,
  actor: Actor,
  role: Role,
  order: PhoneOrder,
): Planned {
  const context = newContext(actor, role)
  switch (order.type) {
    case 'issue':
      return issue(store, order.id, order.pass, actor, context.now)
    case 'revoke':
      return revoke(store, order.id, context.now)
    case 'confirm':
      return confirm(store, order.ids)
    case 'reject':
      return reject(store, stored.tournament, order.id, order.confirm, context)
  }
}
