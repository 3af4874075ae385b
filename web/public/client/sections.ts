/** A tournament that a page belongs to or leads to: its own, or a section of its festival. */
export interface OnPage {
  readonly home: string
  readonly name: string
  /** Only if the page was drawn from it. A section's page knows the other sections by name alone. */
  readonly revision?: string
  /** How many rounds were public then. */
  readonly rounds?: string
  /** Its `withheldMark`, which each card carries too. */
  readonly withheld?: string
}

export interface FestivalOnPage {
  readonly path: string
  readonly name: string
}

export function festivalOn(page: Document): FestivalOnPage | undefined {
  const { festival: path, name = '' } = page.getElementById('sections')?.dataset ?? {}
  return path ? { path, name } : undefined
}

/** The page's own comes first. */
export function tournamentsOn(page: Document): OnPage[] {
  const { home, revision, rounds, withheld } = page.body.dataset
  const own = home ? [{ home, name: page.querySelector('h1')?.textContent ?? '', revision, rounds, withheld }] : []
  const others = [...page.querySelectorAll<HTMLElement>('[data-section]')].map((link) => ({
    home: link.getAttribute('href') ?? '',
    name: [festivalOn(page)?.name, link.textContent].filter(Boolean).join(' · '),
    revision: link.dataset.revision,
    rounds: link.dataset.rounds,
    withheld: link.dataset.withheld,
  }))
  return [...own, ...others.filter((other) => other.home !== home)]
}

export const revisionShownOf = (home: string): string | undefined =>
  tournamentsOn(document).find((each) => each.home === home)?.revision
