import { confirm, confirmedAt, isOlder } from './confirmed'
import { FOLLOW_PREFIX, followAlong, followedIn, followedSections, setFollowed } from './followed'
import { forgetCard, keepCards } from './kept-cards'
import { morph } from './morph'
import { fetchText, parseHtml, reportOffline } from './network'
import { festivalOn, revisionShownOf, tournamentsOn } from './sections'
import { canOpenOffline } from './service-worker'

export interface Following {
  /** Marks the Follow buttons and the rows of followed players. */
  mark(): void
  /** Does `mark`, and fetches a card for each followed player, to show and to keep for when there is no network. */
  show(): Promise<void>
  /** The listener is called as `show` begins, since the page or whom it follows may have changed. */
  onShow(listener: () => void): void
  /** The revisions of one tournament's cards, which are fetched apart from the page. */
  revisionsIn(home: string): string[]
  /** Whether a followed player has left one section, and has not yet arrived in the next. */
  awaitsMove(): boolean
}

interface Card {
  readonly home: string
  readonly id: string
  /** Empty for a player who is not in the tournament. */
  readonly html: string
  readonly revision: string | undefined
  readonly rounds: number
  readonly isMarked: boolean
}

/** The server may be two seconds behind on one section, and not know yet of a player whom another has sent there. */
const SECOND_LOOK_MS = 2_500

const addressOf = ({ home, id }: Pick<Card, 'home' | 'id'>): string => `${home}/players/${id}/now`

async function fetchCard(home: string, id: string): Promise<Card> {
  const { found, text, oldSince } = await fetchText(addressOf({ home, id }))
  const { revision, rounds } = parseHtml(text).querySelector<HTMLElement>('[data-revision]')?.dataset ?? {}
  confirm(revision, oldSince)
  return { home, id, html: found ? text : '', revision, rounds: Number(rounds), isMarked: oldSince !== undefined }
}

const noCard = (home: string, id: string): Card => ({
  home,
  id,
  html: '',
  revision: undefined,
  rounds: 0,
  isMarked: false,
})

function isBehindPage({ home, revision }: Card): boolean {
  const shown = revisionShownOf(home)
  return shown !== undefined && isOlder(revision, shown)
}

const goesBack = (card: Card, shown: Card = card): boolean =>
  card.isMarked && (isBehindPage(card) || isOlder(card.revision, shown.revision))

/** The tournament of the player whom a button or a row stands for. */
const homeOf = (element: HTMLElement): string =>
  element.closest<HTMLElement>('[data-in]')?.dataset.in ?? document.body.dataset.home ?? ''

function mark(): void {
  const followed = new Map(tournamentsOn(document).map(({ home }) => [home, followedIn(home)]))
  const hasAny = (element: HTMLElement, ids = ''): boolean =>
    ids.split(' ').some((id) => followed.get(homeOf(element))?.includes(id))
  for (const button of document.querySelectorAll<HTMLElement>('[data-follow]')) {
    button.setAttribute('aria-pressed', String(hasAny(button, button.dataset.follow)))
  }
  // A board's row names both its players.
  for (const row of document.querySelectorAll<HTMLElement>('[data-player]')) {
    row.toggleAttribute('data-followed', hasAny(row, row.dataset.player))
  }
}

/** Any page of a festival shows those who are followed in any of its sections. */
export function startFollowing(): Following {
  let cards = new Map<string, Card>()
  const askedTwice = new Set<string>()
  let latest = 0
  let awaitsMove = false
  let onShow: (() => void) | undefined

  function keepAll(): void {
    for (const tournament of tournamentsOn(document)) {
      const own = [...cards.values()].filter(({ home }) => home === tournament.home)
      const toKeep = own.map(({ id, html, revision }) => ({ id, html, revision, at: confirmedAt(revision) }))
      // Read again, since another tab may have changed whom the phone follows.
      keepCards(tournament, toKeep, followedIn(tournament.home), own.find(({ html }) => html)?.rounds)
    }
  }

  async function show(): Promise<void> {
    mark()
    onShow?.()
    const panel = document.getElementById('followed')
    if (!panel && !canOpenOffline) return
    const turn = ++latest
    const onPage = tournamentsOn(document).map(({ home }) => home)
    const fetched = await Promise.all(
      followedSections(onPage).flatMap((home) =>
        followedIn(home).map(async (id) => (onPage.includes(home) ? fetchCard(home, id) : noCard(home, id))),
      ),
    )
    if (turn !== latest) return
    let isLacking = false
    const before = cards
    cards = new Map()
    for (const card of fetched) {
      const shown = before.get(addressOf(card))
      const isRefused = goesBack(card, shown)
      const chosen = isRefused ? shown : card
      if (chosen) cards.set(addressOf(card), chosen)
      isLacking ||= isRefused && (!shown || (shown.html !== '' && isBehindPage(shown)))
    }
    if (canOpenOffline) keepAll()
    const html = [...cards.values()].map((card) => card.html).join('')
    if (panel) morph(panel, parseHtml(html).body, { childrenOnly: true })
    mark()
    // As after any failed request, the page then says so and asks again.
    if (panel && isLacking) throw new Error('The server has no card as new as the page')
    const gone = fetched.filter((card) => !card.html && !card.isMarked)
    const fates = await Promise.all(gone.map(({ home, id }) => followAlong(home, id)))
    awaitsMove = fates.includes('under-way')
    if (fates.includes('moved')) return show()
    const unexplained = gone.map(addressOf).filter((address) => !askedTwice.has(address))
    for (const address of unexplained) askedTwice.add(address)
    if (unexplained.length > 0 && festivalOn(document)) setTimeout(showAgain, SECOND_LOOK_MS)
  }

  const showAgain = (): void => void show().catch(reportOffline)

  document.addEventListener('click', ({ target }) => {
    const button = (target as Element).closest<HTMLElement>('[data-follow]')
    const id = button?.dataset.follow
    if (!id) return
    const home = homeOf(button)
    const wasFollowed = followedIn(home).includes(id)
    if (wasFollowed) forgetCard(home, id)
    setFollowed(home, id, !wasFollowed)
    cards.delete(addressOf({ home, id }))
    showAgain()
  })
  // Follow may have been pressed in another tab, or on the page that the reader has just come back from.
  addEventListener('storage', ({ key }) => key?.startsWith(FOLLOW_PREFIX) && showAgain())
  addEventListener('pageshow', ({ persisted }) => persisted && showAgain())

  return {
    mark,
    show,
    onShow: (listener) => void (onShow = listener),
    revisionsIn: (home) => [...cards.values()].flatMap((card) => (card.home === home && card.revision) || []),
    awaitsMove: () => awaitsMove,
  }
}
