import { env } from 'cloudflare:workers'
import { vi } from 'vitest'
import { newAddress, type Organiser } from '../organiser'
import { signUp, visit } from './support'

/** A request to better-auth, from a network of its own unless `headers` name one. */
export const auth = (path: string, body: object, headers = {}) =>
  visit(`/api/auth/${path}`, {
    method: 'POST',
    headers: { 'Content-Type': 'application/json', 'CF-Connecting-IP': newAddress(), ...headers },
    body: JSON.stringify(body),
  })

/** From here on, the e-mail binding keeps what it is given. */
export function openMailbox() {
  const send = vi.spyOn(env.EMAIL, 'send').mockResolvedValue({ messageId: '1' })
  const mailTo = (address: string) => send.mock.calls.map(([mail]) => mail).filter(({ to }) => to === address)
  const lastToken = (address: string) =>
    mailTo(address)
      .at(-1)
      .text.match(/token=(\S+)/)[1]

  async function confirmed(name?: string) {
    const account = await signUp(name)
    await account.post('/account/address/confirm', { token: lastToken(account.email) })
    return account
  }

  async function resetToken({ email }: Organiser) {
    await auth('request-password-reset', { email })
    return lastToken(email)
  }

  return { send, mailTo, lastToken, confirmed, resetToken }
}

/** Runs `task` with the clock moved on. */
export async function later(milliseconds: number, task: () => Promise<unknown>) {
  vi.setSystemTime(Date.now() + milliseconds)
  try {
    return await task()
  } finally {
    vi.useRealTimers()
  }
}
