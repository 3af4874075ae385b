import type { StaffMessage } from '../../schema/contracts/live'
import type { Actor } from '../base/actor'

const STAFF = 'staff'
const tagOf = (actorId: string): string => `actor:${actorId}`

const openSockets = (state: DurableObjectState, tag: string): WebSocket[] =>
  state.getWebSockets(tag).filter((socket) => socket.readyState === WebSocket.OPEN)

export function acceptStaff(state: DurableObjectState, actor: Actor): Response {
  const { 0: client, 1: server } = new WebSocketPair()
  state.acceptWebSocket(server, [STAFF, tagOf(actor.id)])
  return new Response(null, { status: 101, webSocket: client })
}

export function tellStaff(state: DurableObjectState, message: StaffMessage): void {
  const sockets = openSockets(state, STAFF)
  if (sockets.length === 0) return
  const json = JSON.stringify(message)
  for (const socket of sockets) socket.send(json)
}

/** Closes one actor's sockets, or everyone's. Whoever still has access gets in again. */
export function dismissStaff(state: DurableObjectState, actorId?: string): void {
  for (const socket of openSockets(state, actorId ? tagOf(actorId) : STAFF)) socket.close(1000)
}
