import type { PublicPage } from './page'
import { playerPages } from './players'
import { roundPages } from './rounds'

export const PAGES: readonly PublicPage[] = [...roundPages, ...playerPages]
