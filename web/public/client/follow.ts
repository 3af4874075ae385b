import { confirm, confirmedAt, isOlder } from './confirmed'
import { forgetCard, keepCards } from './kept-cards'
import { morph } from './morph'
import { fetchText, parseHtml, reportOffline } from './network'
import { canOpenOffline } from './service-worker'
import { keep, recall } from './storage'

export interface Following {
  /** Marks the Follow buttons and the rows of followed players. */
  mark(): void
  /** Does `mark`, and fetches a card for each followed player, to show and to keep for when there is no network. */
  show(): Promise<void>
  /** The revisions of the cards, which are fetched apart from the page. */
  revisions(): string[]
}

interface Card {
  /** Empty for a player who is not in the tournament. */
  readonly html: string
  readonly revision: string | undefined
  readonly isMarked: boolean
}

async function fetchCard(address: string): Promise<Card> {
  const { found, text, oldSince } = await fetchText(address)
  const revision = parseHtml(text).querySelector<HTMLElement>('[data-revision]')?.dataset.revision
  confirm(revision, oldSince)
  return { html: found ? text : '', revision, isMarked: oldSince !== undefined }
}

const isBehindPage = (card: Card): boolean => isOlder(card.revision, document.body.dataset.revision)

const goesBack = (card: Card, shown: Card = card): boolean =>
  card.isMarked && (isBehindPage(card) || isOlder(card.revision, shown.revision))

/** Whom a phone follows is kept on that phone alone. */
export function startFollowing(home: string): Following {
  const key = `follow:${home}`
  const followed = new Set(recall<string[]>(key, []))
  const cards = new Map<string, Card>()
  let latest = 0

  function mark(): void {
    for (const button of document.querySelectorAll<HTMLElement>('[data-follow]')) {
      button.setAttribute('aria-pressed', String(followed.has(button.dataset.follow ?? '')))
    }
    for (const row of document.querySelectorAll<HTMLElement>('[data-player]')) {
      // A board's row names both its players.
      const isFollowed = row.dataset.player?.split(' ').some((id) => followed.has(id))
      row.toggleAttribute('data-followed', isFollowed === true)
    }
  }

  async function show(): Promise<void> {
    mark()
    const panel = document.getElementById('followed')
    if (!panel && !canOpenOffline) return
    const turn = ++latest
    const fetched = await Promise.all(
      [...followed].map(async (id) => ({ id, card: await fetchCard(`${home}/players/${id}/now`) })),
    )
    if (turn !== latest) return
    let isLacking = false
    for (const { id, card } of fetched) {
      const shown = cards.get(id)
      if (!goesBack(card, shown)) cards.set(id, card)
      else isLacking ||= !shown || (shown.html !== '' && isBehindPage(shown))
    }
    const toKeep = [...cards].map(([id, { html, revision }]) => ({ id, html, revision, at: confirmedAt(revision) }))
    // Read again, since another tab may have changed whom the phone follows.
    if (canOpenOffline) keepCards(home, toKeep, recall<string[]>(key, []))
    if (!panel) return
    morph(panel, parseHtml(fetched.map(({ id }) => cards.get(id)?.html).join('')).body, { childrenOnly: true })
    mark()
    // As after any failed request, the page then says so and asks again.
    if (isLacking) throw new Error('The server has no card as new as the page')
  }

  document.addEventListener('click', ({ target }) => {
    const id = (target as Element).closest<HTMLElement>('[data-follow]')?.dataset.follow
    if (!id) return
    if (followed.delete(id)) forgetCard(home, id)
    else followed.add(id)
    cards.delete(id)
    keep(key, [...followed])
    show().catch(reportOffline)
  })

  return { mark, show, revisions: () => [...cards.values()].flatMap(({ revision }) => revision ?? []) }
}
