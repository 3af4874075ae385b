import { createSignal } from 'solid-js'
import type { Address, Delivery, MailedAddress } from '../../../schema/contracts/account'
import { type Answer, request } from '../../api'
import { toast, useText } from '../../ui'
import { setUser } from '../session'
import { accountText } from '../text'

const PATH = '/account/address'

const [address, setAddress] = createSignal<Address>()

/** The signed-in account's address. Undefined until the server has answered. */
export { address }

async function kept<Value extends Address>(asked: Promise<Answer<Value>>): Promise<Answer<Value>> {
  const answer = await asked
  if (!answer.ok) return answer
  const { email } = answer.value
  setAddress(answer.value as Address)
  setUser((user) => (user && user.email !== email ? { ...user, email } : user))
  return answer
}

function tellDelivery(delivery: Delivery | null, to: string): void {
  if (!delivery) return
  const t = useText(accountText)()
  if (delivery === 'sent') toast(t.linkSentTo(to))
  else toast(delivery === 'daily-limit' ? t.noMoreLinksToday : t.linkNotSent, { tone: 'danger' })
}

async function mailed(to: string, asked: Promise<Answer<MailedAddress>>): Promise<Answer<MailedAddress>> {
  const answer = await kept(asked)
  if (answer.ok) tellDelivery(answer.value.delivery, to)
  return answer
}

export const forgetAddress = (): void => setAddress(undefined)

export const addressApi = {
  load: (): Promise<Answer<Address>> => kept(request('GET', PATH)),
  change: (email: string, password: string): Promise<Answer<MailedAddress>> =>
    mailed(email, request('PUT', PATH, { body: { email, password } })),
  sendLink: (to: string): Promise<Answer<MailedAddress>> => mailed(to, request('POST', `${PATH}/link`)),
  confirm: (token: string): Promise<Answer<Address>> => kept(request('POST', `${PATH}/confirm`, { body: { token } })),
}

/** Where no mail is sent, an address cannot be confirmed and need not be. */
export const isUnconfirmed = (): boolean => address()?.mail === 'sent' && !address()?.isConfirmed
