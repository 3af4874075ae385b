import type { PublicPage } from './page'
import { playerPages } from './players'
import { roundPages } from './rounds'
import { standingsPages } from './standings'

export const PAGES: readonly PublicPage[] = [...roundPages, ...standingsPages, ...playerPages]
