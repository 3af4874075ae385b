import type { Round, Tournament } from '../model'

export const isPrivate = ({ publishing }: Tournament): boolean => publishing.visibility === 'private'

export const isPublicRound = ({ publishing }: Tournament, round: Round | undefined): boolean =>
  publishing.visibility !== 'private' && round !== undefined && round.publication !== 'draft'

/** A private tournament needs no publishing, so its drafts wait for nothing. */
export const awaitsPublishing = ({ publishing }: Tournament, round: Round | undefined): boolean =>
  publishing.visibility !== 'private' && round?.publication === 'draft'
