import { convertV4MiniflareOptions, Miniflare } from 'miniflare'
import { deskOf, eventInRound, timed, withServer } from './load'
import { median, ms, target } from './timing'

const SOCKETS = 2_000
const OPENED_AT_ONCE = 50
const PLAYERS = 1_000
const TURNS = 15

/** An object that does nothing but tell its sockets, with a message as long as Roundcall's. */
const BARE = `
export class Room {
  constructor(state) {
    this.state = state
  }

  fetch(request) {
    const message = JSON.stringify({ revision: crypto.randomUUID().slice(0, 16) })
    if (request.method === 'POST') {
      for (const socket of this.state.getWebSockets()) socket.send(message)
      return new Response()
    }
    const { 0: client, 1: server } = new WebSocketPair()
    this.state.acceptWebSocket(server)
    server.send(message)
    return new Response(null, { status: 101, webSocket: client })
  }

  webSocketClose() {}
}

export default { fetch: (request, env) => env.ROOMS.getByName('room').fetch(request) }`

interface Crowd {
  /** Milliseconds from the start of `announce` until the last socket has heard something new. */
  timeToHear(announce: () => Promise<unknown>): Promise<number>
}

async function gather(url: string): Promise<Crowd> {
  const listeners: { socket: WebSocket; latest?: string }[] = []
  const news = (listener: (typeof listeners)[number]): Promise<void> =>
    new Promise((resolve, reject) => {
      listener.socket.onclose = () => reject(new Error('A socket closed'))
      listener.socket.onmessage = ({ data }) => {
        if (data !== listener.latest) resolve()
        listener.latest = data
      }
    })
  while (listeners.length < SOCKETS) {
    const group = Array.from({ length: OPENED_AT_ONCE }, () => ({ socket: new WebSocket(url.replace('http', 'ws')) }))
    await Promise.all(group.map(news))
    listeners.push(...group)
  }
  return {
    timeToHear(announce) {
      const heard = listeners.map(news)
      return timed(() => Promise.all([announce(), ...heard]))
    },
  }
}

export const benchSockets = (): Promise<boolean> =>
  withServer(async (organiser, server) => {
    const options = {
      host: '127.0.0.1',
      port: 0,
      cf: false,
      telemetry: { enabled: false },
      compatibilityDate: '2026-11-29',
    }
    const worker = { modules: true, script: BARE, durableObjects: { ROOMS: { className: 'Room', useSQLite: true } } }
    const runtime = new Miniflare(convertV4MiniflareOptions({ ...options, ...worker }))
    try {
      const bareUrl = (await runtime.ready).href
      const id = await eventInRound(organiser, PLAYERS, 3)
      const spectators = await gather(`${server.origin}/t/${(await organiser.read(id)).slug}/live`)
      const bareCrowd = await gather(bareUrl)
      const own: number[] = []
      const bare: number[] = []
      const desk = await deskOf(organiser, id)
      const publish = (level: 'draft' | 'standings'): Promise<number> =>
        spectators.timeToHear(() => desk({ type: 'publish-round', round: 3, level }))
      for (let turn = 0; turn < TURNS; turn++) {
        await publish('draft')
        own.push(await publish('standings'))
        bare.push(await bareCrowd.timeToHear(async () => (await fetch(bareUrl, { method: 'POST' })).text()))
      }
      console.log(
        `  ${SOCKETS} sockets hear of a publication in ${ms(median(own))}, of a bare broadcast in ${ms(median(bare))}`,
      )
      return target('times a bare broadcast', median(own) / median(bare), 'at most', 3)
    } finally {
      await runtime.dispose()
    }
  })
