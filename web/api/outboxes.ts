import { createOutbox, type Deliver, isInLine, type Outbox } from './outbox'
import { request } from './request'
import { withDeadline } from './retry'
import { unsentStore } from './unsent'

const outboxes = new Map<string, Outbox>()

/** An outbox outlives the tournament's pages, so its commands still go out while the arbiter looks at another. */
export function outboxOf(account: string, id: string): Outbox {
  const deliver: Deliver = (body, key) =>
    request('POST', '/tournaments/{id}/commands', { params: { id }, body, key, signal: withDeadline() })
  const outbox = outboxes.get(`${account} ${id}`) ?? createOutbox(unsentStore(account, id), deliver)
  outboxes.set(`${account} ${id}`, outbox)
  return outbox
}

// Waiting commands are stored, but nothing sends them while the page is closed.
addEventListener('beforeunload', (event) => {
  if ([...outboxes.values()].some((outbox) => outbox.unsent().some(isInLine))) event.preventDefault()
})
