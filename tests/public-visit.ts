import { publicText } from '#locales/public'
import { linksOf } from '../web/public/links'
import { PAGES } from '../web/public/pages'
import { RANKING_PARTS } from '../web/site/ranking-parts'

const ASSETS = { script: '/t/assets/spectator-0123456789.js', style: '/t/assets/spectator-0123456789.css' }

/** `/rounds/:round{[1-9]}?` as a pattern with a group for each parameter. */
const patternOf = (path: string) => new RegExp(`^${path.replace(/\/:(\w+)\{([^}]*)\}(\?)?/g, '(?:/(?<$1>$2))$3')}$`)

/** Renders an address below `/t/{slug}` from a projection, as the Worker does when no cache has the page. */
export function renderAddress(event, address: string, { language = 'en', slug = 'large-open-k7mq2xwp', basis } = {}) {
  const links = linksOf(slug)
  const url = new URL(`https://example.org${links.home}${address}`)
  const path = url.pathname.slice(links.home.length)
  const page = PAGES.find((each) => patternOf(each.path).test(path))
  const params = { ...patternOf(page.path).exec(path).groups }
  url.search = String(new URLSearchParams([...url.searchParams].filter(([name]) => page.query?.includes(name))))
  const site = { language, text: publicText[language], url, assets: ASSETS }
  return page.render({
    ...site,
    event,
    revision: '0123456789abcdef',
    params,
    basis,
    links,
    rankingParts: RANKING_PARTS,
  })
}

export const MOST_BYTES = 300_000

export const bytesOf = ({ body }) => new TextEncoder().encode(body).length

/** An address of each registered page, for the last round. A parameter that this does not know is an error. */
export function addressOfEachPage({ rounds, players, teams }) {
  const values = { round: rounds.length || 1, player: players[0].id, team: teams[0]?.id ?? 't1' }
  const valueOf = (name: string) => {
    if (!(name in values)) throw new Error(`No value for the parameter ${name}`)
    return values[name]
  }
  return PAGES.map(({ path }) => path.replace(/:(\w+)\{[^/]*/g, (_, name) => valueOf(name)))
}

/** The parts that a page links to, as addresses with their names. */
export function partLinksOf(address: string, { body }) {
  const nav = /<nav class="pills part-links.*?<\/nav>/.exec(body)?.[0] ?? ''
  return [...nav.matchAll(/href="(.*?)".*?aria-label="(.*?)"/g)].map(([, href, name]) => ({
    address: address.split('?')[0] + href.replaceAll('&amp;', '&'),
    name,
  }))
}

/** Every part of a page, as a reader gets them who keeps following the link to the next. */
export function* partsOf(event, address: string, options?) {
  for (let query = address.slice(address.split('?')[0].length); query !== undefined; ) {
    const page = renderAddress(event, address.split('?')[0] + query, options)
    if (!page) return
    yield page
    query = /rel="next" href="(.*?)"/.exec(page.body)?.[1].replaceAll('&amp;', '&')
  }
}
