import { fail, type Outcome, ok } from '../../core/outcome'
import { type Accepted, type Refused, unconfirmed } from '../../core/tournament/decision'
import type { Failure } from '../../schema/problems'
import type { Change } from '../store/change'

/** What the store must do about a decision. */
export function changeOf(decision: Accepted | Refused, besides: Change = {}): Outcome<Change, Failure> {
  if (decision.status === 'refused') return fail(decision.refusal)
  const { tournament, log, restorePoint } = decision
  return ok({ tournament, log, restorePoint: restorePoint ? {} : undefined, ...besides })
}

/** The same for a decision that did not go through `decide`, which checks the warnings itself. */
export function confirmedChangeOf(decision: Accepted | Refused, confirm: readonly string[]): Outcome<Change, Failure> {
  return changeOf(decision.status === 'accepted' ? (unconfirmed(decision.warnings, confirm) ?? decision) : decision)
}
