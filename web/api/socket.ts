import ReconnectingSocket from 'partysocket/ws'
import { type Accessor, createSignal, onCleanup } from 'solid-js'
import { PING, PONG } from '../../schema/contracts/heartbeat'
import type { StaffMessage } from '../../schema/contracts/live'
import type { Replica } from './replica'
import { apiUrl } from './url'

export type Connection = 'connecting' | 'live' | 'offline' | 'server-error'

const HEARTBEAT_MS = 10_000

/** Keeps the replica up to date over a socket, and by asking now and then while there is none. */
export function follow(id: string, replica: Replica): Accessor<Connection> {
  const [open, setOpen] = createSignal(false)
  const url = location.origin.replace('http', 'ws') + apiUrl('/tournaments/{id}/socket', { params: { id } })
  const socket = new ReconnectingSocket(url, [], { minReconnectionDelay: 500, maxReconnectionDelay: 5_000 })
  let heard = true

  socket.addEventListener('open', () => {
    heard = true
    setOpen(true)
    void replica.catchUp()
  })
  socket.addEventListener('message', ({ data }: MessageEvent<string>) => {
    heard = true
    if (data !== PONG) replica.hear(JSON.parse(data) as StaffMessage)
  })
  const onClose = (): void => {
    setOpen(false)
    void replica.catchUp()
  }
  socket.addEventListener('close', onClose)

  // A connection that dies silently stays open for minutes unless a ping goes unanswered.
  const heartbeat = setInterval(() => {
    if (!open() || replica.error()) void replica.catchUp()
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
    if (error) return ['server-error', 'storage-full'].includes(error.code) ? 'server-error' : 'offline'
    return open() ? 'live' : 'connecting'
  }
}
