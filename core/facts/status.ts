/** An archived tournament is read-only. One in the bin exists only for its owners, to bring back or delete for good. */
export const STATUSES = ['active', 'archived', 'binned'] as const
export type Status = (typeof STATUSES)[number]
