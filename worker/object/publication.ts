import { createHash } from 'node:crypto'
import { rememberedPer } from '../../core/maps'
import type { Tournament } from '../../core/model'
import type { PublicTournament } from '../../core/public/model'
import { projection } from '../../core/public/projection'

export interface Publication {
  readonly event: PublicTournament
  /**
   * A digest of all that is public. Unlike a counter, it does not change with a draft, and does not repeat for other
   * content after the database is restored.
   */
  readonly revision: string
}

const digest = (value: unknown): string =>
  createHash('sha256').update(JSON.stringify(value)).digest('base64url').slice(0, 16)

/** A part that a change left alone is still the same object, so its digest is worked out only once. */
const partDigest = rememberedPer<object, string>(digest)

const publications = new WeakMap<Tournament, Publication>()

/** Null for a private tournament. */
export function publicationOf(tournament: Tournament): Publication | null {
  const known = publications.get(tournament)
  if (known) return known
  const event = projection(tournament)
  if (!event) return null
  const parts = { ...event, players: partDigest(event.players), rounds: event.rounds.map(partDigest) }
  const publication = { event, revision: digest(parts) }
  publications.set(tournament, publication)
  return publication
}
