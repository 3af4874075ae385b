import { expect, vi } from 'vitest'
import { PAGES } from '../../web/public/pages'
import { FESTIVAL_PAGES } from '../../web/public/pages/festival'
import { listen, signUp, visit } from './support'

export const API = '/api/v1/public/tournaments'
export const FESTIVALS = '/api/v1/public/festivals'
export const FRONT_PAGE = '/api/v1/public/front-page'
export const NAMES = [
  'Visser, Anna',
  'Xəlilov, Rauf',
  'Əliyev, Şəhriyar',
  'İsmayılova, Leyla',
  'Bakker, Ben',
  'Zeman, Ida',
]

export const organiser = await signUp('Secretive Arbiter')
export const club = await organiser.post('/clubs', { name: 'Rook Club' })

/** The Worker runs in this isolate, so it sees this clock. */
export const pass = (seconds: number) => vi.setSystemTime(Date.now() + seconds * 1000)
export const text = async (path: string, init?: RequestInit) => (await visit(path, init)).text()
export const spectate = async (slug: string) =>
  listen(await visit(`/t/${slug}/live`, { headers: { Upgrade: 'websocket' } }))

export const finish = (round: number, result: string) => ({
  type: 'set-results',
  round,
  results: [1, 2, 3].map((board) => ({ board, result })),
})

/** Six players, with round 1 paired and published. */
export async function underWay(details = {}, visibility = 'link') {
  const id = await organiser.create({ roundCount: 5, ...details })
  await organiser.send(
    id,
    { type: 'add-players', players: NAMES.map((name, index) => ({ name, fideRating: 2000 - 10 * index })) },
    { type: 'update-settings', changes: { initialColour: 'white' } },
    { type: 'set-publishing', visibility },
    { type: 'pair-round', round: 1 },
    { type: 'publish-round', round: 1 },
  )
  return { id, slug: (await organiser.read(id)).slug }
}

/** By the slug of each section, so that the search for withheld data covers the festival's pages too. */
const festivalsAround = new Map<string, string>()

/** Makes the tournaments sections A, B, and so on. */
export async function gather(sections: { id: string; slug: string }[], name = 'Spring Festival') {
  const labelled = sections.map(({ id }, index) => ({ id, label: `Section ${String.fromCharCode(65 + index)}` }))
  const festival: { id: string; slug: string } = await organiser.post('/festivals', { name, sections: labelled })
  for (const { slug } of sections) festivalsAround.set(slug, festival.slug)
  return festival
}

/** The searches find everyone, by a letter or by a board. */
export const addressesOfFestival = (slug: string, section: string) => [
  `/f/${slug}/moved/t/${section}/p1`,
  ...FESTIVAL_PAGES.map(({ path }) => `/f/${slug}${path}`),
  `${FESTIVALS}/${slug}`,
  ...['a', 'e', '1', '2', '3'].flatMap((query) => [`/f/${slug}?q=${query}`, `${FESTIVALS}/${slug}?q=${query}`]),
]

/** Every address of a tournament, with every round, player and team that it could name. */
export function addressesOf(slug: string, teams = ['t1']) {
  const values = { round: [1, 2, 3, 4], player: NAMES.map((_, index) => `p${index + 1}`), team: teams }
  const fill = (path: string): string[] => {
    const [parameter, name] = /:(\w+)\{[^/]*/.exec(path) ?? []
    return parameter ? values[name].flatMap((value) => fill(path.replace(parameter, value))) : [path]
  }
  const pages = [...PAGES.map(({ path }) => path), '/standings', '/crosstable', '/players/p1?round=2'].flatMap(fill)
  const api = ['', '/rounds/:round{}', '/standings', '/standings?round=2', '/players/:player{}'].flatMap(fill)
  return [
    ...pages.map((path) => `/t/${slug}${path}`),
    ...api.map((path) => `${API}/${slug}${path}`),
    ...addressesOfFestival(festivalsAround.get(slug) ?? 'no-festival', slug),
    '/t/',
    FRONT_PAGE,
    '/api/v1/public/host',
    API,
    `/c/${club.slug}`,
  ]
}

export async function everythingPublic(slug: string, teams?: string[]) {
  pass(3)
  const bodies = addressesOf(slug, teams).map(async (address) => {
    const response = await visit(address)
    expect([200, 404], address).toContain(response.status)
    return `${address} ${response.status} ${response.headers.get('ETag')}\n${await response.text()}`
  })
  return (await Promise.all(bodies)).join('\n')
}
