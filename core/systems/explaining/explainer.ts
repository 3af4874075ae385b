import type { Language } from '../../../locales/languages'
import type { Match, PairedField, PlayerId, Round, TeamId, Tournament } from '../../model'
import type { StoredField } from './stored-field'
import type { Topic } from './topics'
import type { Voice } from './voice'

/** How a system reads what its rounds were paired with. An explanation at the desk needs nothing more. */
export interface Explainer<Stored extends PairedField> {
  readonly isReadable: (field: PairedField) => field is Stored
  /** For a system that can analyse boards that it did not pair: their fields, as today's results give them. */
  readonly fieldsFromBoards?: (tournament: Tournament, round: Round) => readonly Stored[]
}

/** What a player's public page is about. All of it is published. */
export interface PageSubject {
  readonly event: Pick<Tournament, 'settings'>
  readonly round: Round
  readonly player: PlayerId
  /** Those whom the organiser moved after the pairing. The player is not one of them. */
  readonly reseated: readonly PlayerId[]
}

/** For a system that also tells each player, on the public pages, why their round is as it is. */
export interface PublicExplainer<Stored extends StoredField<unknown>, PublicField extends StoredField<unknown>>
  extends Explainer<Stored> {
  /**
   * What an explanation gives away, and so must be published first: the results of all earlier rounds, or the
   * standings after the round before.
   */
  readonly reveals: readonly ('results' | 'standings')[]
  /** The field without the organiser's own rules, as plain JSON. `published` has only the published results. */
  readonly publicField: (field: Stored, published: Tournament, round: Round) => PublicField
  /** The player is in this field. */
  readonly topics: (field: PublicField, voice: Voice, subject: PageSubject) => Topic[]
}

/** For a team system, whose explanation is a few sentences about each match. */
export interface MatchExplainer<Stored extends StoredField<unknown, TeamId>> extends Explainer<Stored> {
  /** The match is one that the system made in this field. */
  readonly sentences: (field: Stored, match: Match, tournament: Tournament, language: Language) => string[]
}
