import type { Tournament } from '../../core/model'
import { type PublicState, publicationOf, publicStateOf } from './publication'

const SPECTATOR = 'spectator'

/** The projection travels as one string, which costs far less over RPC than thousands of small objects. */
export interface Published {
  readonly state: PublicState
  readonly json: string
}

export function publishedOf(tournament: Tournament | null): Published | null {
  const publication = tournament && publicationOf(tournament)
  const state = publicStateOf(tournament)
  return publication && state && { state, json: JSON.stringify(publication.event) }
}

const revisionOf = (tournament: Tournament | null): string | null =>
  (tournament && publicationOf(tournament))?.revision ?? null

/** A spectator's socket hears the public revision and nothing else: at once, and whenever it moves. */
export function acceptSpectator(state: DurableObjectState, tournament: Tournament | null): Response {
  const revision = revisionOf(tournament)
  if (revision === null) return new Response(null, { status: 404 })
  const { 0: client, 1: server } = new WebSocketPair()
  state.acceptWebSocket(server, [SPECTATOR])
  server.send(JSON.stringify({ revision }))
  return new Response(null, { status: 101, webSocket: client })
}

/** Call after a commit. `after` is null once the tournament is gone. */
export function tellSpectators(state: DurableObjectState, before: Tournament | null, after: Tournament | null): void {
  const revision = revisionOf(after)
  if (revision === revisionOf(before)) return
  const message = JSON.stringify({ revision })
  for (const socket of state.getWebSockets(SPECTATOR)) {
    if (socket.readyState !== WebSocket.OPEN) continue
    socket.send(message)
    if (revision === null) socket.close(1000)
  }
}
