import { backOff, type Pace } from '../../network/back-off'
import { allKept, clockTime, type Kept, type KeptCard } from './kept'
import { forgetWithdrawn } from './kept-cards'
import { morph } from './morph'
import { fetchText, parseHtml } from './network'

const ASKING: Pace = { first: 2_000, longest: 10_000 }

function copyOf(id: string): HTMLElement {
  const template = document.getElementById(id) as HTMLTemplateElement
  return template.content.firstElementChild?.cloneNode(true) as HTMLElement
}

function lastKnown({ html, at }: KeptCard): HTMLElement {
  const card = parseHtml(html).querySelector('article') as HTMLElement
  const mark = copyOf('last-known-mark')
  const heading = mark.querySelector('b') as HTMLElement
  heading.textContent = heading.textContent.replace('{time}', clockTime(at))
  card.prepend(mark)
  // Neither can do anything without a network.
  for (const control of card.querySelectorAll('.follow, .why-link')) control.remove()
  return card
}

function linkTo({ path, name, cards }: Pick<Kept, 'path' | 'name' | 'cards'>): HTMLElement {
  const item = copyOf(cards ? 'kept-cards' : 'kept-entry')
  Object.assign(item.querySelector('a') as HTMLElement, { href: path, textContent: name })
  return item
}

function fill(id: string, children: readonly HTMLElement[]): void {
  const fresh = document.createElement('div')
  fresh.append(...children)
  morph(document.getElementById(id) as HTMLElement, fresh, { childrenOnly: true })
}

/** A tournament's or a festival's own address shows all its cards, and a player's page theirs. Whatever else is kept gets a link. */
function show(): void {
  const address = location.pathname.toLowerCase().replace(/\/+$/, '')
  const cardsHere = ({ path, festival, cards = [] }: Kept): KeptCard[] =>
    cards.filter(({ id }) => [festival?.path, path, `${path}/by-name`, `${path}/players/${id}`].includes(address))
  const all = allKept()
  const here = all.find((kept) => cardsHere(kept).length > 0)
  const heading = here?.festival?.path === address ? here.festival.name : here?.name
  document.querySelector('h1')?.replaceChildren(heading ?? 'Roundcall')
  fill('last-known', all.flatMap(cardsHere).map(lastKnown))
  // A festival has one link for all its sections.
  const links = new Map(all.map((kept) => [kept.festival?.path ?? kept.path, { ...kept, ...kept.festival }]))
  fill('kept', [...links.values()].filter(({ path }) => path !== address).map(linkTo))
}

/** The service worker has put this page in the place of another, which is loaded as soon as it can be had. */
export async function standIn(): Promise<void> {
  addEventListener('storage', show)
  for (let failures = 0; ; failures++) {
    show()
    await backOff(failures, { pace: ASKING })
    const page = document.hidden ? undefined : await fetchText(location.href).catch(() => undefined)
    if (!page) continue
    forgetWithdrawn(parseHtml(page.text))
    return location.reload()
  }
}
