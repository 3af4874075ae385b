import ReconnectingSocket from 'partysocket/ws'
import { PING, PONG } from '../../../schema/contracts/heartbeat'
import { between } from '../../network/back-off'
import { confirm } from './confirmed'
import { confirmCards } from './kept-cards'

/** The socket on which one tournament announces its revisions. */
export interface Line {
  isOpen(): boolean
  /** The revision that it last named; none once the tournament has gone private. */
  announced(): string | undefined
  /** A connection that dies silently stays open for minutes unless a ping goes unanswered. */
  beat(): void
  resume(): void
  close(): void
}

interface Listener {
  onMessage(): void
  onClose(wasOpen: boolean): void
}

export function openLine(home: string, revision: string | undefined, { onMessage, onClose }: Listener): Line {
  const socket = new ReconnectingSocket(`${location.origin.replace('http', 'ws')}${home}/live`, [], {
    // A deploy drops every socket at once, and the library has no jitter, so each page draws delays of its own.
    minReconnectionDelay: between(1_000, 20_000),
    maxReconnectionDelay: between(25_000, 45_000),
  })
  const isOpen = (): boolean => socket.readyState === socket.OPEN
  let announced = revision
  let heard = true
  let wasOpen = false

  socket.addEventListener('message', ({ data }: MessageEvent<string>) => {
    heard = true
    if (data !== PONG) announced = (JSON.parse(data) as { revision: string | null }).revision ?? undefined
    // A heartbeat counts too, since any change would have been announced before it.
    confirm(announced)
    confirmCards(home, announced)
    onMessage()
  })
  socket.addEventListener('open', () => (wasOpen = true))
  socket.addEventListener('close', () => {
    onClose(wasOpen)
    wasOpen = false
  })

  function beat(): void {
    if (isOpen() && heard) socket.send(PING)
    else if (isOpen()) socket.reconnect()
    heard = false
  }

  return {
    isOpen,
    announced: () => announced,
    beat,
    resume: () => void (isOpen() || socket.reconnect()),
    close: () => socket.close(),
  }
}
