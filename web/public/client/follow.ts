import { morph } from './morph'
import { fetchText, parseHtml, reportOffline } from './network'
import { keep, recall } from './storage'

export interface Following {
  /** Marks the Follow buttons and the rows of followed players. */
  mark(): void
  /** Does `mark`, and fetches a card for each followed player. */
  show(): Promise<void>
}

/** Whom a phone follows is kept on that phone alone. */
export function startFollowing(home: string): Following {
  const key = `follow:${home}`
  const followed = new Set(recall<string[]>(key, []))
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
    if (!panel) return
    const turn = ++latest
    const cards = await Promise.all([...followed].map((id) => fetchText(`${home}/players/${id}/now`)))
    if (turn !== latest) return
    const fresh = parseHtml(cards.flatMap(({ found, text }) => (found ? text : [])).join(''))
    morph(panel, fresh.body, { childrenOnly: true })
    mark()
  }

  document.addEventListener('click', ({ target }) => {
    const id = (target as Element).closest<HTMLElement>('[data-follow]')?.dataset.follow
    if (!id) return
    if (!followed.delete(id)) followed.add(id)
    keep(key, [...followed])
    show().catch(reportOffline)
  })

  return { mark, show }
}
