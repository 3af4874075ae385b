/** What can fill up: the disk of a local server, or D1 on Cloudflare. */
export const MEDIA = ['disk', 'database'] as const

export type Medium = (typeof MEDIA)[number]

/** On an answer of the API while nothing can be saved. Its value is the medium. */
export const STORAGE_FULL_HEADER = 'Roundcall-Storage-Full'

/** `low` has room for a result, but perhaps not for the largest change. */
export type DiskState = 'free' | 'low' | 'full'

/**
 * Set on each request by the proxy of `roundcall serve`, since the Worker cannot see the disk. The proxy removes any
 * that the caller sent.
 */
export const DISK_HEADER = 'cf-roundcall-disk'
