import { createEffect, createMemo, createRoot, untrack } from 'solid-js'
import { accountText } from '#locales/account'
import type { Address, Delivery, MailedAddress } from '../../../schema/contracts/account'
import { type Answer, type ApiError, fromRoute, isUnanswered, request, useFetched } from '../../api'
import { toast, useText } from '../../ui'
import { setUser, user } from '../sign-in/session'

const fetched = createRoot(() => {
  const account = createMemo(() => user()?.id)
  // Made anew for each account, so that none sees the address of the one before.
  const own = createMemo(() =>
    account() ? useFetched(() => fromRoute('/account/address'), { keepsValueOn: () => true }) : undefined,
  )
  createEffect(() => {
    const email = own()?.value()?.email
    const known = untrack(user)
    if (email && known && known.email !== email) setUser({ ...known, email })
  })
  return own
})

/** The signed-in account's address. Undefined until the server has answered. */
export const address = (): Address | undefined => fetched()?.value()

/** Why the latest request for it got no answer, if it got none. */
export const addressUnanswered = createRoot(() => {
  const unanswered = createMemo((): ApiError | undefined => {
    const error = fetched()?.error()
    return error && isUnanswered(error) ? error : undefined
  })
  return unanswered
})

async function changed<Value extends Address>(asked: Promise<Answer<Value>>): Promise<Answer<Value>> {
  const answer = await asked
  if (!answer.ok) return answer
  // A request that the change has overtaken would bring the old address back.
  fetched()?.cancel()
  fetched()?.update(() => answer.value)
  return answer
}

function tellDelivery(delivery: Delivery | null, to: string): void {
  if (!delivery) return
  const t = useText(accountText)()
  if (delivery === 'sent') toast(t.linkSentTo({ email: to }))
  else toast(delivery === 'daily-limit' ? t.noMoreLinksToday : t.linkNotSent, { tone: 'danger' })
}

async function mailed(to: string, asked: Promise<Answer<MailedAddress>>): Promise<Answer<MailedAddress>> {
  const answer = await changed(asked)
  if (answer.ok) tellDelivery(answer.value.delivery, to)
  return answer
}

export const addressApi = {
  load: async (): Promise<void> => fetched()?.reload(),
  change: (email: string, password: string): Promise<Answer<MailedAddress>> =>
    mailed(email, request('PUT', '/account/address', { body: { email, password } })),
  sendLink: (to: string): Promise<Answer<MailedAddress>> => mailed(to, request('POST', '/account/address/link')),
  callOff: (): Promise<Answer<Address>> => changed(request('DELETE', '/account/address/link')),
  confirm: (token: string): Promise<Answer<Address>> =>
    changed(request('POST', '/account/address/confirm', { body: { token } })),
}

/** Where no mail is sent, an address cannot be confirmed and need not be. */
export const isUnconfirmed = (): boolean => address()?.mail === 'sent' && !address()?.isConfirmed
