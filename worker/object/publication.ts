import { createHash } from 'node:crypto'
import { rememberedPer } from '../../core/maps'
import type { Tournament } from '../../core/model'
import type { PublicRound, PublicTournament } from '../../core/public/model'
import { projection } from '../../core/public/projection'

export interface Publication {
  readonly event: PublicTournament
  /**
   * A digest of all that is public. Unlike a counter, it does not change with a draft, and does not repeat for other
   * content after the database is restored.
   */
  readonly revision: string
  /** A digest of the same without the results. While it stays the same, nothing has been withdrawn. */
  readonly outline: string
}

/** What readers need to know of a public tournament before they fetch anything of it. */
export interface PublicState {
  readonly revision: string
  /** Null in a row that 0.1.0 stored. */
  readonly outline: string | null
  readonly visibility: Tournament['publishing']['visibility']
}

const digest = (value: unknown): string =>
  createHash('sha256').update(JSON.stringify(value)).digest('base64url').slice(0, 16)

/** A part that a change left alone is still the same object, so its digest is worked out only once. */
const partDigest = rememberedPer<object, string>(digest)

const roundOutline = rememberedPer<PublicRound, string>((round) =>
  digest({
    ...round,
    boards: round.boards.map((board) => ({ ...board, result: null })),
    matches: round.matches.map((match) => ({ ...match, score: null, forfeitedBy: null })),
  }),
)

const publications = new WeakMap<Tournament, Publication>()

/** Null for a private tournament. */
export function publicationOf(tournament: Tournament): Publication | null {
  const known = publications.get(tournament)
  if (known) return known
  const event = projection(tournament)
  if (!event) return null
  const parts = { ...event, players: partDigest(event.players), rounds: event.rounds.map(partDigest) }
  const outline = digest({ ...parts, rounds: event.rounds.map(roundOutline) })
  const publication = { event, revision: digest(parts), outline }
  publications.set(tournament, publication)
  return publication
}

export function publicStateOf(tournament: Tournament | null): PublicState | null {
  const publication = tournament && publicationOf(tournament)
  if (!publication) return null
  const { revision, outline, event } = publication
  return { revision, outline, visibility: event.publishing.visibility }
}
