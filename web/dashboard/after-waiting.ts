import { fail } from '../../core/outcome'
import { user } from '../account/sign-in/session'
import type { Answer } from '../api'

/** Acts on a tournament only once the server has the changes to it that wait on this device. */
export async function afterWaiting<Value>(id: string, act: () => Promise<Answer<Value>>): Promise<Answer<Value>> {
  const account = user()
  const outboxes = await import('../outbox/outboxes').catch(() => undefined)
  if (!outboxes) return fail({ code: 'offline' })
  return !account || (await outboxes.settledFor(account, id)) ? act() : fail({ code: 'changes-wait' })
}
