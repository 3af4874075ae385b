import { exports } from 'cloudflare:workers'
import { Organiser } from '../organiser'

export const ORIGIN = 'https://roundcall.test'

/** A request from someone without an account. */
export const visit = (path: string, init?: RequestInit) => exports.default.fetch(`${ORIGIN}${path}`, init)

export const signUp = (name?: string) => Organiser.signUp(visit, name)

/** Opens a socket. `next` gives its messages one by one, parsed. */
export function listen(response: Response) {
  const socket = response.webSocket
  if (!socket) throw new Error(`No socket, but status ${response.status}`)
  const messages = new ReadableStream({
    start(controller) {
      socket.addEventListener('message', ({ data }) => controller.enqueue(JSON.parse(data)))
      socket.addEventListener('close', () => controller.close())
    },
  }).getReader()
  socket.accept()
  return { socket, next: async () => (await messages.read()).value }
}
