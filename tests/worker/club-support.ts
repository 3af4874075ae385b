import { env } from 'cloudflare:workers'
import { vi } from 'vitest'
import type { Organiser } from '../organiser'

/** `scope` is `/clubs/ID` or `/tournaments/ID`. Gives the path of the invitation. */
export async function invite(owner: Organiser, scope: string, role: string) {
  const { link } = await owner.post(`${scope}/invitations`, { role })
  return `/invitations/${link.split('/').at(-1)}`
}

export const admit = async (owner: Organiser, scope: string, guest: Organiser, role: string) =>
  guest.post(`${await invite(owner, scope, role)}/accept`, {})

export const idOf = async ({ email }: Organiser) =>
  env.DB.prepare('select id from users where email = ?').bind(email).first('id')

/** The code of a refusal, or else the status. */
export async function outcome(asked: Promise<Response>) {
  const response = await asked
  if (response.webSocket) {
    response.webSocket.accept()
    response.webSocket.close(1000)
    return response.status
  }
  const body = await response.text()
  return response.ok ? response.status : JSON.parse(body).code
}

/** The Worker's bindings, with an e-mail binding that keeps what it is given. */
export function withMailbox() {
  const send = vi.fn(async () => ({ messageId: '1' }))
  return { send, bindings: { ...env, EMAIL: { send } } }
}
