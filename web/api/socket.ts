import ReconnectingSocket from 'partysocket/ws'
import { type Accessor, createSignal, onCleanup } from 'solid-js'
import { PING, PONG } from '../../schema/contracts/heartbeat'
import type { StaffMessage } from '../../schema/contracts/live'
import { between } from '../network/back-off'
import { apiUrl } from '../network/url'
import type { Replica } from '../outbox/replica'

export type Connection = 'connecting' | 'live' | 'offline' | 'server-error'

const HEARTBEAT_MS = 10_000

/** Keeps the replica up to date over a socket, and by asking now and then while there is none. */
export function follow(id: string, replica: Replica, onOpen: () => void): Accessor<Connection> {
  const [open, setOpen] = createSignal(false)
  const url = location.origin.replace('http', 'ws') + apiUrl('/tournaments/{id}/socket', { params: { id } })
  const socket = new ReconnectingSocket(url, [], {
    // The library has no jitter, so each page draws delays of its own.
    minReconnectionDelay: between(300, 1_500),
    maxReconnectionDelay: between(4_000, 7_000),
  })
  let heard = true

  /** After a failure the replica keeps its own pace. */
  const poll = (): void => void (replica.trouble() || replica.catchUp())

  socket.addEventListener('open', () => {
    heard = true
    setOpen(true)
    replica.hurry()
    onOpen()
  })
  socket.addEventListener('message', ({ data }: MessageEvent<string>) => {
    heard = true
    if (data !== PONG) replica.hear(JSON.parse(data) as StaffMessage)
  })
  const onClose = (): void => {
    setOpen(false)
    poll()
  }
  socket.addEventListener('close', onClose)

  // A connection that dies silently stays open for minutes unless a ping goes unanswered.
  const heartbeat = setInterval(() => {
    if (!open() || replica.error()) poll()
    else if (!heard) socket.reconnect()
    else socket.send(PING)
    heard = false
  }, HEARTBEAT_MS)

  const reconnect = (): void => socket.reconnect()
  addEventListener('online', reconnect)
  addEventListener('offline', reconnect)
  onCleanup(() => {
    clearInterval(heartbeat)
    removeEventListener('online', reconnect)
    removeEventListener('offline', reconnect)
    socket.removeEventListener('close', onClose)
    socket.close()
  })

  return () => {
    const error = replica.error()
    if (error) return replica.trouble() && error.code !== 'offline' ? 'server-error' : 'offline'
    return open() ? 'live' : 'connecting'
  }
}
