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

let timesChanged = 0

function keep(answer: Answer<Address>): void {
  if (!answer.ok) return
  const { email } = answer.value
  setAddress(answer.value)
  setUser((user) => (user && user.email !== email ? { ...user, email } : user))
}

async function changed<Value extends Address>(asked: Promise<Answer<Value>>): Promise<Answer<Value>> {
  const answer = await asked
  if (answer.ok) timesChanged++
  keep(answer)
  return answer
}

/** An answer that a change has overtaken is dropped. */
async function load(): Promise<void> {
  const before = timesChanged
  const answer = await request<Address>('GET', PATH)
  if (before === timesChanged) keep(answer)
}

function tellDelivery(delivery: Delivery | null, to: string): void {
  if (!delivery) return
  const t = useText(accountText)()
  if (delivery === 'sent') toast(t.linkSentTo(to))
  else toast(delivery === 'daily-limit' ? t.noMoreLinksToday : t.linkNotSent, { tone: 'danger' })
}

async function mailed(to: string, asked: Promise<Answer<MailedAddress>>): Promise<Answer<MailedAddress>> {
  const answer = await changed(asked)
  if (answer.ok) tellDelivery(answer.value.delivery, to)
  return answer
}

export const forgetAddress = (): void => setAddress(undefined)

export const addressApi = {
  load,
  change: (email: string, password: string): Promise<Answer<MailedAddress>> =>
    mailed(email, request('PUT', PATH, { body: { email, password } })),
  sendLink: (to: string): Promise<Answer<MailedAddress>> => mailed(to, request('POST', `${PATH}/link`)),
  callOff: (): Promise<Answer<Address>> => changed(request('DELETE', `${PATH}/link`)),
  confirm: (token: string): Promise<Answer<Address>> =>
    changed(request('POST', `${PATH}/confirm`, { body: { token } })),
}

/** Where no mail is sent, an address cannot be confirmed and need not be. */
export const isUnconfirmed = (): boolean => address()?.mail === 'sent' && !address()?.isConfirmed
