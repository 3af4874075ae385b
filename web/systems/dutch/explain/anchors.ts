import type { PlayerId } from '../../../../core/model'
import type { Study } from '../../../../core/systems/dutch/explain/study'

/** A card is named after its White player, since a board that was changed by hand has no number. */
export const cardAnchor = (white: PlayerId): string => `board-${white}`

export const equalsAnchor = ({ field }: Study, score: number): string => `equals-${field.category ?? 'all'}-${score}`

/** The router ignores a link to the address that it is at. It leaves a link with a target to the browser, which does not. */
export const WITHIN_PAGE = '_self'
