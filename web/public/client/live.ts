import ReconnectingSocket from 'partysocket/ws'
import { PING, PONG } from '../../../schema/contracts/heartbeat'
import { backOff, between, type Pace, pause } from '../../network/back-off'
import { confirm, isOlder } from './confirmed'
import type { Following } from './follow'
import { confirmCards, forgetWithdrawn } from './kept-cards'
import { morph } from './morph'
import { fetchText, parseHtml, reportOffline, showConnection } from './network'
import { copyMark, isPossiblyOld } from './possibly-old'
import { noticeRoundChange } from './round-change'

/** Spreads a hall full of phones over a moment, so that they do not all ask at once. */
const JITTER_MS = 1_200
/** Cloudflare's cache may serve the previous revision for two seconds, so a page that is behind is asked for again. */
const RETRY_MS = 1_000
const MAX_RETRIES = 4
const AFTER_FAILURE: Pace = { first: 2_000, longest: 15_000 }
const HEARTBEAT_MS = 15_000

/** Answers whether the page changed. */
async function reload(): Promise<boolean> {
  const { text, oldSince } = await fetchText(location.href)
  const fresh = parseHtml(text)
  const { revision } = fresh.body.dataset
  const shown = document.body.dataset.revision
  confirm(revision, oldSince)
  // Word that the tournament has gone private is taken at any age.
  const goesBack = oldSince !== undefined && revision !== undefined && isOlder(revision, shown)
  if (goesBack || revision === shown) {
    copyMark(fresh)
    return false
  }
  forgetWithdrawn(fresh)
  document.title = fresh.title
  noticeRoundChange(document.body, fresh.body)
  morph(document.body, fresh.body)
  return true
}

/**
 * Keeps the page at the public revision: told by a socket, and by asking now and then while there is none.
 * The cards of followed players are this phone's own, and are fetched apart.
 */
export function stayLive(home: string, following: Following): void {
  const showsOtherThan = (revision: string | undefined): boolean =>
    [document.body.dataset.revision, ...following.revisions()].some((shown) => shown !== revision)
  const socket = new ReconnectingSocket(`${location.origin.replace('http', 'ws')}${home}/live`, [], {
    // A deploy drops every socket at once, and the library has no jitter, so each page draws delays of its own.
    minReconnectionDelay: between(1_000, 20_000),
    maxReconnectionDelay: between(25_000, 45_000),
  })
  const isOpen = (): boolean => socket.readyState === socket.OPEN
  /** The revision that the socket last named; none once the tournament has gone private. */
  let announced = document.body.dataset.revision
  const isBehind = (): boolean => isOpen() && !isPossiblyOld() && showsOtherThan(announced)
  let failed = false
  let busy = false
  let heard = true
  let wasOpen = false

  async function refresh(): Promise<void> {
    try {
      const changed = await reload()
      if (changed || failed || showsOtherThan(document.body.dataset.revision)) await following.show()
      failed = false
      showConnection(isOpen() ? 'live' : 'polling')
    } catch {
      failed = true
      showConnection('offline')
    }
  }

  async function catchUp(): Promise<void> {
    if (busy || document.hidden) return
    busy = true
    await pause(between(0, JITTER_MS))
    for (let retries = 0; !document.hidden; retries++) {
      await refresh()
      if (failed) await backOff(retries, { pace: AFTER_FAILURE })
      else if (retries < MAX_RETRIES && isBehind()) await pause(RETRY_MS)
      else break
    }
    busy = false
  }

  socket.addEventListener('message', ({ data }: MessageEvent<string>) => {
    heard = true
    if (data !== PONG) announced = (JSON.parse(data) as { revision: string | null }).revision ?? undefined
    // A heartbeat counts too, since any change would have been announced before it.
    confirm(announced)
    confirmCards(home, announced)
    // No message says that an outage is over, so a marked page asks with every heartbeat.
    if (isBehind() || failed || isPossiblyOld()) void catchUp()
    else showConnection('live')
  })
  socket.addEventListener('open', () => (wasOpen = true))
  socket.addEventListener('close', () => {
    // Every other page may have lost its socket at this very moment, so asking is left to the next heartbeat.
    if (!wasOpen) void catchUp()
    else if (!failed) showConnection('polling')
    wasOpen = false
  })

  // A connection that dies silently stays open for minutes unless a ping goes unanswered.
  setInterval(() => {
    if (!isOpen()) void catchUp()
    else if (!heard) socket.reconnect()
    else socket.send(PING)
    heard = false
  }, HEARTBEAT_MS)

  function resume(): void {
    if (!isOpen()) socket.reconnect()
    void catchUp()
  }
  addEventListener('online', resume)
  addEventListener('offline', () => {
    failed = true
    showConnection('offline')
  })
  document.addEventListener('visibilitychange', () => document.hidden || resume())
  following.show().then(() => (isBehind() ? catchUp() : undefined), reportOffline)
}
