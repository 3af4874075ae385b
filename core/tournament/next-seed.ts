import { digest } from '../digest'
import type { Tournament } from '../model'

/**
 * The server gives a desk its secret beforehand, so both draw alike. The seed changes only with a drawing that is on
 * record, so nobody can draw until they like the outcome. A published seed tells nothing about the next.
 */
export const nextSeed = (secret: string, { lotsDrawn }: Tournament): number =>
  Number.parseInt(digest([secret, lotsDrawn]).slice(0, 8), 16)
