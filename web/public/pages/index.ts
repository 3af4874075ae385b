import { informationPages } from './information'
import type { PublicPage } from './page'
import { playerPages } from './players'
import { roundPages } from './rounds'
import { standingsPages } from './standings'
import { whyPages } from './why'

export const PAGES: readonly PublicPage[] = [
  ...roundPages,
  ...standingsPages,
  ...playerPages,
  ...whyPages,
  ...informationPages,
]
