import type { RouteDefinition } from '@solidjs/router'
import { SignedIn } from '../account/sign-in/SignedIn'
import type { Page } from '../frame/feature'
import { contributed } from '../frame/features'
import { NotFound } from '../frame/NotFound'
import { AppFrame } from '../frame/TopBar'
import { lazyPart } from '../ui'
import { features } from './features'
import { TournamentHome } from './TournamentHome'

const OpenTournament = lazyPart(() => import('./OpenTournament'))
const TournamentFrame = lazyPart(() => import('./TournamentFrame'))
const OpenFestival = lazyPart(() => import('./OpenFestival'))
const FestivalFrame = lazyPart(() => import('./FestivalFrame'))

const routesOf = (pages: readonly Page[], bare: boolean): RouteDefinition[] =>
  pages.filter((page) => !!page.bare === bare).map(({ path, component }) => ({ path, component }))

function framed(pages: readonly Page[]): RouteDefinition[] {
  const children = routesOf(pages, false)
  return [...routesOf(pages, true), ...(children.length > 0 ? [{ component: AppFrame, children }] : [])]
}

const pages = contributed(features, 'pages')
const tournamentPages = contributed(features, 'tournamentPages')
const festivalPages = contributed(features, 'festivalPages')

const tournament: RouteDefinition = {
  path: '/tournaments/:id',
  component: OpenTournament,
  children: [
    ...routesOf(tournamentPages, true),
    {
      component: TournamentFrame,
      children: [{ path: '/', component: TournamentHome }, ...routesOf(tournamentPages, false)],
    },
  ],
}

const festival: RouteDefinition = {
  path: '/festivals/:id',
  component: OpenFestival,
  children: [...routesOf(festivalPages, true), { component: FestivalFrame, children: routesOf(festivalPages, false) }],
}

export const routes: RouteDefinition[] = [
  { component: SignedIn, children: [...framed(pages.filter((page) => !page.open)), tournament, festival] },
  ...framed([...pages.filter((page) => page.open), { path: '*', component: NotFound }]),
]
