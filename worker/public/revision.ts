import { createHash } from 'node:crypto'
import type { PublicTournament } from '../../core/public/model'
import { projection } from '../../core/public/projection'
import type { Tournament } from '../../core/tournament/model'

export interface Publication {
  readonly event: PublicTournament
  /** A digest of all that is public: a draft cannot move it, and a restored database cannot reuse it. */
  readonly revision: string
}

const digest = (value: unknown): string =>
  createHash('sha256').update(JSON.stringify(value)).digest('base64url').slice(0, 16)

const roundDigests = new WeakMap<object, string>()

function roundDigest(round: object): string {
  const known = roundDigests.get(round) ?? digest(round)
  roundDigests.set(round, known)
  return known
}

const publications = new WeakMap<Tournament, Publication>()

/** Null for a private tournament. */
export function publicationOf(tournament: Tournament): Publication | null {
  const known = publications.get(tournament)
  if (known) return known
  const event = projection(tournament)
  if (!event) return null
  const publication = { event, revision: digest({ ...event, rounds: event.rounds.map(roundDigest) }) }
  publications.set(tournament, publication)
  return publication
}
