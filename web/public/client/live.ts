import { backOff, between, type Pace, pause } from '../../network/back-off'
import type { Following } from './follow'
import { followedIn } from './followed'
import { type Line, openLine } from './line'
import { reportOffline, showConnection } from './network'
import { isPossiblyOld } from './possibly-old'
import { reload } from './reload'
import { revisionShownOf, tournamentsOn } from './sections'

/** Spreads a hall full of phones over a moment, so that they do not all ask at once. */
const JITTER_MS = 1_200
/** Cloudflare's cache may serve the previous revision for two seconds, so a page that is behind is asked for again. */
const RETRY_MS = 1_000
const MAX_RETRIES = 4
const AFTER_FAILURE: Pace = { first: 2_000, longest: 15_000 }
const HEARTBEAT_MS = 15_000
/** No socket tells a section's page that another section has come or gone, so it asks with every fourth heartbeat. */
const BEATS_PER_LOOK_AROUND = 4
/** Up to this many sections are all listened to. In a larger festival every phone would hear of every result. */
const FEW_SECTIONS = 4

/** The tournaments whose changes must show at once. The page's own stays, in case it comes back from being private. */
function listenedTo(own: string | undefined): string[] {
  const homes = tournamentsOn(document).map(({ home }) => home)
  const hearsAll = !own && homes.length <= FEW_SECTIONS
  const others = homes.filter((home) => home !== own && (hearsAll || followedIn(home).length > 0))
  return own ? [own, ...others] : others
}

/**
 * Keeps the page at the public revision: told by sockets, and by asking now and then while one is missing. A festival
 * has no socket of its own, so its page always asks. The cards of followed players are fetched apart.
 */
export function stayLive(own: string | undefined, following: Following): void {
  const lines = new Map<string, Line>()
  const isOpen = (): boolean => [...lines.values()].every((line) => line.isOpen())
  function showsOtherThan(home: string, revision: string | undefined): boolean {
    const shown = revisionShownOf(home)
    const onPage = shown !== undefined || home === own ? [shown] : []
    return [...onPage, ...following.revisionsIn(home)].some((each) => each !== revision)
  }
  const lags = ([home, line]: [string, Line]): boolean => line.isOpen() && showsOtherThan(home, line.announced())
  const isBehind = (): boolean => !isPossiblyOld() && ([...lines].some(lags) || following.awaitsMove())
  /** The page does not change with a section that it only links to, so there the socket's word counts. */
  function hasOldCards([home, line]: [string, Line]): boolean {
    const shown = revisionShownOf(home)
    return shown === undefined ? !line.isOpen() || lags([home, line]) : showsOtherThan(home, shown)
  }
  let failed = false
  let busy = false

  async function refresh(): Promise<void> {
    try {
      const changed = await reload()
      if (changed || failed || following.awaitsMove() || [...lines].some(hasOldCards)) await following.show()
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

  function onMessage(): void {
    // No message says that an outage is over, so a marked page asks with every heartbeat.
    if (isBehind() || failed || isPossiblyOld()) void catchUp()
    else showConnection('live')
  }

  function onClose(wasOpen: boolean): void {
    // Every other page may have lost its socket at this very moment, so asking is left to the next heartbeat.
    if (!wasOpen) void catchUp()
    else if (!failed) showConnection(isOpen() ? 'live' : 'polling')
  }

  function tune(): void {
    const wanted = listenedTo(own)
    for (const [home, line] of lines) if (!wanted.includes(home) && lines.delete(home)) line.close()
    for (const home of wanted) {
      if (!lines.has(home)) lines.set(home, openLine(home, revisionShownOf(home), { onMessage, onClose }))
    }
  }

  let beats = 0
  setInterval(() => {
    const looksAround = ++beats % BEATS_PER_LOOK_AROUND === 0 && document.getElementById('sections')
    if (!own || !isOpen() || looksAround) void catchUp()
    for (const line of lines.values()) line.beat()
  }, HEARTBEAT_MS)

  function resume(): void {
    for (const line of lines.values()) line.resume()
    void catchUp()
  }
  addEventListener('online', resume)
  addEventListener('offline', () => {
    failed = true
    showConnection('offline')
  })
  document.addEventListener('visibilitychange', () => document.hidden || resume())
  following.onShow(tune)
  following.show().then(() => (isBehind() ? catchUp() : undefined), reportOffline)
}
