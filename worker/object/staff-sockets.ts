import type { StaffMessage } from '../../schema/contracts/live'
import type { Actor, Session } from '../base/actor'

const STAFF = 'staff'
const tagOf = (actorId: string): string => `actor:${actorId}`

const openSockets = (state: DurableObjectState, tag: string): WebSocket[] =>
  state.getWebSockets(tag).filter((socket) => socket.readyState === WebSocket.OPEN)

export const staffSockets = (state: DurableObjectState): WebSocket[] => openSockets(state, STAFF)

/** What a socket keeps while its object sleeps. */
export interface Ticket extends Session {
  /** When its session and role were last found in order, in milliseconds since 1970. */
  readonly checkedAt: number
}

export function acceptStaff(state: DurableObjectState, actor: Actor, { token }: Session): Response {
  const { 0: client, 1: server } = new WebSocketPair()
  state.acceptWebSocket(server, [STAFF, tagOf(actor.id)])
  server.serializeAttachment({ token, checkedAt: Date.now() } satisfies Ticket)
  return new Response(null, { status: 101, webSocket: client })
}

export function tellStaff(state: DurableObjectState, message: StaffMessage): void {
  const sockets = staffSockets(state)
  if (sockets.length === 0) return
  const json = JSON.stringify(message)
  for (const socket of sockets) socket.send(json)
}

/** Closes one actor's sockets, or everyone's. Whoever still has access gets in again. */
export function dismissStaff(state: DurableObjectState, actorId?: string): void {
  for (const socket of openSockets(state, actorId ? tagOf(actorId) : STAFF)) socket.close(1000)
}
