import { untrack } from 'solid-js'
import { pairInBackground } from '../background/pairing'
import { tidyUp, withWaitingCommands } from '../device/upkeep'
import { request } from '../network/request'
import { createCourier } from './courier'
import { freeToGo } from './dependence'
import { createLedger, type Ledger } from './ledger'
import { createOutbox, type Outbox } from './outbox'
import { shelfOf } from './shelf'
import { alone, createChannel } from './tabs'
import { isOnScreen } from './unsent'
import { until } from './until'

/** A tournament's outbox outlives its pages, so its commands still go out while the arbiter looks at another. */

export interface Account {
  readonly id: string
  readonly name: string
}

export interface Held {
  readonly ledger: Ledger
  readonly outbox: Outbox
  /** How many pages show it. */
  pages: number
}

const held = new Map<string, Held>()
let signedIn: Account | undefined

const channel = createChannel(({ account, id, hasUnsent }) => {
  const isWanted = held.has(`${account} ${id}`) || hasUnsent
  if (signedIn?.id === account && isWanted) void resume(heldFor(signedIn, id))
})

function hold(account: Account, id: string): Held {
  const ledger = createLedger({
    shelf: shelfOf(account.id, id),
    actor: () => (signedIn ?? account).name,
    solve: pairInBackground,
    tellOtherTabs: ({ unsent }) => channel.tell({ account: account.id, id, hasUnsent: unsent.length > 0 }),
  })
  const courier = createCourier(ledger, {
    deliver: (sync, signal) =>
      request('POST', '/tournaments/{id}/sync', { params: { id }, body: { ...sync, account: account.id }, signal }),
    alone: (task) => alone(`outbox ${account.id} ${id}`, task),
  })
  return { ledger, outbox: createOutbox(ledger, courier, pairInBackground), pages: 0 }
}

const isIdle = ({ ledger, pages }: Held): boolean =>
  pages === 0 && untrack(ledger.books).unsent.length === 0 && ledger.isSaved()

export function heldFor(account: Account, id: string): Held {
  const name = `${account.id} ${id}`
  const found = held.get(name) ?? hold(account, id)
  for (const [other, each] of held) if (isIdle(each)) held.delete(other)
  held.set(name, found)
  return found
}

async function resume(one: Held): Promise<void> {
  one.pages++
  await one.ledger.refresh().finally(() => one.pages--)
  one.outbox.go()
}

/** Starts sending whatever waits on this device for an account that has just been found signed in. */
export async function resumeWaiting(account: Account): Promise<void> {
  signedIn = account
  for (const [name, one] of held) if (name.startsWith(`${account.id} `)) one.outbox.hurry()
  await tidyUp(account.id)
  for (const id of await withWaitingCommands(account.id)) void resume(heldFor(account, id))
}

/** Resolves to true once the server has every command in the line, or to false as soon as it cannot get them for now. */
export async function settled({ outbox }: Pick<Held, 'outbox'>): Promise<boolean> {
  const isStuck = (): boolean => !!outbox.stoppedBy() || (!!outbox.holdUp() && outbox.holdUp()?.cause !== 'checking')
  await until(() => freeToGo(outbox.unsent()).length === 0 || isStuck())
  return !untrack(outbox.unsent).some(isOnScreen)
}

/** The same for a tournament that no page has open. */
export async function settledFor(account: Account, id: string): Promise<boolean> {
  const one = heldFor(account, id)
  await resume(one)
  return settled(one)
}

/** The changes that this page holds, of which the device may have refused to store some. */
export const waitingInPage = (account: string): { id: string; name: string | undefined; waiting: number }[] =>
  [...held].flatMap(([key, { ledger }]) => {
    const [owner, id = ''] = key.split(' ')
    const { shown, unsent } = untrack(ledger.books)
    return owner === account && unsent.length > 0 ? { id, name: shown?.settings.name, waiting: unsent.length } : []
  })

// Nothing sends a command while the page is closed. If it has to wait anyway, the banner has said so already.
addEventListener('beforeunload', (event) => {
  const needsPage = ({ ledger, outbox }: Held): boolean =>
    outbox.unsent().length > 0 &&
    (!ledger.isSaved() || (freeToGo(outbox.unsent()).length > 0 && !outbox.holdUp() && !outbox.stoppedBy()))
  if ([...held.values()].some(needsPage)) event.preventDefault()
})
