import { env } from 'cloudflare:workers'
import type { Organiser } from '../organiser'
import { listen } from './support'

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

export const socketOf = async (someone: Organiser, path: string) =>
  listen(await someone.request('GET', `${path}/socket`, undefined, { Upgrade: 'websocket' }))
