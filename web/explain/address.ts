import type { PlayerId } from '../../core/model'
import { roundPath } from '../pairings/desk/paths'

export const explanationPath = (id: string, round: number): string => `${roundPath(id, round)}/explanation`

/** A card goes by its White player, since a board that was changed by hand has no number. */
export const cardAnchor = (white: PlayerId): string => `board-${white}`

/** A link with a target is left to the browser, which also follows it a second time. The router would not. */
export const WITHIN_PAGE = '_self'
