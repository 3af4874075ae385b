import { allKept, forgetKept, type KeptCard, keptAt, setKept } from './kept'
import { festivalOn, type OnPage, tournamentsOn } from './sections'
import { keepPages, removeServiceWorker } from './service-worker'

/** The tournament or festival that the address in view belongs to, which may have been typed with capitals. */
const homeInAddress = (): string | undefined => location.pathname.toLowerCase().match(/^\/[tf]\/[^/]+/)?.[0]

/** A card without `html` is that of a player who is not public. It takes the kept one along. */
export function keepCards(
  { home, name, revision: shown }: OnPage,
  fetched: readonly KeptCard[],
  followed: readonly string[],
  rounds: number | undefined,
): void {
  // A card of another revision may hold what the page has seen withdrawn. The page asks again until they agree.
  const fresh = fetched.filter(({ html, revision }) => !html || shown === undefined || revision === shown)
  if (fresh.length === 0) return
  const before = keptAt(home)
  const cards = followed.flatMap((id) => {
    const [kept, card] = [before?.cards, fresh].map((among) => among?.find((each) => each.id === id))
    // Another tab may have kept a later one. A time in the future means that the phone's clock was put back.
    const isKeptLater = kept && card?.html && kept.at > card.at && kept.at <= Date.now()
    const latest = isKeptLater ? kept : (card ?? kept)
    return latest?.html ? latest : []
  })
  if (cards.length === 0) return forgetKept(home)
  setKept({ path: home, name, at: Date.now(), cards, rounds: rounds ?? before?.rounds, festival: festivalOn(document) })
  keepPages()
}

/** Needs no network. With the last card goes all that was stored to show it. */
export function forgetCard(home: string, id: string): void {
  const kept = keptAt(home)
  const cards = kept?.cards?.filter((card) => card.id !== id) ?? []
  if (kept && cards.length > 0) return setKept({ ...kept, cards })
  forgetKept(home)
  if (allKept().length === 0) void removeServiceWorker()
}

/** The socket says that this revision holds now, so its cards are as true as if they had just been fetched. */
export function confirmCards(home: string, revision: string | undefined): void {
  const [kept, at] = [keptAt(home), Date.now()]
  if (!kept) return
  if (revision === undefined) return forgetKept(home)
  setKept({ ...kept, at, cards: kept.cards?.map((card) => (card.revision === revision ? { ...card, at } : card)) })
}

/** Acts on a page's word that the tournament, a round or a name has gone, since new cards may never come. */
export function forgetWithdrawn(page: Document): void {
  const onPage = tournamentsOn(page)
  const isGone = page.getElementById('no-tournament') !== null
  for (const { path, rounds = 0, festival, cards = [] } of allKept()) {
    const shown = onPage.find(({ home }) => home === path)
    const hasFewerRounds = Number(shown?.rounds) < rounds
    const hasOldNames = cards.some(({ html }) => !html.includes(shown?.withheld ?? ''))
    const hasLeftFestival = festival !== undefined && festival.path === festivalOn(page)?.path && !shown
    const wasHere = [path, festival?.path].includes(homeInAddress() ?? '')
    if (hasFewerRounds || hasOldNames || hasLeftFestival || (isGone && wasHere)) forgetKept(path)
  }
}
