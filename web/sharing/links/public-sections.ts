import type { LiveFestival, LiveTournament } from '../../api'

export const isPublic = ({ tournament }: LiveTournament): boolean => tournament().publishing.visibility !== 'private'

/** Without one, a festival has no public page. */
export const hasPublicSection = ({ sections }: LiveFestival): boolean => sections().some(isPublic)
